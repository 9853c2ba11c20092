//! The address bar, which always holds the figure.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use perfect_play_player::dom;

/// Safari throws, and Chromium stops listening, after some hundred writes in a few seconds.
const BURST: f64 = 30.0;
const MS_PER_WRITE: f64 = 450.0;

/// Writes the fragment at once while it may, and otherwise as soon as it may.
#[derive(Default)]
pub struct Address {
    /// When the writes so far will have been paid off.
    clear_at: f64,
    /// When the last write that had to wait is due, with its fragment and its timer.
    waiting: Option<(f64, String, Timeout)>,
}

impl Address {
    pub fn fragment() -> String {
        let hash = dom::window().location().hash().unwrap_or_default();
        hash.strip_prefix('#').unwrap_or(&hash).to_owned()
    }

    /// Changes the current entry of the history.
    pub fn replace(&mut self, fragment: String) {
        let now = dom::now();
        let due = match self.waiting.take() {
            Some((due, ..)) if due > now => due,
            _ => {
                self.clear_at = self.clear_at.max(now) + MS_PER_WRITE;
                self.clear_at - BURST * MS_PER_WRITE
            }
        };
        if due <= now {
            return write(&fragment, false);
        }
        let later = fragment.clone();
        let timer = Timeout::new((due - now) as u32, move || write(&later, false));
        self.waiting = Some((due, fragment, timer));
    }

    /// Adds an entry to the history, so that Back returns to the current one as it stands.
    pub fn push(&mut self, fragment: &str) {
        if let Some((_, waiting, _)) = self.waiting.take().filter(|(due, ..)| *due > dom::now()) {
            write(&waiting, false);
        }
        write(fragment, Self::fragment() != fragment);
    }

    /// Drops a write that was meant for an entry that the person has left.
    pub fn forget(&mut self) {
        self.waiting = None;
    }
}

fn write(fragment: &str, as_new_entry: bool) {
    let Ok(history) = dom::window().history() else { return };
    let url = format!("#{fragment}");
    // A sandbox may refuse, and the figure works without its address.
    let _ = if as_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    };
}
