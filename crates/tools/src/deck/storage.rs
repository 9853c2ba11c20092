//! This tab's shelf, in the browser's storage, and hearing of changes to it.

use std::cell::RefCell;
use std::sync::Once;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Date, Math, Promise};
use perfect_play_figure::Error;
use perfect_play_figure::deck::{Shelf, Storage};
use perfect_play_player::dom;
use perfect_play_text::refusal;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

/// The browser's `storage` event tells only the other tabs.
const CHANGED_HERE: &str = "perfect-play:shelf";

thread_local! {
    static SHELF: RefCell<Shelf<LocalStorage>> =
        RefCell::new(Shelf::open(LocalStorage, Math::random().to_bits()));
}

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that is served over plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

pub struct LocalStorage;

impl LocalStorage {
    fn with<T>(action: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> Result<T, Error> {
        let storage = dom::window().local_storage().ok().flatten();
        let storage = storage.ok_or_else(|| refusal!("deck-storage-unavailable"))?;
        action(storage).map_err(|_| refusal!("deck-storage-full"))
    }
}

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Error> {
        Self::with(|storage| {
            (0..storage.length()?).filter_map(|at| storage.key(at).transpose()).collect()
        })
    }

    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        Self::with(|storage| storage.get_item(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Error> {
        Self::with(|storage| storage.set_item(key, text))
    }

    fn remove(&self, key: &str) -> Result<(), Error> {
        Self::with(|storage| storage.remove_item(key))
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }
}

pub fn read<T>(look: impl FnOnce(&Shelf<LocalStorage>) -> T) -> T {
    SHELF.with_borrow(look)
}

/// Changes the shelf, and tells everything that shows it.
pub fn change<T>(action: impl FnOnce(&mut Shelf<LocalStorage>) -> T) -> T {
    static FIRST: Once = Once::new();
    FIRST.call_once(protect);
    let outcome = SHELF.with_borrow_mut(action);
    let _ = Event::new(CHANGED_HERE).and_then(|event| dom::window().dispatch_event(&event));
    outcome
}

/// Asks the browser not to clear the storage, and to ask before it closes a tab with unkept work.
fn protect() {
    if let Ok(promise) = persist() {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
    let options = EventListenerOptions::enable_prevent_default();
    let hold = |event: &Event| {
        if read(Shelf::is_at_risk) {
            event.prevent_default();
            // Chrome before 119 goes by this.
            let _ = js_sys::Reflect::set(event, &"returnValue".into(), &JsValue::TRUE);
        }
    };
    EventListener::new_with_options(&dom::window(), "beforeunload", options, hold).forget();
}

/// Calls `changed` when this tab or another changes the shelf, until the listeners are dropped.
pub fn watch(changed: Callback<()>) -> [EventListener; 2] {
    // A tab of the version with one deck may still be open, and have stored that deck again.
    SHELF.with_borrow_mut(Shelf::migrate);
    [CHANGED_HERE, "storage"].map(|name| {
        let changed = changed.clone();
        EventListener::new(&dom::window(), name, move |_| changed.emit(()))
    })
}

/// Renders the component again whenever the shelf changes.
#[hook]
pub fn use_shelf() {
    let render = use_force_update();
    use_memo((), |()| watch(Callback::from(move |()| render.force_update())));
}
