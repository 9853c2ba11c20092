//! How an exported picture looks.

use crate::scene::{Size, Theme};
use crate::{Answers, Error};
use perfect_play_text::refusal;

/// What to choose about a picture besides its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// In pixels.
    pub width: usize,
    /// Its colours.
    pub theme: Theme,
    /// Whether the step's sentence stands under it.
    pub caption: bool,
    /// Which answers it shows.
    pub answers: Answers,
}

impl Default for Look {
    fn default() -> Self {
        Self { width: 800, theme: Theme::default(), caption: true, answers: Answers::Shown }
    }
}

impl Look {
    pub(super) fn check(self) -> Result<(), Error> {
        let (least, most, width) = (300, 4000, self.width);
        match (least..=most).contains(&width) {
            true => Ok(()),
            false => Err(refusal!("export-bad-width", least, most, width)),
        }
    }

    /// The size that scenes are laid out in. A wider picture is magnified instead of spread out.
    pub(super) fn scene_size(self) -> Size {
        const ROOMIEST: usize = 1000;
        let wide = Size::new(self.width.min(ROOMIEST) as f32, 420.0);
        if wide.is_narrow() { Size::new(wide.width, 460.0) } else { wide }
    }
}
