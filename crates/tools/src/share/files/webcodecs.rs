//! The browser's video encoder. `web-sys` keeps it behind an unstable flag.

use js_sys::{Function, Promise, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    pub type VideoEncoder;

    #[wasm_bindgen(catch, static_method_of = VideoEncoder, js_name = isConfigSupported)]
    pub fn is_config_supported(config: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, constructor)]
    pub fn new(handlers: &JsValue) -> Result<VideoEncoder, JsValue>;
    #[wasm_bindgen(catch, method)]
    pub fn configure(this: &VideoEncoder, config: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, method)]
    pub fn encode(
        this: &VideoEncoder,
        frame: &VideoFrame,
        options: &JsValue,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter, js_name = encodeQueueSize)]
    pub fn queue_size(this: &VideoEncoder) -> u32;
    #[wasm_bindgen(method, setter)]
    pub fn set_ondequeue(this: &VideoEncoder, handler: &Function);
    #[wasm_bindgen(method)]
    pub fn flush(this: &VideoEncoder) -> Promise;
    #[wasm_bindgen(catch, method)]
    pub fn close(this: &VideoEncoder) -> Result<(), JsValue>;

    pub type VideoFrame;

    #[wasm_bindgen(catch, constructor)]
    pub fn new(canvas: &HtmlCanvasElement, timing: &JsValue) -> Result<VideoFrame, JsValue>;
    #[wasm_bindgen(method)]
    pub fn close(this: &VideoFrame);

    pub type Chunk;

    #[wasm_bindgen(method, getter, js_name = type)]
    pub fn kind(this: &Chunk) -> String;
    /// In microseconds.
    #[wasm_bindgen(method, getter)]
    pub fn timestamp(this: &Chunk) -> f64;
    #[wasm_bindgen(method, getter, js_name = byteLength)]
    pub fn byte_length(this: &Chunk) -> usize;
    #[wasm_bindgen(method, js_name = copyTo)]
    pub fn copy_to(this: &Chunk, bytes: &mut [u8]);

    pub type Metadata;
    pub type DecoderConfig;

    #[wasm_bindgen(method, getter, js_name = decoderConfig)]
    pub fn decoder_config(this: &Metadata) -> Option<DecoderConfig>;
    #[wasm_bindgen(method, getter)]
    fn description(this: &DecoderConfig) -> JsValue;
}

impl DecoderConfig {
    pub fn description_bytes(&self) -> Option<Vec<u8>> {
        let description = self.description();
        description.is_object().then(|| Uint8Array::new(&description).to_vec())
    }
}

#[derive(Serialize)]
pub struct Config {
    pub codec: &'static str,
    pub width: usize,
    pub height: usize,
    pub bitrate: usize,
    pub framerate: usize,
}

#[derive(Deserialize)]
pub struct Support {
    pub supported: bool,
}

#[derive(Serialize)]
pub struct Handlers {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub output: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub error: JsValue,
}

/// In microseconds.
#[derive(Serialize)]
pub struct Timing {
    pub timestamp: f64,
    pub duration: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EncodeOptions {
    pub key_frame: bool,
}

/// One of these dictionaries, as JavaScript takes it.
pub fn dictionary(fields: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(fields).unwrap_or_default()
}
