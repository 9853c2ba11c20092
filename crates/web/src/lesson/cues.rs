//! Words that drive a figure. A span with `data-step` shows that step of its section's figure.

use gloo_events::{EventListener, EventListenerOptions};
use perfect_play_player::dom;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, KeyboardEvent, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::markup::all;

const CUE: &str = "[data-step]";
/// Marks a figure in which the reader has made a move, or opened another.
const STRAYED: &str = "data-strayed";

#[wasm_bindgen]
extern "C" {
    /// The element `<perfect-play>`.
    type PerfectPlay;

    #[wasm_bindgen(method)]
    fn seek(this: &PerfectPlay, step: u32);
}

/// The cues of `article` work until these are dropped.
pub fn follow(article: &Element) -> [EventListener; 4] {
    // A real button could not wrap with its sentence.
    for cue in all(article, CUE) {
        let _ = cue.set_attribute("role", "button");
        let _ = cue.set_attribute("tabindex", "0");
    }
    let stray =
        |event: &Event| _ = dom::target(event).map(|figure| figure.set_attribute(STRAYED, ""));
    let cancelable = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new(article, "perfect-play:move", stray),
        EventListener::new(article, "perfect-play:open", stray),
        EventListener::new(article, "click", |event| _ = drive(event)),
        EventListener::new_with_options(article, "keydown", cancelable, |event| {
            let key = event.unchecked_ref::<KeyboardEvent>().key();
            if matches!(key.as_str(), "Enter" | " ") && drive(event).is_some() {
                event.prevent_default();
            }
        }),
    ]
}

/// None unless `event` happened to a cue.
fn drive(event: &Event) -> Option<()> {
    let cue = dom::target(event)?.closest(CUE).ok()??;
    let step = cue.get_attribute("data-step")?.parse().ok()?;
    let figure = dom::find(&cue.closest("section").ok()??, "perfect-play")?;
    if figure.has_attribute(STRAYED) {
        // Only a change of the attribute brings the lesson's own moves back.
        let text = figure.get_attribute("figure")?;
        figure.remove_attribute(STRAYED).and(figure.remove_attribute("figure")).ok()?;
        figure.set_attribute("figure", &text).ok()?;
    }
    figure.unchecked_ref::<PerfectPlay>().seek(step);
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if !dom::media_matches("(prefers-reduced-motion: reduce)") {
        options.set_behavior(ScrollBehavior::Smooth);
    }
    figure.scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}
