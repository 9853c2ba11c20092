//! A move, digit by digit.

use super::{Move, Position};

/// What a move does to one size of substack in its pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The pile had this size and loses it.
    Drop,
    /// The pile lacked this size and gains it.
    PutBack,
}

/// One binary digit that a move changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit {
    /// Its column in the base-2 [`Pairing`](super::Pairing).
    pub column: usize,
    /// The coins in a substack of that column.
    pub size: u64,
    /// What happens to it.
    pub change: Change,
    /// The row's number once this and all larger sizes are changed.
    pub so_far: u64,
}

/// How a move rewrites its pile's row of the pairing table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Construction {
    /// The pile's remainder before the move.
    pub from: u64,
    /// Its remainder after the move.
    pub to: u64,
}

impl Construction {
    /// Takes a move apart; none if it is illegal.
    pub fn new(position: &Position, next: Move) -> Option<Self> {
        let after = position.play(next).ok()?;
        let remainder = |at: &Position| at.worth(at.piles()[next.pile]);
        Some(Self { from: remainder(position), to: remainder(&after) })
    }

    /// The total of the sizes dropped, which is also their bit mask.
    pub const fn dropped(self) -> u64 {
        self.from & !self.to
    }

    /// The total of the sizes put back, which is also their bit mask.
    pub const fn put_back(self) -> u64 {
        self.to & !self.from
    }

    /// Whether the move breaks into a round of `max + 1`, and so raises the remainder.
    pub const fn raises(self) -> bool {
        self.to > self.from
    }

    /// The digits that change, largest first.
    pub fn digits(self) -> Vec<Digit> {
        let (mut digits, mut so_far) = (Vec::new(), self.from);
        while let Some(column) = (so_far ^ self.to).checked_ilog2() {
            let size = 1 << column;
            let change = if so_far & size == 0 { Change::PutBack } else { Change::Drop };
            so_far ^= size;
            digits.push(Digit { column: column as usize, size, change, so_far });
        }
        digits
    }
}
