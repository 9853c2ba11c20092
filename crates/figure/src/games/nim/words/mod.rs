//! Which message Nim says when. The messages are in `locales/en/nim.ftl` and `nim-rules.ftl`.

pub mod board;
pub mod grundy;
pub mod map;
pub mod play;
pub mod questions;
pub mod story;
mod take;
mod terms;
