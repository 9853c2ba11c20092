//! Nim, as solved by Charles Bouton. Two players alternately take coins from one pile, and whoever
//! takes the last coin wins.
//!
//! [`Rules`] can make the last coin lose, or limit a move. A [`Position`] knows its winning moves,
//! and its [`Pairing`] shows why they win. Piles count from 0.
//!
//! With a [`TakeSet`], each pile plays as a pile of its [`Grundy`] number.

mod construction;
mod grundy;
mod judge;
mod pairing;
mod position;
mod rules;
mod strategy;
mod take_set;

pub use construction::{Change, Construction, Digit};
pub use grundy::{Grundy, Period};
pub use judge::{Departure, Judge};
pub use pairing::{Base, Pairing, base_three_counterexample, base_three_misleads};
pub use position::{IllegalMove, Move, PilesError, Position};
pub use rules::Rules;
pub use strategy::{Strategy, greedy_move, perfect_move};
pub use take_set::TakeSet;
