//! The Perfect Play page: everything around the player.

mod address;
mod arrival;
mod lesson;
mod page;
mod start;
mod tool;

pub use address::Address;
pub use arrival::arrive;
pub use start::{RunningPage, start};
pub use tool::{FileRequest, Tool, ToolProps, Toolbox};
