//! Which message a map says when. The messages are in `locales/en/map.ftl`.

pub mod board;
pub mod sheet;
pub mod tour;
