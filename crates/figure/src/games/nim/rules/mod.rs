//! A position of Nim, and reading its keys and its moves.

pub mod keys;
pub mod moves;
mod position;
pub mod spoken;

pub use position::{Nim, Piles, only_ones, piles_left, raises, round, simplest_win, tallest};
