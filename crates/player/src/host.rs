//! What the loader does for the wasm, alike on a hosted site and in the offline file.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    /// The object that `www/loader/host.js` exports.
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, js_name = load)]
    fn start_loading(this: &Host, name: &str) -> Promise;

    #[wasm_bindgen(method, js_name = run)]
    fn start_tool(this: &Host, tool: &str, figure_or_route: &str, subject: &JsValue) -> Promise;

    #[wasm_bindgen(extends = Promise)]
    type Pending;

    #[wasm_bindgen(method)]
    fn then(this: &Pending, fulfilled: &JsValue, rejected: &JsValue);
}

impl Host {
    /// Loads an on-demand text. `done` gets `None` if it cannot be had.
    pub fn load(&self, name: &str, done: Callback<Option<String>>) {
        when_settled(self.start_loading(name), done.reform(|text: JsValue| text.as_string()));
    }

    /// Loads an on-demand tool and runs it. `failed` gets the reason if that goes wrong.
    pub fn run(&self, tool: &str, argument: &str, subject: &JsValue, failed: Callback<String>) {
        let report = move |outcome: JsValue| {
            if let Some(error) = outcome.dyn_ref::<js_sys::Error>() {
                failed.emit(error.message().into());
            }
        };
        when_settled(self.start_tool(tool, argument, subject), report.into());
    }
}

/// Hands over a promise's value or its error. Futures would do, at the cost of an executor.
fn when_settled(promise: Promise, settled: Callback<JsValue>) {
    let handler = Closure::once_into_js(move |outcome: JsValue| settled.emit(outcome));
    promise.unchecked_into::<Pending>().then(&handler, &handler);
}
