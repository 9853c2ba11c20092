//! What the loader does for the wasm, alike on a hosted site and in the offline file.

use js_sys::{Array, Promise, Uint8Array};
use perfect_play_text::{Error, Language};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// The object that `www/loader/host.js` exports. Its errors are ready to be shown.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// In the offline file, the figure or route that it was saved on, which may be empty.
    #[wasm_bindgen(method, getter = savedFragment)]
    pub fn saved_fragment(this: &Host) -> Option<String>;

    #[wasm_bindgen(method, js_name = load)]
    fn ask_for_text(this: &Host, name: &str) -> Promise;

    #[wasm_bindgen(method, js_name = offlineFile)]
    fn ask_for_offline_file(this: &Host, fragment: &str, language: &str) -> Promise;

    #[wasm_bindgen(method, js_name = fonts)]
    fn ask_for_fonts(this: &Host) -> Promise;

    #[wasm_bindgen(method, js_name = upgrade)]
    fn ask_for_tools(this: &Host, request: &JsValue) -> Promise;
}

impl Host {
    /// An on-demand text, such as `locales/de/lessons/nim.html` or `atlas/lava-1-2.csv`.
    pub async fn text(&self, name: &str) -> Result<String, Error> {
        Ok(settled(self.ask_for_text(name)).await?.as_string().unwrap_or_default())
    }

    /// The whole offline file, set to open on `fragment` and in the current language.
    pub async fn offline_file(&self, fragment: &str) -> Result<String, Error> {
        let file = self.ask_for_offline_file(fragment, Language::current().tag());
        Ok(settled(file).await?.as_string().unwrap_or_default())
    }

    /// The typeface's regular and bold face, as WOFF2.
    pub async fn fonts(&self) -> Result<[Vec<u8>; 2], Error> {
        let faces: Array = settled(self.ask_for_fonts()).await?.unchecked_into();
        Ok([0, 1].map(|index| Uint8Array::new(&faces.get(index)).to_vec()))
    }

    /// Stops this page, and starts the one with the tools on `request`. After an error this page
    /// still runs. An embed's host cannot do this.
    pub async fn upgrade(&self, request: &JsValue) -> Result<(), Error> {
        settled(self.ask_for_tools(request)).await.map(drop)
    }

    /// Whether this is the one-file copy of the site.
    pub fn is_offline_file(&self) -> bool {
        self.saved_fragment().is_some()
    }

    /// Where the site is published, ending in `/`, if its build was told.
    pub fn public_address(&self) -> Option<String> {
        let document = web_sys::window()?.document()?;
        document.query_selector("meta[name=perfect-play-address]").ok()??.get_attribute("content")
    }
}

async fn settled(promise: Promise) -> Result<JsValue, Error> {
    let message = |error: JsValue| error.unchecked_into::<js_sys::Error>().message();
    JsFuture::from(promise).await.map_err(|error| Error::new(message(error)))
}
