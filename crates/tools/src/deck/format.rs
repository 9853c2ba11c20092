//! The deck format, for `www/tools/deck/`. A deck crosses over as its list of fields.

use perfect_play_figure::deck::Deck;
use wasm_bindgen::prelude::*;

use perfect_play_player::api::thrown;

/// The fields of the deck `VERSION/DATA`. Throws an `Error` if it is damaged, cut off or newer.
#[wasm_bindgen(js_name = readDeck)]
pub fn read_deck(text: &str) -> Result<Vec<String>, JsValue> {
    let deck: Deck = text.parse().map_err(thrown)?;
    Ok(deck.fields().into_iter().map(str::to_owned).collect())
}

/// The deck with these fields, as `VERSION/DATA`.
#[wasm_bindgen(js_name = writeDeck)]
pub fn write_deck(fields: Vec<String>) -> Result<String, JsValue> {
    Ok(Deck::from_fields(fields).map_err(thrown)?.write())
}
