//! The address bar, which always holds what is on show.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use perfect_play_player::dom;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// Safari throws, and Chromium stops listening, after some hundred writes in a few seconds.
const BURST: f64 = 30.0;
const MS_PER_WRITE: f64 = 450.0;

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

/// Writes the fragment at once while it may, and otherwise as soon as it may. A write
/// fires no `hashchange`.
#[derive(Default)]
pub struct Address {
    /// When the writes so far will have been paid off.
    clear_at: f64,
    waiting: Option<Waiting>,
}

/// The last write that had to wait.
struct Waiting {
    due: f64,
    fragment: String,
    _timer: Timeout,
}

impl Address {
    /// The fragment, without its `#`.
    pub fn fragment() -> String {
        let hash = dom::window().location().hash().unwrap_or_default();
        hash.strip_prefix('#').unwrap_or(&hash).to_owned()
    }

    /// Changes the current entry of the history.
    pub fn replace(fragment: &str) {
        ADDRESS.with_borrow_mut(|address| {
            let now = dom::now();
            let due = match address.waiting.take() {
                Some(waiting) if waiting.due > now => waiting.due,
                _ if Self::fragment() == fragment => return,
                _ => {
                    address.clear_at = address.clear_at.max(now) + MS_PER_WRITE;
                    address.clear_at - BURST * MS_PER_WRITE
                }
            };
            if due <= now {
                return write(fragment, false);
            }
            let later = fragment.to_owned();
            let _timer = Timeout::new((due - now) as u32, move || write(&later, false));
            address.waiting = Some(Waiting { due, fragment: fragment.to_owned(), _timer });
        });
    }

    /// Adds an entry to the history, so that Back returns to the current one as it stands.
    pub fn push(fragment: &str) {
        Self::flush();
        write(fragment, Self::fragment() != fragment);
    }

    /// Goes to `href` as a link would, so that the page shows what it names.
    pub(crate) fn follow(href: &str) {
        Self::flush();
        let _ = dom::window().location().set_hash(href);
    }

    /// Makes the write that is waiting, if one is.
    pub fn flush() {
        let waiting = ADDRESS.with_borrow_mut(|address| address.waiting.take());
        if let Some(waiting) = waiting.filter(|waiting| waiting.due > dom::now()) {
            write(&waiting.fragment, false);
        }
    }

    /// The fragment that a `hashchange` announces. The event comes a moment after the change, and
    /// a step of the old figure may have overwritten the address since.
    pub(crate) fn fragment_after(change: &Event) -> String {
        let url =
            js_sys::Reflect::get(change, &"newURL".into()).ok().and_then(|url| url.as_string());
        match url.filter(|url| !url.is_empty()) {
            Some(url) => url.split_once('#').unwrap_or_default().1.to_owned(),
            None => Self::fragment(),
        }
    }

    /// Drops or undoes any write that was meant for the entry that the person has left.
    pub(crate) fn arrive_at(fragment: &str) {
        ADDRESS.with_borrow_mut(|address| address.waiting = None);
        Self::replace(fragment);
    }
}

fn write(fragment: &str, as_new_entry: bool) {
    let Ok(history) = dom::window().history() else { return };
    let url = format!("#{fragment}");
    // A sandbox may refuse, and the figure works without its address.
    let _ = if as_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&url))
    };
}
