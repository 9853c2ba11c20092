//! Who wins, from one pass over the piles.

use super::Rules;

/// Where misère play parts from normal play. With a limit on a move, "pile" means its remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// One pile is above 1. The mover wins as in normal play, but by leaving an odd number of 1s.
    LastBigPile,
    /// No pile is above 1. The verdict is the opposite of normal play's.
    OnlyOnes,
}

/// Judges piles one by one, in constant memory.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    rules: Rules,
    nim_sum: u64,
    big_piles: usize,
}

impl Judge {
    /// The most piles in one case.
    pub const MOST_PILES: usize = 100_000_000;

    /// Starts with no pile.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, nim_sum: 0, big_piles: 0 }
    }

    /// Adds a pile.
    #[inline]
    pub fn push(&mut self, pile: u64) {
        let remainder = self.rules.remainder(pile);
        self.nim_sum ^= remainder;
        self.big_piles += usize::from(remainder > 1);
    }

    /// The XOR of the piles' remainders.
    pub const fn nim_sum(&self) -> u64 {
        self.nim_sum
    }

    /// Whether the player to move can force a win.
    pub fn mover_wins(&self) -> bool {
        self.losing_addition() != 0
    }

    /// How misère play differs from normal play here, if it does.
    pub const fn departure(&self) -> Option<Departure> {
        match (self.rules.misere, self.big_piles) {
            (true, 0) => Some(Departure::OnlyOnes),
            (true, 1) => Some(Departure::LastBigPile),
            _ => None,
        }
    }

    /// The only remainder that `pile`, one of those pushed, could have for the mover to be lost.
    pub(super) fn losing_remainder(mut self, pile: u64) -> u64 {
        let remainder = self.rules.remainder(pile);
        self.nim_sum ^= remainder;
        self.big_piles -= usize::from(remainder > 1);
        self.losing_addition()
    }

    /// The remainder of the one further pile that would make the mover lose.
    fn losing_addition(&self) -> u64 {
        self.nim_sum ^ u64::from(self.departure() == Some(Departure::OnlyOnes))
    }
}
