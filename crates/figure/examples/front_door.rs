//! Prints the front door's first state as HTML, in the language that its argument names. The site
//! shows it until the wasm arrives. The markup follows `header.rs` and `puzzle/hero.rs` in
//! `crates/web`, and a browser test checks that nothing moves when those take over.

use perfect_play_figure::puzzles::Puzzle;
use perfect_play_figure::scene::svg::{self, Element};
use perfect_play_figure::scene::{Size, TargetKind, Theme};
use perfect_play_figure::session::{Options, Session};
use perfect_play_figure::{SHOWCASES, Sentence};
use perfect_play_text::{Language, Part, label, t};

/// The board's sizes in `www/styles/page-puzzles.css`, each with the class that shows it.
const BOARDS: [(&str, Size); 3] = [
    ("board-wide", Size::new(680.0, 290.0)),
    ("board-phone", Size::new(344.0, 290.0)),
    ("board-small", Size::new(296.0, 290.0)),
];

fn main() {
    Part::PAGE.load();
    let tag = std::env::args().nth(1).unwrap_or_default();
    Language::from_tag(&tag).unwrap_or_default().adopt();
    let figure = Puzzle::front_door().figure(true);
    let _voice = figure.enter();
    let session = Session::new(&figure, Options::default());

    let [brand, heading, short_heading] =
        [t!("page-brand"), t!("page-door-heading"), t!("page-door-heading-short")]
            .map(|text| svg::escape(&text));
    let [rules, status] =
        [figure.start().rules(), figure.start().status()].map(|sentence| markup(&sentence));
    let boards = BOARDS.map(|(class, size)| board(&session, class, size)).concat();
    let tabs = SHOWCASES.iter().map(|showcase| {
        let (name, tab) = (showcase.game.name, svg::escape(&label(showcase.tab)));
        format!(r##"<a class="button quiet" href="#{name}">{tab}</a>"##)
    });
    let tabs = String::from_iter(tabs);
    println!(
        r##"<header class="masthead">
<a class="brand" href="#/" translate="no"><i></i><span>{brand}</span></a>
<nav class="games">{tabs}</nav>
</header>
<main><section class="hero dark">
<div class="hero-words">
<h1><span class="roomy-only">{heading}</span><span class="phone-only">{short_heading}</span></h1>
<p class="roomy-only">{rules}</p>
</div>
<div class="hero-table">
<p class="hero-status"><span class="phone-only">{rules} </span><span>{status}</span></p>
<div class="frame">{boards}</div>
</div>
</section></main>"##
    );
}

fn markup(sentence: &Sentence) -> String {
    let set = |span: perfect_play_text::Span| {
        let text = svg::escape(span.text);
        match span.player {
            Some(player) => format!(r#"<b class="player-{}">{text}</b>"#, player.number()),
            None if span.strong => format!("<b>{text}</b>"),
            None => text,
        }
    };
    sentence.spans().map(set).collect()
}

fn board(session: &Session, class: &str, size: Size) -> String {
    let scene = session.scene(size);
    let mut picture = svg::picture(&scene.shapes, Theme { dark: true, strong: false });
    picture.set("aria-hidden", "true");
    let moves =
        scene.targets.iter().filter(|target| target.kind == TargetKind::Choose).map(|target| {
            let mut button = svg::boxed("rect", target.area);
            button.set("rx", "16").set("role", "button").set("tabindex", "0");
            button.set("aria-label", &target.label).set("data-move", &target.id);
            button
        });
    let mut board = Element::new("svg");
    board.set("class", class).set("viewBox", &svg::view_box(size));
    board.set("role", "group").set("aria-label", &t!("player-board"));
    board.children = [picture].into_iter().chain(moves).collect();
    let mut text = String::new();
    board.write(&mut text);
    // A gradient that is defined in a hidden picture paints nothing, so each has its own.
    text.replace(" id=\"", &format!(" id=\"{class}-")).replace("url(#", &format!("url(#{class}-"))
}
