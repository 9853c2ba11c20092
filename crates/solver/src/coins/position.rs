//! A game in progress.

use super::{End, Row, Run};
use crate::Player;

/// A move was made after the last coin had gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no coin is left")]
pub struct NoCoinLeft;

/// The coins still on the table and what each player holds. It belongs to one [`Row`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    run: Run,
    held: [i64; 2],
    moves_made: usize,
}

impl Position {
    /// Before the first move.
    pub fn start(row: &Row) -> Self {
        Self { run: row.whole(), held: [0; 2], moves_made: 0 }
    }

    /// After `moves` from the start.
    pub fn after(row: &Row, moves: &[End]) -> Result<Self, NoCoinLeft> {
        moves.iter().try_fold(Self::start(row), |position, &end| position.play(row, end))
    }

    /// After the mover takes the coin at `end`.
    pub fn play(mut self, row: &Row, end: End) -> Result<Self, NoCoinLeft> {
        if self.is_over() {
            return Err(NoCoinLeft);
        }
        self.held[self.mover().index()] += row.values()[self.run.place(end)];
        self.run = self.run.without(end);
        self.moves_made += 1;
        Ok(self)
    }

    /// The coins that are left.
    pub const fn run(self) -> Run {
        self.run
    }

    /// The total that each player has taken, player 1 first.
    pub const fn held(self) -> [i64; 2] {
        self.held
    }

    /// How many coins are gone.
    pub const fn moves_made(self) -> usize {
        self.moves_made
    }

    /// Whose turn it is.
    pub const fn mover(self) -> Player {
        Player::after(self.moves_made, 2)
    }

    /// Whether every coin is gone.
    pub const fn is_over(self) -> bool {
        self.run.is_empty()
    }
}
