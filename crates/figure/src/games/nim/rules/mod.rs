//! A position of Nim, and reading its keys and its moves.

pub mod keys;
pub mod moves;
mod position;
pub mod spoken;
pub mod take;

pub use position::{
    Nim, Piles, is_reduced, only_ones, pairs_up, piles_left, raises, round, simplest_win, tallest,
};
