//! What a slide shows, and what of a deck a class may see.

use super::format::{Deck, Slide};
use crate::session::StepRange;
use crate::{Error, Figure, Help};
use perfect_play_text::{label, t};

impl Slide {
    /// A slide that opens on `figure`. It keeps the position, the step, the names and the help
    /// that is allowed. A proof, hint, pause or quiz is for the presenter to switch on.
    pub fn of(figure: &Figure) -> Self {
        Self { figure: figure.without_aids().to_string(), ..Self::default() }
    }

    /// Its figure, at its first step.
    pub fn open(&self) -> Result<Figure, Error> {
        self.figure.parse()
    }

    /// The steps that it shows of its `figure`. A game in progress can be taken back to its start.
    pub fn steps(&self, figure: &Figure) -> StepRange {
        let is_latest = figure.is_play() && figure.step() == Figure::LAST_STEP;
        let first = if is_latest { 0 } else { figure.step() };
        let last = Figure::read_step(&self.until).unwrap_or(Figure::LAST_STEP);
        StepRange { first, last: last.max(first) }
    }

    /// Its title, or else the names of its game and view.
    pub fn name(&self) -> String {
        match self.title.trim() {
            "" => self.open().map_or_else(|_| t!("deck-slide-unopened"), |shown| named(&shown)),
            title => title.to_owned(),
        }
    }

    fn for_class(&self) -> Self {
        let hidden = self.open().map(|figure| self.without_help(&figure).to_string());
        let figure = hidden.unwrap_or_else(|_| self.figure.clone());
        Self { figure, answer: String::new(), ..self.clone() }
    }

    /// A game waits to be asked for its proof, and holds no move beyond the slide's last step.
    fn without_help(&self, figure: &Figure) -> Figure {
        let mut figure = figure.without_aids();
        if figure.is_play() {
            figure = figure.up_to(self.steps(&figure).last).at_step(figure.step());
            if figure.aids.help == Help::Full {
                figure.aids.help = Help::Ask;
            }
        }
        figure
    }
}

fn named(figure: &Figure) -> String {
    t!("deck-slide-name", game = label(figure.game().title), view = label(figure.view().label))
}

impl Deck {
    /// Its title, or words that stand for one.
    pub fn name(&self) -> String {
        match self.title.trim() {
            "" => t!("deck-untitled"),
            title => title.to_owned(),
        }
    }

    /// Whether the teacher has written an answer on any slide.
    pub fn holds_answers(&self) -> bool {
        self.slides.iter().any(|slide| !slide.answer.trim().is_empty())
    }

    /// The deck as students get it: with no answers, and no proof or hint on show.
    #[must_use]
    pub fn for_class(&self) -> Self {
        Self {
            title: self.title.clone(),
            slides: self.slides.iter().map(Slide::for_class).collect(),
        }
    }
}
