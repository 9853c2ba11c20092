//! Light or dark: as the system has it, until the person switches.

use perfect_play_player::dom;

use crate::storage;

pub const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";
const KEY: &str = "perfect-play:theme";

/// What the person chose on an earlier visit, or else what the system says.
pub fn is_dark() -> bool {
    storage::read(KEY).map_or_else(|| dom::media_matches(SYSTEM_IS_DARK), |theme| theme == "dark")
}

/// Switching back to the system's theme forgets the choice, so that the page follows it again.
pub fn remember(dark: bool) {
    storage::write(KEY, (dark != dom::media_matches(SYSTEM_IS_DARK)).then(|| name(dark)));
}

pub fn apply(dark: bool) {
    if let Some(root) = dom::document().document_element() {
        let _ = root.class_list().remove_1(name(!dark));
        let _ = root.class_list().add_1(name(dark));
    }
}

fn name(dark: bool) -> &'static str {
    if dark { "dark" } else { "light" }
}
