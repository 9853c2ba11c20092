//! An atlas's charts, and the small game of its quiz.

mod charts;
mod layout;
pub mod quiz;

pub use layout::{Layout, Subject};
