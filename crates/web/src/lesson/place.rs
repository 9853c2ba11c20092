//! The reader's place in a lesson. It is kept in the history's entry, so that Back returns to it.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use perfect_play_player::dom::{self, SizeWatch};
use serde::{Deserialize, Serialize};
use web_sys::Element;

use super::markup::all;
use crate::address::Address;

/// What a place is counted in. Pixels alone would not do, since figures get their height late.
const BLOCKS: &str = ":is(header, section, footer, .lessons) > :not([hidden])";
/// A scroll is noted once it has rested this long, because browsers limit writes to the history.
const REST_MS: u32 = 300;
const SECTION_MARGIN: f64 = 20.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Place {
    /// The first block on show, among the lesson's.
    block: usize,
    /// How far below the top of the window that block starts.
    offset: f64,
    /// The exercises whose answers are open.
    answers: Vec<bool>,
}

impl Place {
    /// Where the reader last was at this entry of the history.
    pub fn remembered() -> Option<Self> {
        serde_wasm_bindgen::from_value(dom::window().history().ok()?.state().ok()?).ok()
    }

    /// The place that has `heading` at the top.
    pub fn of_heading(article: &Element, heading: &Element) -> Option<Self> {
        let block = all(article, BLOCKS).iter().position(|block| block == heading)?;
        Some(Self { block, offset: SECTION_MARGIN, answers: Vec::new() })
    }

    fn on_show(article: &Element) -> Option<Self> {
        let boxes = all(article, BLOCKS).into_iter().map(|block| block.get_bounding_client_rect());
        let (block, first) = boxes.enumerate().find(|(_, block)| block.bottom() > 0.0)?;
        let answers =
            all(article, "details").iter().map(|answer| answer.has_attribute("open")).collect();
        Some(Self { block, offset: first.top(), answers })
    }

    pub fn show(&self, article: &Element) {
        for (answer, &is_open) in all(article, "details").iter().zip(&self.answers) {
            let _ = answer.toggle_attribute_with_force("open", is_open);
        }
        if let Some(block) = all(article, BLOCKS).get(self.block) {
            let distance = block.get_bounding_client_rect().top() - self.offset;
            dom::window().scroll_by_with_x_and_y(0.0, distance);
        }
    }
}

/// Follows the reader through an article, until it is dropped.
pub struct Bookmark {
    _listeners: Vec<EventListener>,
    _growth: Option<SizeWatch>,
}

impl Bookmark {
    /// Goes to `start`, and stays there while the figures settle, until the reader takes over.
    pub fn new(article: &Element, start: Option<Place>) -> Self {
        let is_held = Rc::new(Cell::new(true));
        let growth = start.and_then(|start| {
            start.show(article);
            let (article, is_held) = (article.clone(), Rc::clone(&is_held));
            SizeWatch::new((move |()| _ = is_held.get().then(|| start.show(&article))).into())
        });
        growth.iter().for_each(|growth| growth.watch(article));
        let mut listeners = Vec::from(["wheel", "pointerdown", "keydown", "click"].map(|kind| {
            let is_held = Rc::clone(&is_held);
            EventListener::new(&dom::window(), kind, move |_| is_held.set(false))
        }));

        let (article, fragment) = (article.clone(), Address::fragment());
        let note = move || _ = (Address::fragment() == fragment).then(|| remember(&article));
        let (note_now, resting) = (note.clone(), Cell::new(None));
        // A click may follow a link before the last scroll has rested.
        listeners.push(EventListener::new(&dom::window(), "click", move |_| note_now()));
        listeners.push(EventListener::new(&dom::window(), "scroll", move |_| {
            resting.set(Some(Timeout::new(REST_MS, note.clone())));
        }));
        Self { _listeners: listeners, _growth: growth }
    }
}

fn remember(article: &Element) -> Option<()> {
    let state = serde_wasm_bindgen::to_value(&Place::on_show(article)?).ok()?;
    dom::window().history().ok()?.replace_state(&state, "").ok()
}
