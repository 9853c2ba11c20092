//! Long work that leaves the page free, reports its progress, and can be stopped.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Function, Promise};
use perfect_play_text::{Error, refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    type MessagePort;

    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;

    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, handler: &Function);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: JsValue);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

/// Clones of a job are the same job.
#[derive(Clone, Default)]
pub struct Job {
    is_stopped: Rc<Cell<bool>>,
    on_progress: Callback<f32>,
}

impl Job {
    /// `on_progress` gets the share that is done, from 0 to 1.
    pub fn new(on_progress: Callback<f32>) -> Self {
        Self { on_progress, ..Self::default() }
    }

    pub fn stop(&self) {
        self.is_stopped.set(true);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }

    /// Lets the page answer a click, and fails if that stopped the job.
    pub async fn pause(&self, done: f32) -> Result<(), Error> {
        // A timer would crawl in a background tab.
        let channel = MessageChannel::new();
        let message = Promise::new(&mut |arrive, _| channel.port1().set_onmessage(&arrive));
        channel.port2().post_message(JsValue::NULL);
        let _ = JsFuture::from(message).await;
        channel.port1().close();
        if self.is_stopped() {
            return Err(refusal!("share-stopped"));
        }
        self.on_progress.emit(done);
        Ok(())
    }
}
