//! A position, and facts about it that several views need.

use crate::code::Code;
use crate::games::impartial::rules::Subject;
/// The solver's position: the piles, the rules and whose turn it is.
pub use perfect_play_solver::nim::Position as Piles;
use perfect_play_solver::nim::{Base, Construction, Departure, Move};

/// The piles, with what a figure remembers about them.
#[derive(Clone)]
pub struct Nim {
    pub piles: Piles,
    pub base: Base,
    /// The piles before any move. They fix the scale, so that coins keep their size.
    pub start: Piles,
    pub last_move: Option<Move>,
    pub code: Code,
}

impl Nim {
    pub fn new(piles: Piles, base: Base) -> Self {
        Self { start: piles.clone(), piles, base, last_move: None, code: Code::default() }
    }

    pub fn subject(&self) -> Subject {
        Subject { game: Box::new(self.start.clone()), piles: self.start.piles().to_vec() }
    }
}

pub fn tallest(piles: &Piles) -> u64 {
    piles.piles().iter().copied().max().unwrap_or(0)
}

/// The coins in each pile that still has any.
pub fn piles_left(piles: &Piles) -> Vec<u64> {
    piles.piles().iter().copied().filter(|&coins| coins > 0).collect()
}

/// The coins that two moves can always add up to, where a move is limited.
pub fn round(piles: &Piles) -> Option<u64> {
    piles.rules().max?.get().checked_add(1)
}

/// Whether the table splits a remainder or a Grundy number, and not the whole pile.
pub fn is_reduced(piles: &Piles) -> bool {
    piles.rules().max.is_some() || piles.grundy().is_some()
}

/// Whether pairing explains these rules. It does not for misère play with a take-away set.
pub fn pairs_up(piles: &Piles) -> bool {
    piles.grundy().is_none() || !piles.rules().misere
}

/// Whether the last coin loses and no remainder is above 1, which reverses the verdict.
pub fn only_ones(piles: &Piles) -> bool {
    piles.departure() == Some(Departure::OnlyOnes)
}

/// The winning move to teach: the first that lowers a remainder, as every move does in plain Nim.
pub fn simplest_win(piles: &Piles) -> Option<Move> {
    let winning = piles.winning_moves();
    winning.iter().find(|&&next| !raises(piles, next)).or(winning.first()).copied()
}

/// Whether `next` breaks into a round, and so raises its pile's remainder.
pub fn raises(piles: &Piles, next: Move) -> bool {
    Construction::new(piles, next).is_some_and(Construction::raises)
}
