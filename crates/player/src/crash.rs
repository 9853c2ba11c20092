//! What happens after a panic. No Rust can be trusted then, so JavaScript does the telling.

use wasm_bindgen::prelude::*;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Makes a panic fire `perfect-play:crash` on the window.
pub fn announce_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        if let Ok(event) = web_sys::Event::new("perfect-play:crash") {
            let _ = dom::window().dispatch_event(&event);
        }
    }));
}
