//! Piles split into substacks, and whether the substacks pair up.

use super::{Move, Position};

/// The sizes into which piles are split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    /// 1, 2, 4, 8...: pairing these decides the game.
    #[default]
    Two = 2,
    /// 1, 3, 9, 27...: pairing these does not.
    Three = 3,
}

/// The pairing table: a row for each pile's remainder, a column for each size of substack.
/// Column 0 holds the 1s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    base: u64,
    remainders: Vec<u64>,
}

impl Pairing {
    /// Splits the piles of `position`, or what they are worth if its rules limit a move.
    pub fn new(position: &Position, base: Base) -> Self {
        let remainders = position.piles().iter().map(|&pile| position.worth(pile));
        Self { base: base as u64, remainders: remainders.collect() }
    }

    /// The number that each row splits.
    pub fn remainders(&self) -> &[u64] {
        &self.remainders
    }

    /// How many columns the largest row needs; at least one.
    pub fn columns(&self) -> usize {
        let largest = self.remainders.iter().copied().max().unwrap_or(0);
        largest.checked_ilog(self.base).map_or(1, |highest| highest as usize + 1)
    }

    /// The coins in one substack of `column`, or 0 if that is beyond 64 bits.
    pub fn size(&self, column: usize) -> u64 {
        self.base.checked_pow(column as u32).unwrap_or(0)
    }

    /// How many substacks `pile` has in `column`.
    pub fn digit(&self, pile: usize, column: usize) -> usize {
        (self.remainders[pile].checked_div(self.size(column)).unwrap_or(0) % self.base) as usize
    }

    /// How many substacks all piles have in `column`.
    pub fn count(&self, column: usize) -> usize {
        (0..self.remainders.len()).map(|pile| self.digit(pile, column)).sum()
    }

    /// Whether the substacks of `column` pair up.
    pub fn is_paired(&self, column: usize) -> bool {
        self.count(column).is_multiple_of(2)
    }

    /// The column of the largest size that does not pair up.
    pub fn largest_unpaired(&self) -> Option<usize> {
        (0..self.columns()).rfind(|&column| !self.is_paired(column))
    }

    /// Whether every size pairs up.
    pub fn all_paired(&self) -> bool {
        self.largest_unpaired().is_none()
    }
}

/// Whether pairing in threes gives another answer than pairing in twos, which is the right one.
pub fn base_three_misleads(position: &Position) -> bool {
    Pairing::new(position, Base::Three).all_paired() != (position.nim_sum() == 0)
}

/// A position on which [`base_three_misleads`]: this one, or else one a small move away, or else a
/// lone pile of 2. There is none if a move takes just one coin, as then no remainder is above 1.
pub fn base_three_counterexample(position: &Position) -> Option<Position> {
    const SMALL_MOVE: u64 = 3;
    if base_three_misleads(position) {
        return Some(position.clone());
    }
    for pile in 0..position.piles().len() {
        for take in 1..=SMALL_MOVE {
            if let Ok(near) = position.play(Move { pile, take })
                && base_three_misleads(&near)
            {
                return Some(near);
            }
        }
    }
    Position::new(vec![2], position.rules()).ok().filter(base_three_misleads)
}
