//! How a figure is played back, whatever it shows.

use crate::{Error, Figure, typed};
use perfect_play_text::{quote, refusal};
use std::str::FromStr;

/// What an embed's attributes ask of a [`Session`](super::Session).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The only steps to show.
    pub steps: StepRange,
    /// Whether autoplay starts again after the last of them.
    pub looping: bool,
    /// Whether it stops before a key step and asks.
    pub predict: bool,
    /// Whether the answer waits for a click.
    pub spoiler: bool,
}

/// Steps from `first` to `last`, both included: `3..9` or `3-9`, `3..`, `..9`, `3..last` or `3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    /// Its first step.
    pub first: usize,
    /// Its last step.
    pub last: usize,
}

impl StepRange {
    /// This range in a story that ends at `last_step`. A step past the end is the end.
    #[must_use]
    pub fn within(self, last_step: usize) -> Self {
        Self { first: self.first.min(last_step), last: self.last.min(last_step) }
    }
}

impl Default for StepRange {
    fn default() -> Self {
        Self { first: 0, last: Figure::LAST_STEP }
    }
}

/// The ends of `3-9`. Both are needed, since `-3` is a negative step and no range.
fn dashed(text: &str) -> Option<(&str, &str)> {
    text.split_once('-').filter(|(first, last)| !first.is_empty() && !last.is_empty())
}

impl FromStr for StepRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = typed::plain(text).replace('…', "..");
        let (first, last) =
            text.split_once("..").or_else(|| dashed(&text)).unwrap_or((&text, &text));
        let end = |text: &str, default: usize| match text.trim_ascii() {
            "" => Some(default),
            step => Figure::read_step(step).ok(),
        };
        match (end(first, 0), end(last, Figure::LAST_STEP)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            (Some(_), Some(_)) => Err(refusal!("steps-backwards", text = quote(&text))),
            _ => Err(refusal!("steps-not-a-range", text = quote(&text))),
        }
    }
}
