//! Hands things to the person: as a file, on the clipboard, or to their device's share sheet.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use perfect_play_player::dom;
use perfect_play_text::{Error, refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlTextAreaElement, ShareData, Url};

// Each of these may be missing, and then throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
}

/// Saves `bytes` among the person's downloads.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    /// Safari reads the file only once the person has agreed to the download.
    const KEEP_MS: u32 = 120_000;
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, &options)
        && let Ok(address) = Url::create_object_url_with_blob(&blob)
        && let Ok(link) = dom::document().create_element("a")
    {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
        Timeout::new(KEEP_MS, move || _ = Url::revoke_object_url(&address)).forget();
    }
}

/// Puts `text` on the clipboard.
pub async fn copy(text: &str) -> Result<(), Error> {
    let written = async { JsFuture::from(write_text(text)?).await };
    match written.await.is_ok() || copy_by_selection(text) == Some(true) {
        true => Ok(()),
        false => Err(refusal!("share-copy-refused")),
    }
}

/// Pages served over plain http have no `navigator.clipboard`.
fn copy_by_selection(text: &str) -> Option<bool> {
    let document = dom::document();
    let (focused, body) = (document.active_element(), document.body()?);
    let field: HtmlTextAreaElement = document.create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("unseen");
    field.set_value(text);
    // Outside an open dialog nothing can be selected.
    dom::find(&body, "dialog[open]").unwrap_or(body.into()).append_child(&field).ok()?;
    field.select();
    let copied = exec_command("copy");
    field.remove();
    focused.inspect(dom::focus);
    copied.ok()
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&dom::window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens the device's share sheet. Closing it again is no failure.
pub async fn send(title: &str, link: &str) -> Result<(), Error> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    match async { JsFuture::from(share(&data)?).await }.await {
        Err(cause) if cause.unchecked_ref::<js_sys::Error>().name() != "AbortError" => {
            Err(refusal!("share-sheet-refused"))
        }
        _ => Ok(()),
    }
}
