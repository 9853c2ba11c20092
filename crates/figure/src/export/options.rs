//! What to choose about an export beyond its [`Look`](super::Look).

use std::ops::RangeInclusive;
use std::time::Duration;

use perfect_play_text::refusal;

use super::typeface::Typeface;
use crate::Error;
use crate::scene::Palette;

const HEIGHTS: RangeInclusive<usize> = 150..=4000;
const SECONDS: RangeInclusive<u32> = 1..=600;
const LONGEST_TITLE: usize = 100;

/// An export's frame, title, colours and length. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// In pixels. With none, it is as tall as it needs.
    pub height: Option<usize>,
    /// A heading above the picture, unless it is empty.
    pub title: String,
    /// The author's colours.
    pub palette: Palette,
    /// An animation's length in seconds. With none, there is time to read every step.
    pub seconds: Option<f64>,
    /// Whether it becomes a video, whose motion is smooth and whose sides are even numbers.
    pub video: bool,
    /// The font to put into each SVG, for viewers that do not have it.
    pub typeface: Option<Typeface>,
}

impl Options {
    pub(super) fn check(&self, width: usize) -> Result<(), Error> {
        if let Some(height) = self.height.filter(|height| !HEIGHTS.contains(height)) {
            let (least, most) = HEIGHTS.into_inner();
            return Err(refusal!("export-bad-height", least, most, height));
        }
        let (least, most) = SECONDS.into_inner();
        if self.seconds.is_some_and(|seconds| !(least.into()..=most.into()).contains(&seconds)) {
            return Err(refusal!("export-bad-duration", least, most));
        }
        let length = self.title.chars().count();
        if length > LONGEST_TITLE {
            return Err(refusal!("export-long-title", most = LONGEST_TITLE, length));
        }
        match [width].into_iter().chain(self.height).find(|side| self.video && side % 2 == 1) {
            Some(side) => Err(refusal!("export-odd-side", side)),
            None => Ok(()),
        }
    }

    pub(super) fn duration(&self) -> Option<Duration> {
        self.seconds.map(Duration::from_secs_f64)
    }
}
