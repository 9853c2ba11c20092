//! Light or dark: as the system has it, until the person switches.

use web_sys::Storage;

use perfect_play_player::dom;

pub const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";
const KEY: &str = "perfect-play:theme";

/// What the person chose on an earlier visit, or else what the system says.
pub fn is_dark() -> bool {
    let chosen = storage().and_then(|storage| storage.get_item(KEY).ok().flatten());
    chosen.map_or_else(|| dom::media_matches(SYSTEM_IS_DARK), |theme| theme == "dark")
}

/// Switching back to the system's theme forgets the choice, so that the page follows it again.
pub fn remember(dark: bool) {
    let Some(storage) = storage() else { return };
    let _ = if dark == dom::media_matches(SYSTEM_IS_DARK) {
        storage.remove_item(KEY)
    } else {
        storage.set_item(KEY, name(dark))
    };
}

pub fn apply(dark: bool) {
    if let Some(root) = dom::document().document_element() {
        root.set_class_name(name(dark));
    }
}

fn name(dark: bool) -> &'static str {
    if dark { "dark" } else { "light" }
}

/// A sandbox or a privacy setting may deny it.
fn storage() -> Option<Storage> {
    dom::window().local_storage().ok().flatten()
}
