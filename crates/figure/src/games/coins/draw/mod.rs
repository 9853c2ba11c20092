//! The pictures of each view, and the parts that they share.

pub mod board;
pub mod emblem;
pub mod filling;
mod formula;
mod looks;
mod medal;
pub mod memo;
mod options;
mod panel;
pub mod paper;
pub mod proof;
mod row;
pub mod shortcut;
pub mod table;
mod trays;
pub mod tree;
pub mod work;
