//! The sentence that goes with a step.

use perfect_play_solver::Player;

use crate::marks::{self, EMPHASIS};

/// One or a few whole sentences, which know their emphasis and the players that they name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(crate) String);

/// A stretch of a sentence that is set in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// Its words.
    pub text: &'a str,
    /// Whether they are emphasised.
    pub strong: bool,
    /// The player whose name they are.
    pub player: Option<Player>,
}

impl Sentence {
    /// Text in which `*stars*` mark emphasis.
    pub fn marked(text: &str) -> Self {
        Self(text.replace('*', EMPHASIS.encode_utf8(&mut [0])))
    }

    /// Like [`marked`](Self::marked), from `format_args!`.
    pub fn formatted(text: std::fmt::Arguments<'_>) -> Self {
        Self::marked(&std::fmt::format(text))
    }

    /// Text that is shown as it is, such as an error that quotes what someone typed.
    pub fn literal(text: &str) -> Self {
        Self(marks::unmarked(text))
    }

    /// This, followed by another whole sentence.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        // These marks bring their own space.
        if !self.0.is_empty() && !next.0.is_empty() && !self.0.ends_with(['。', '！', '？']) {
            self.0.push(' ');
        }
        self.0.push_str(&next.0);
        self
    }

    /// Its stretches of text, in order.
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let (mut strong, mut player) = (false, None);
        self.0.split_inclusive(marks::is_mark).filter_map(move |stretch| {
            let text = stretch.trim_end_matches(marks::is_mark);
            let span = Span { text, strong, player };
            match stretch[text.len()..].chars().next() {
                Some(EMPHASIS) => strong = !strong,
                mark => player = mark.and_then(marks::named),
            }
            (!text.is_empty()).then_some(span)
        })
    }

    /// Its stretches of text, each with whether it is emphasised.
    pub fn runs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.spans().map(|span| (span.text, span.strong))
    }

    /// Its words, without emphasis.
    pub fn plain(&self) -> String {
        marks::unmarked(&self.0)
    }
}
