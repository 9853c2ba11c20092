//! The language that messages and numbers are written in.

use std::cell::RefCell;

use crate::scope::Scope;

thread_local! {
    static CURRENT: RefCell<Language> = RefCell::default();
}

/// A language that has messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The language that messages are written in first.
    #[default]
    English,
    /// For tests: English with every letter accented, and 40% longer.
    Pseudo,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Pseudo];

    /// The language for a tag such as `en-GB`. One with no messages reads as English.
    pub fn from_tag(tag: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|known| known.tag().eq_ignore_ascii_case(tag))
            .unwrap_or_default()
    }

    /// Its tag, as HTML's `lang` takes it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    /// The language in use.
    pub fn current() -> Self {
        CURRENT.with_borrow(|language| *language)
    }

    /// Uses this language until the scope is dropped.
    pub fn enter(self) -> Scope<Self> {
        Scope::enter(&CURRENT, self)
    }

    /// Uses this language from now on.
    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// The locale whose numbers and lists it uses.
    pub(crate) fn locale(self) -> &'static str {
        match self {
            Self::English => "en-GB",
            // It shares no separator and no conjunction with English.
            Self::Pseudo => "ru",
        }
    }
}
