//! The steps of a map that is watched, and the state of one that is filled in by hand.

mod sheet;
mod tour;

pub use sheet::{Choice, Outcome, Sheet};
pub use tour::{Step, Tour};
