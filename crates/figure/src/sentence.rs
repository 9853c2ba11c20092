//! The sentence that goes with a step.

use perfect_play_solver::Player;

/// Marks where emphasis starts and ends. Quoted input never holds a control character.
const EMPHASIS: &str = "\u{1}";

/// One or a few whole sentences, in which some words may be emphasised.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(String);

impl Sentence {
    /// Text in which `*stars*` mark emphasis. See [`say!`](crate::say).
    pub fn marked(text: &str) -> Self {
        Self(text.replace('*', EMPHASIS))
    }

    /// What [`say!`](crate::say) calls. Formatting here, not at each use, keeps the download small.
    #[inline(never)]
    pub fn formatted(text: std::fmt::Arguments<'_>) -> Self {
        Self::marked(&std::fmt::format(text))
    }

    /// Text that is shown as it is, such as an error that quotes what someone typed.
    pub fn literal(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// This, followed by another whole sentence.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        if !self.0.is_empty() && !next.0.is_empty() {
            self.0.push(' ');
        }
        self.0.push_str(&next.0);
        self
    }

    /// All up to the end of its question, without what follows on how to answer.
    #[must_use]
    pub fn up_to_question(mut self) -> Self {
        if let Some(mark) = self.0.bytes().position(|byte| byte == b'?') {
            let closes_emphasis = self.0[mark + 1..].starts_with(EMPHASIS);
            self.0.truncate(mark + 1 + usize::from(closes_emphasis));
        }
        self
    }

    /// The one sentence in it that asks.
    #[must_use]
    pub fn question_alone(self) -> Self {
        let text = self.up_to_question().0;
        let start = text.as_bytes().windows(2).rposition(|pair| pair == b". ");
        Self::literal(&text[start.map_or(0, |stop| stop + 2)..])
    }

    /// Its stretches of text, each with whether it is emphasised.
    pub fn runs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.split(EMPHASIS).zip([false, true].into_iter().cycle())
    }

    /// Its words, without emphasis.
    pub fn plain(&self) -> String {
        self.0.replace(EMPHASIS, "")
    }
}

/// Builds a [`Sentence`] as `format!` builds a string, with `*stars*` around emphasis.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => { $crate::Sentence::formatted(format_args!($($format)*)) };
}

/// What a player is called, in sentences and in pictures.
pub fn player_name(player: Player) -> &'static str {
    const NAMES: [&str; Player::MOST] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
    NAMES[player.index() % Player::MOST]
}

/// `a, b and c`, or with `or` for `conjunction`. A long list ends in how many more there are.
pub fn listed(items: &[String], conjunction: &str) -> String {
    const LONGEST: usize = 6;
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > LONGEST => {
            let more = crate::number::count((items.len() - LONGEST + 1) as u64);
            format!("{} {conjunction} {more} more", items[..LONGEST - 1].join(", "))
        }
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}
