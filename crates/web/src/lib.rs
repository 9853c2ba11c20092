//! The Perfect Play page, custom element and JavaScript API.

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[component]
fn Page() -> Html {
    html! { <h1>{ "Perfect Play" }</h1> }
}

/// Mounts the page in `#app`, in place of its content.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(_host: JsValue) {
    let document = web_sys::window().and_then(|window| window.document());
    if let Some(root) = document.and_then(|document| document.get_element_by_id("app")) {
        yew::Renderer::<Page>::with_root(root).render();
    }
}

/// The verdict on a figure. No game is listed yet, so every figure is refused.
#[wasm_bindgen]
pub fn solve(figure: &str) -> Promise {
    Promise::reject(&Error::new(&format!("\"{figure}\" names no known game")))
}
