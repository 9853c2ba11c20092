//! The pictures of each view.

pub mod filling;
pub mod memo;
mod panel;
pub mod play;
mod row;
pub mod shortcut;
pub mod table;
mod trays;
pub mod tree;
pub mod work;
