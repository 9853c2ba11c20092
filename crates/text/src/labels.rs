//! Names that static data holds, such as a view's label or a chapter's title.
//!
//! Each message `label-a-b` is here as the constant `A_B`, in English. [`label`] translates it.

use crate::catalog;
use crate::language::Language;

include!(concat!(env!("OUT_DIR"), "/labels.rs"));

/// One of these constants in the current language. Any other text stays as it is.
pub fn label(english: &str) -> String {
    match ALL.iter().find(|(_, known)| *known == english) {
        Some((id, _)) if Language::current() != Language::ENGLISH => catalog::format(id, None),
        _ => english.to_owned(),
    }
}
