//! The Perfect Play page: everything around the player.
//!
//! The address names a route, and `page` shows that route's screen under the `header`: a `puzzle`
//! (the front door is one), a `ladder` of puzzles, a figure on the `workbench`, or a `lesson`.

mod address;
mod arrival;
mod catalogue;
mod door;
mod emblem;
mod fetching;
mod files;
mod header;
mod ladder;
mod language;
mod lesson;
mod page;
mod puzzle;
mod route;
mod start;
mod storage;
mod theme;
mod tool;
mod workbench;

pub use address::Address;
pub use arrival::arrive;
pub use catalogue::games;
pub use language::language_query;
pub use start::{RunningPage, start, start_page};
pub use tool::{FileRequest, Tool, ToolProps, Toolbox};
