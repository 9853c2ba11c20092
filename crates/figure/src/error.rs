//! What is wrong with an input, in words for the person who typed it.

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

/// Builds an [`Error`] as `format!` builds a string.
#[macro_export]
macro_rules! error {
    ($($format:tt)*) => { $crate::Error::new(format!($($format)*)) };
}

/// Puts a person's text in quotation marks, cut short if long and safe for a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from("“");
    for (index, letter) in text.chars().enumerate() {
        if index == LONGEST {
            quoted.push('…');
            break;
        }
        quoted.push(if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter });
    }
    quoted.push('”');
    quoted
}
