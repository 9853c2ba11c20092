//! Draws steps of figures side by side as one SVG, to look at while working on a game.
//!
//! ```text
//! cargo run -p perfect-play-figure --example contact_sheet -- 1214x440 nim?step=3 dark nim?step=last
//! ```
//!
//! Each figure is drawn with the words that came before it: a size, `dark`, `light`, `asking`,
//! `blank`, `shown`, `focus=ID`, and for `play` also `hint`, `all-moves` and `no-proof`.

use perfect_play_figure::scene::svg::{self, Element};
use perfect_play_figure::scene::{Color, Font, Key, Raster, Rect, Size, Theme};
use perfect_play_figure::{Answers, Error, Figure, Hint, Play, Progress, Story, ViewState};

const SHEET_WIDTH: f32 = 1700.0;

#[derive(Default)]
struct Look {
    size: Size,
    theme: Theme,
    state: ViewState,
    aids: Vec<String>,
}

fn main() -> Result<(), Error> {
    let mut look = Look { size: Size::new(1214.0, 440.0), ..Look::default() };
    let mut sheet = Element::new("svg");
    let (mut x, mut y, mut extent) = (0.0, 0.0, Size::default());
    for word in std::env::args().skip(1) {
        if look.change(&word) {
            continue;
        }
        let (mut panel, size) = look.draw(&word.parse()?);
        if x + size.width > SHEET_WIDTH {
            (x, y) = (0.0, extent.height);
        }
        panel.set("transform", &format!("translate({x} {y})"));
        sheet.children.push(panel);
        x += size.width + 6.0;
        extent = Size::new(extent.width.max(x), extent.height.max(y + size.height + 6.0));
    }
    sheet.set("xmlns", "http://www.w3.org/2000/svg").set("viewBox", &svg::view_box(extent));
    let mut text = String::new();
    sheet.write(&mut text);
    println!("{text}");
    Ok(())
}

impl Look {
    /// Takes `word` as a change of look, if it is one.
    fn change(&mut self, word: &str) -> bool {
        let size = word.split_once('x').and_then(|(w, h)| w.parse().ok().zip(h.parse().ok()));
        match (word, size, word.strip_prefix("focus=")) {
            (_, Some((width, height)), _) => self.size = Size::new(width, height),
            (_, _, Some(id)) => self.state.focus = Some(id.to_owned()),
            ("dark" | "light", ..) => self.theme.dark = word == "dark",
            ("asking", ..) => self.state.answers = Answers::Asking,
            ("blank", ..) => self.state.answers = Answers::Blank,
            ("shown", ..) => self.state.answers = Answers::Shown,
            ("hint" | "all-moves" | "no-proof", ..) => self.aids.push(word.to_owned()),
            _ => return false,
        }
        true
    }

    fn story(&self, figure: &Figure) -> Box<dyn Story> {
        if !figure.is_play() {
            return figure.story();
        }
        let has = |aid: &str| self.aids.iter().any(|given| given == aid);
        let mut play = Play::new(figure);
        play.hint = if has("hint") { Hint::Move } else { Hint::None };
        (play.all_moves, play.proof) = (has("all-moves"), !has("no-proof"));
        Box::new(play)
    }

    fn draw(&self, figure: &Figure) -> (Element, Size) {
        let mut story = self.story(figure);
        while let Some(name) = story.wanted_data() {
            story.receive_data(std::fs::read_to_string(format!("www/{name}")).ok().as_deref());
        }
        while story.think(figure.step().min(story.last_step())) != Progress::Done {}
        let step = figure.step().min(story.last_step());
        let question = story.question(step).filter(|_| self.state.answers == Answers::Asking);
        let sentence = question.unwrap_or_else(|| story.sentence(step, &self.state));
        let caption = format!("{step}/{}: {}", story.last_step(), sentence.plain());

        let mut scene = story.scene(step, self.size, &self.state);
        let below = Rect::new(12.0, self.size.height + 4.0, self.size.width - 24.0, 0.0);
        let used =
            scene.paragraph(Key::new("caption"), below, &caption, Font::new(15.0), Color::Ink);
        let size = Size::new(self.size.width, self.size.height + used + 12.0);
        let mut panel = svg::backdrop(size, scene.raster.as_ref(), self.theme, Raster::data_url);
        panel.children.push(svg::picture(&scene.shapes, self.theme));
        (panel, size)
    }
}
