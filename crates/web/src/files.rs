//! Files that are dropped on the page, and lines that are pasted into a field.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, JsString};
use perfect_play_figure::LONGEST_FIGURE;
use perfect_play_player::dom;
use perfect_play_text::t;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};
use yew::prelude::*;

use crate::tool::{FileRequest, Tool};

#[wasm_bindgen]
extern "C" {
    /// A [`DataTransfer`] whose text stays in the browser, since it may be huge.
    type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Pasted, format: &str) -> JsString;

    /// An `<input>` or a `<textarea>`.
    type Control;
    #[wasm_bindgen(method, js_name = setCustomValidity)]
    fn set_custom_validity(this: &Control, message: &str);
    #[wasm_bindgen(method, js_name = reportValidity)]
    fn report_validity(this: &Control);
}

/// Hands over any file that is dropped on the window, for as long as the listeners are kept.
pub fn catch_drops(on_file: Callback<File>) -> [EventListener; 2] {
    let listen = |kind, on_file: Callback<File>| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&dom::window(), kind, options, move |event| {
            let carried = event.dyn_ref().and_then(DragEvent::data_transfer);
            let Some(carried) = carried.filter(|data| data.types().includes(&"Files".into(), 0))
            else {
                return;
            };
            // Otherwise the browser would leave the page, to show the file.
            event.prevent_default();
            let is_covered = matches!(dom::document().query_selector("dialog[open]"), Ok(Some(_)));
            if let Some(file) = first_file(&carried).filter(|_| !is_covered) {
                on_file.emit(file);
            }
        })
    };
    [listen("dragover", Callback::noop()), listen("drop", on_file)]
}

/// Takes over a paste that `field` cannot hold. A field would flatten several lines into one, and
/// so read a contest's counts as values.
pub fn catch_paste(event: &Event, field: &str) -> Option<Tool> {
    let pasted = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    let text = text_of(&pasted);
    let (file, text) = if is_too_long(&text) {
        (Some(File::new_with_str_sequence(&Array::of1(&text), "").ok()?), None)
    } else {
        let text = String::from(text);
        match text.trim() {
            "" => (Some(first_file(&pasted)?), None),
            lines if lines.contains(['\n', '\r', '\t']) => (None, Some(text)),
            _ => return None,
        }
    };
    event.prevent_default();
    Some(Tool::File(FileRequest { field: field.to_owned(), file, text }))
}

/// Keeps an over-long paste out of every other field, for as long as the listener is kept.
pub fn refuse_long_pastes() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&dom::window(), "paste", options, |event| {
        let Ok(field) = event.composed_path().get(0).dyn_into::<web_sys::Element>() else { return };
        if event.default_prevented() || !field.matches("input, textarea").unwrap_or_default() {
            return;
        }
        let pasted = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        if pasted.is_some_and(|pasted| is_too_long(&text_of(&pasted))) {
            event.prevent_default();
            let control: Control = field.clone().unchecked_into();
            control.set_custom_validity(&t!("page-paste-too-long", most = LONGEST_FIGURE));
            control.report_validity();
            for kind in ["input", "blur"] {
                let control: Control = field.clone().unchecked_into();
                EventListener::once(&field, kind, move |_| control.set_custom_validity(""))
                    .forget();
            }
        }
    })
}

fn text_of(pasted: &DataTransfer) -> JsString {
    pasted.unchecked_ref::<Pasted>().get_data("text")
}

/// A browser takes most of a minute to lay out megabytes in a field.
fn is_too_long(text: &JsString) -> bool {
    text.length() as usize > LONGEST_FIGURE
}

fn first_file(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}
