//! What is wrong with an input, in words for the person who typed it.

use fluent_bundle::FluentArgs;

use crate::catalog;

/// A refusal. Its message names the cause and quotes the offending text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// Wraps a whole sentence.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// The sentence.
    pub fn message(&self) -> &str {
        &self.0
    }
}

/// Puts a person's text in quotation marks, cut short if long and safe for a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let safe =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    let mut shown: String = text.chars().take(LONGEST).map(safe).collect();
    shown.extend(text.chars().nth(LONGEST).map(|_| '…'));
    catalog::format("quoted", Some(&FluentArgs::from_iter([("text", shown)])))
}
