//! Figures.

mod error;
pub mod number;
pub mod typed;

pub use error::{Error, quote};
