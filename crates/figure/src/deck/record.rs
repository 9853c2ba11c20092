//! One deck on the shelf, and the text that storage holds for it.

use super::change::Draft;
use super::format::Deck;
use crate::Error;
use std::collections::BTreeMap;
use std::str::FromStr;

/// A deck, with what the shelf knows of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The deck.
    pub draft: Draft,
    /// When it was last changed, in milliseconds since 1970.
    pub edited: u64,
    /// Whether it is in the bin, from where it can be brought back.
    pub deleted: bool,
    /// The fingerprint of the lesson's or linked deck that it began as.
    pub(super) origin: String,
    /// Its fingerprint when it was last saved as a file.
    pub(super) filed: String,
}

/// Whether a deck would outlast the browser's storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileCopy {
    /// It was never saved as a file.
    None,
    /// It has changed since.
    Outdated,
    /// A file holds it as it is.
    Current,
}

impl Record {
    pub(super) fn new(deck: Deck) -> Self {
        Self { draft: deck.into(), ..Self::default() }
    }

    /// Whether a file holds it.
    pub fn file_copy(&self) -> FileCopy {
        match self.filed.as_str() {
            "" => FileCopy::None,
            filed if filed == self.draft.deck().fingerprint() => FileCopy::Current,
            _ => FileCopy::Outdated,
        }
    }

    pub(super) fn write(&self) -> String {
        let ids: Vec<String> = self.draft.slides().map(|(id, _)| id.to_string()).collect();
        form_urlencoded::Serializer::new(String::new())
            .append_pair("deck", &self.draft.deck().write())
            .append_pair("ids", &ids.join("."))
            .append_pair("edited", &self.edited.to_string())
            .append_pair("deleted", &self.deleted.to_string())
            .append_pair("origin", &self.origin)
            .append_pair("filed", &self.filed)
            .finish()
    }
}

impl FromStr for Record {
    type Err = Error;

    /// Only the deck must be readable: the rest is not worth losing it for.
    fn from_str(text: &str) -> Result<Self, Error> {
        let pairs: BTreeMap<_, _> = form_urlencoded::parse(text.as_bytes()).collect();
        let value = |name| pairs.get(name).map_or("", |value| value.as_ref());
        let ids = value("ids").split('.').filter_map(|id| id.parse().ok()).collect();
        Ok(Self {
            draft: Draft::with_ids(value("deck").parse()?, ids),
            edited: value("edited").parse().unwrap_or_default(),
            deleted: value("deleted").parse().unwrap_or_default(),
            origin: value("origin").to_owned(),
            filed: value("filed").to_owned(),
        })
    }
}
