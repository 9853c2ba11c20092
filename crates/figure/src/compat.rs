//! Released items that we no longer use ourselves.

use crate::ViewState;
use crate::scene::{Scene, Size};
use crate::session::Session;

/// Builds a [`Sentence`](crate::Sentence) as `format!` builds a string, with `*stars*` around emphasis.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => { $crate::Sentence::formatted(format_args!($($format)*)) };
}

/// Builds an [`Error`](crate::Error) as `format!` builds a string.
#[macro_export]
macro_rules! error {
    ($($format:tt)*) => { $crate::Error::new(format!($($format)*)) };
}

impl Session {
    /// The pictures of a middle step and the last.
    #[deprecated = "a story does its long work in `think`, so nothing needs drawing ahead"]
    pub fn rehearse(&self, size: Size) -> [Scene; 2] {
        let story = self.story();
        [story.last_step() / 2, story.last_step()]
            .map(|step| story.scene(step, size, &ViewState::default()))
    }
}
