//! The key `code`.

use crate::{Error, Field, Keys, Setting};
use perfect_play_text::labels;

/// The key that picks the code's language. Its first choice is pseudo-code, or no code at all.
pub const FIELD: Field = Field::choice("code", labels::CODE, &CHOICES).keeping_moves();

const CHOICES: [(&str, &str); 6] = [
    ("plain", labels::CODE_PLAIN),
    ("python", labels::CODE_PYTHON),
    ("cpp", labels::CODE_CPP),
    ("java", labels::CODE_JAVA),
    ("javascript", labels::CODE_JAVASCRIPT),
    ("rust", labels::CODE_RUST),
];
const FILE_ENDINGS: [&str; 6] = ["", "py", "cpp", "java", "js", "rs"];

/// One of the key's choices.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Code(usize);

impl Code {
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        keys.choice(FIELD.key, &CHOICES.map(|(name, _)| name)).map(Self)
    }

    pub fn setting(self) -> Setting {
        Setting::new(FIELD.key, CHOICES[self.0].0, self.is_real())
    }

    /// Whether it is a programming language.
    pub fn is_real(self) -> bool {
        self != Self::default()
    }

    pub fn label(self) -> &'static str {
        CHOICES[self.0].1
    }

    /// The path in the site of `program` in this language.
    pub fn file(self, program: &str) -> String {
        format!("code/{program}.{}", FILE_ENDINGS[self.0])
    }
}
