//! Bringing `lessons/NAME.html` to life.

use perfect_play_player::{dom, ui};
use perfect_play_text::Part;
use wasm_bindgen::prelude::*;

use super::{cues, teaching, work};
use crate::language;

/// Makes the cues of the lesson that the document holds work, and offers its deck.
#[wasm_bindgen(js_name = startLesson)]
pub fn start_lesson() {
    std::mem::forget(ui::prepare_page());
    Part::PAGE.load();
    language::adopt();
    let Ok(Some(article)) = dom::document().query_selector(".lesson") else { return };
    cues::follow(&article).into_iter().for_each(gloo_events::EventListener::forget);
    let brand = dom::document().query_selector(".brand").ok().flatten();
    let home = brand.and_then(|brand| brand.get_attribute("href")).unwrap_or_default();
    // The page lasts as long as the document, so nothing is ever taken down.
    let _ = teaching::offer_deck(&article, &home, None);
    work::keep(&article).into_iter().for_each(gloo_events::EventListener::forget);
}
