//! Reading a lesson's markup.

use perfect_play_figure::Figure;
use perfect_play_figure::deck::{Deck, Slide};
use perfect_play_figure::session::StepRange;
use perfect_play_player::dom;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The elements in `parent` that match, in order.
pub fn all(parent: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// A lesson's deck is its figures that have a title, in their order.
pub fn deck(article: &Element) -> Deck {
    let title = dom::find(article, "h1").and_then(|heading| heading.text_content());
    let slides = all(article, "perfect-play[data-title]").iter().filter_map(slide).collect();
    Deck { title: title.unwrap_or_default(), slides }
}

/// A hidden paragraph after a figure holds the answer to its note.
fn slide(element: &Element) -> Option<Slide> {
    let attribute = |name| element.get_attribute(name).unwrap_or_default();
    let mut figure: Figure = attribute("figure").parse().ok()?;
    let mut until = String::new();
    if let Some(steps) = element.get_attribute("steps") {
        let steps: StepRange = steps.parse().ok()?;
        (figure, until) = (figure.at_step(steps.first), steps.last.to_string());
    }
    let answer = element.next_element_sibling().filter(|next| next.has_attribute("hidden"));
    Some(Slide {
        figure: figure.to_string(),
        until,
        title: attribute("data-title"),
        note: attribute("data-note"),
        answer: answer.and_then(|answer| answer.text_content()).unwrap_or_default(),
    })
}
