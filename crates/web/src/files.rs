//! Files that are dropped on the page, and lines that are pasted into a field.

use gloo_events::{EventListener, EventListenerOptions};
use perfect_play_player::dom;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};
use yew::prelude::*;

use crate::tool::{FileRequest, Tool};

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
    let text = pasted.get_data("text").unwrap_or_default();
    let (file, text) = match text.trim() {
        "" => (Some(first_file(&pasted)?), None),
        lines if lines.contains(['\n', '\r', '\t']) => (None, Some(text)),
        _ => return None,
    };
    event.prevent_default();
    Some(Tool::File(FileRequest { field: field.to_owned(), file, text }))
}

fn first_file(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}
