//! Which message Nim says when. The messages are in `locales/en/nim.ftl`.

pub mod board;
pub mod play;
pub mod questions;
pub mod story;
mod terms;
