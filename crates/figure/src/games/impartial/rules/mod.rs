//! The positions that a map shows, and reading what a learner writes about them.

mod chart;
pub mod guess;
mod notes;

pub use chart::{Chart, Square, Subject};
pub use notes::{Notes, Trial};
