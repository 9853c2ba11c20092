//! Released methods that read English punctuation, and so have no use left.

use crate::marks::EMPHASIS;
use crate::sentence::Sentence;

impl Sentence {
    /// All up to the end of its question, without what follows on how to answer.
    #[must_use]
    #[deprecated = "a story gives its question apart from how to answer it"]
    pub fn up_to_question(mut self) -> Self {
        if let Some(mark) = self.0.bytes().position(|byte| byte == b'?') {
            let closes_emphasis = self.0[mark + 1..].starts_with(EMPHASIS);
            self.0.truncate(mark + 1 + usize::from(closes_emphasis));
        }
        self
    }

    /// The one sentence in it that asks.
    #[must_use]
    #[deprecated = "a story gives its question apart from how to answer it"]
    #[allow(deprecated)]
    pub fn question_alone(self) -> Self {
        let text = self.up_to_question().0;
        let start = text.as_bytes().windows(2).rposition(|pair| pair == b". ");
        Self(text[start.map_or(0, |stop| stop + 2)..].to_owned())
    }
}
