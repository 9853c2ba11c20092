//! The language that messages and numbers are written in.

use std::cell::RefCell;

use crate::scope::Scope;

thread_local! {
    static CURRENT: RefCell<Language> = const { RefCell::new(Language::ENGLISH) };
}

struct Facts {
    tag: &'static str,
    name: &'static str,
    locale: &'static str,
}

/// It shares no separator and no conjunction with English.
const PSEUDO: Facts = Facts { tag: "en-XA", name: "Pseudo", locale: "ru" };
/// English, the pseudo-language, and then the other folders of `locales/`.
const FACTS: &[Facts] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that has a folder in `locales/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language that messages are written in first. It stands in for any that is missing.
    pub const ENGLISH: Self = Self(0);
    /// For tests: English with every letter accented, and 40% longer.
    pub const PSEUDO: Self = Self(1);
    pub(crate) const COUNT: usize = FACTS.len();

    /// Every language that people read, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self).filter(|&language| language != Self::PSEUDO)
    }

    /// The language of a tag such as `pt` or `pt-BR`, if we have it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let find = |tag: &str| FACTS.iter().position(|known| known.tag.eq_ignore_ascii_case(tag));
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?)).map(Self)
    }

    /// Its tag, as HTML's `lang` takes it.
    pub fn tag(self) -> &'static str {
        FACTS[self.0].tag
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        FACTS[self.0].name
    }

    /// Whether its messages are its own, and not the English ones.
    pub fn is_translation(self) -> bool {
        self.0 > Self::PSEUDO.0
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
        FACTS[self.0].locale
    }

    /// Its place in a table that has [`COUNT`](Self::COUNT) rows.
    pub(crate) fn index(self) -> usize {
        self.0
    }
}
