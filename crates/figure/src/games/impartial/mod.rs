//! What the games on piles share: the map of their positions, watched or filled in by hand.
//!
//! A game gives its moves, as the solver's [`Impartial`](perfect_play_solver::impartial::Impartial),
//! and two sentences: its rules, and the pattern of its lost positions.

pub mod draw;
pub mod rules;
mod steps;
pub mod views;
pub mod words;
