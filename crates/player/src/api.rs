//! The solver and the languages, for JavaScript.

use perfect_play_figure::{Error, Figure, Progress};
use perfect_play_text::Language;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::dom;

/// A refusal as a JavaScript `Error`.
pub fn thrown(error: Error) -> JsValue {
    JsError::new(error.message()).into()
}

/// A value as JSON would give it: plain objects, and `null` for `None`.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// Gives this wasm the messages of the language with this tag.
#[wasm_bindgen(js_name = addMessages)]
pub fn add_messages(tag: &str, messages: &str) {
    Language::from_tag(tag).inspect(|language| language.load(messages));
}

/// The search for one figure's verdict. It runs in slices, so that the caller's page stays alive.
#[wasm_bindgen]
pub struct Solver(Figure);

#[wasm_bindgen]
impl Solver {
    /// Throws an `Error` that names what is wrong with `figure`.
    #[wasm_bindgen(constructor)]
    pub fn new(figure: &str) -> Result<Self, JsValue> {
        figure.parse().map(Self).map_err(thrown)
    }

    /// Searches for a moment, and gives the verdict, or `undefined` if there is more to do.
    pub fn advance(&self) -> Result<JsValue, JsValue> {
        // A verdict is data, and the same in every language.
        let _language = Language::ENGLISH.enter();
        match dom::for_a_moment(&mut || self.0.end().think()) {
            Progress::Done => to_js(&self.0.verdict()),
            Progress::Working(_) => Ok(JsValue::UNDEFINED),
        }
    }
}
