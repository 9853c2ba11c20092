//! Style sheets. They are adopted, which a strict content security policy allows.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::CssStyleSheet;

use super::translation::Guard;
use crate::{crash, dom};

const PLAYER: &str = concat!(
    include_str!("../../../../www/styles/controls.css"),
    include_str!("../../../../www/styles/player.css"),
    include_str!("../../../../www/styles/player-controls.css"),
    include_str!("../../../../www/styles/player-code.css"),
    include_str!("../../../../www/styles/player-fit.css"),
    include_str!("../../../../www/styles/player-guess.css"),
);

thread_local! {
    static ADDED: RefCell<Vec<&'static str>> = RefCell::default();
}

/// The style sheet that a player needs, on the page and in a shadow root alike.
#[wasm_bindgen(js_name = playerStyles)]
pub fn player_styles() -> String {
    PLAYER.to_owned()
}

/// Adds `css` to the document, unless it is there already. A component calls this as it renders.
pub fn add_style_sheet(css: &'static str) {
    if ADDED.with_borrow(|added| added.contains(&css)) {
        return;
    }
    ADDED.with_borrow_mut(|added| added.push(css));
    if let Ok(sheet) = CssStyleSheet::new()
        && sheet.replace_sync(css).is_ok()
    {
        dom::document().adopted_style_sheets().push(&sheet);
    }
}

/// Readies our own page for Yew: panics are announced, and while the guard lasts a browser's
/// translator does no harm.
pub fn prepare_page() -> Option<Guard> {
    crash::announce_panics();
    // Setting the title swaps a text node too, and is no translator's doing.
    Guard::new(dom::document().body()?.as_ref())
}
