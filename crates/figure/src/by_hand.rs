//! What passes between a session and a view that a learner works by hand, such as a map.

use crate::{Sentence, Setting};

/// The key of the rule that the learner has guessed. It holds text, and so is escaped in a link.
pub(crate) const GUESS: &str = "guess";
/// The keys that say where the learner is. They do not outlast a new guess or a new set-up.
pub(crate) const PLACE_KEYS: [&str; 2] = ["at", "trial"];
/// All the keys that hold the learner's notes.
pub(crate) const NOTE_KEYS: [&str; 4] = ["marks", PLACE_KEYS[0], PLACE_KEYS[1], GUESS];

/// What came of a learner's choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entered {
    /// All of their notes, as they are now.
    pub notes: Vec<Setting>,
    /// A new value for the set-up field, if the notes have outgrown it.
    pub set_up: Option<String>,
    /// What to say before the view's own sentence.
    pub remark: Sentence,
    /// Whether it was right, if it was an answer.
    pub is_right: Option<bool>,
}

/// What the field for guessing a rule shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guessing {
    /// The guess so far, in the current language.
    pub guess: String,
    /// A rule that shows what to write, and gives nothing away.
    pub example: String,
    /// The words and signs from which a rule can be built by buttons.
    pub words: Vec<String>,
    /// Those of them that begin a new rule, if they come straight after a test.
    pub openers: Vec<String>,
}

impl Guessing {
    /// The buttons for numbers, which follow those for its words.
    pub const DIGITS: [&str; 11] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "."];

    /// `rule` with a button's word at its end. Digits join into one number.
    pub fn with_word(rule: &str, word: &str) -> String {
        let joins =
            rule.is_empty() || (rule.ends_with(is_in_number) && word.starts_with(is_in_number));
        format!("{}{}{word}", rule.trim_end(), if joins { "" } else { " " })
    }

    /// `rule` without the button's word that it ends in, or else without its last letter.
    pub fn without_last_word(&self, rule: &str) -> String {
        let rule = rule.trim_end();
        let rests = self.words.iter().filter_map(|word| rule.strip_suffix(word.as_str()));
        let rest = rests.min_by_key(|rest| rest.len()).or_else(|| rule.strip_suffix(|_| true));
        rest.unwrap_or_default().trim_end().to_owned()
    }
}

fn is_in_number(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}
