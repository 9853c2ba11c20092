//! Full screen, where the browser allows it. Where it does not, the window is filled all the same.

use js_sys::Promise;
use perfect_play_player::dom;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

// `web_sys` drops these promises, and a refusal would then be logged as an error.
#[wasm_bindgen]
extern "C" {
    type Fillable;

    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Fillable) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn exit_fullscreen() -> Result<Promise, JsValue>;
}

pub fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

pub fn is_on_offer() -> bool {
    dom::document().fullscreen_enabled() && !is_on()
}

pub fn enter(element: &Element) {
    spawn_local(settled(element.unchecked_ref::<Fillable>().request_fullscreen()));
}

pub async fn leave() {
    if is_on() {
        settled(exit_fullscreen()).await;
    }
}

async fn settled(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        let _ = JsFuture::from(promise).await;
    }
}
