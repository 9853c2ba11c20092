//! Real code, in step with a figure.
//!
//! The programs are the files of `www/code/`, which a story asks for when it needs one. A comment
//! `@begin` or `@end` bounds the part to show, and any other `@name` marks a line that steps stop at.
//!
//! ```
//! use perfect_play_figure::Figure;
//!
//! let mut story = "nim?code=python".parse::<Figure>()?.story();
//! assert_eq!(story.wanted_data().unwrap(), "code/nim.py");
//! story.receive_data(Some("# @begin\nnim_sum = 0  # @pair\n# @end\n"));
//! assert_eq!(story.program().unwrap(), "nim_sum = 0\n");
//! # Ok::<(), perfect_play_figure::Error>(())
//! ```

mod language;
mod listing;
mod panel;
mod story;

pub(crate) use language::Code;
pub use language::FIELD;
pub(crate) use listing::Line;
pub(crate) use panel::draw;
pub use panel::toolbar;
pub(crate) use story::{Traced, beside};
