//! A game in progress, and its winning moves.

use super::{Departure, Judge, Rules};
use crate::Player;

/// Taking coins from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The pile's place, from 0.
    pub pile: usize,
    /// How many coins are taken.
    pub take: u64,
}

/// Why some piles are not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PilesError {
    /// There is no pile.
    #[error("a game needs a pile")]
    Empty,
    /// There are more than [`Position::MOST_PILES`].
    #[error("a game has at most 64 piles")]
    TooManyPiles,
}

/// Why a [`Move`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// No pile has that place.
    #[error("there is no such pile")]
    NoSuchPile,
    /// It takes no coin.
    #[error("a move takes at least one coin")]
    TakesNothing,
    /// It takes more than the pile has, which is this many.
    #[error("the pile has only {0}")]
    MoreThanPile(u64),
    /// It takes more than the rules allow, which is this many.
    #[error("a move takes at most {0}")]
    MoreThanMax(u64),
}

/// From 1 to 64 piles, the rules, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    piles: Vec<u64>,
    rules: Rules,
    moves_made: usize,
}

impl Position {
    /// The most piles in a position.
    pub const MOST_PILES: usize = 64;

    /// Before the first move.
    pub fn new(piles: Vec<u64>, rules: Rules) -> Result<Self, PilesError> {
        match piles.len() {
            0 => Err(PilesError::Empty),
            1..=Self::MOST_PILES => Ok(Self { piles, rules, moves_made: 0 }),
            _ => Err(PilesError::TooManyPiles),
        }
    }

    /// The coins in each pile.
    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many moves led here.
    pub const fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// Whose turn it is.
    pub const fn mover(&self) -> Player {
        Player::after(self.moves_made, 2)
    }

    /// Whether every coin is gone.
    pub fn is_over(&self) -> bool {
        self.piles.iter().all(|&pile| pile == 0)
    }

    /// The position after `next`.
    pub fn play(&self, next: Move) -> Result<Self, IllegalMove> {
        let &pile = self.piles.get(next.pile).ok_or(IllegalMove::NoSuchPile)?;
        let most = self.rules.most_from(pile);
        match next.take {
            0 => Err(IllegalMove::TakesNothing),
            take if take > pile => Err(IllegalMove::MoreThanPile(pile)),
            take if take > most => Err(IllegalMove::MoreThanMax(most)),
            take => {
                let mut after = self.clone();
                after.piles[next.pile] -= take;
                after.moves_made += 1;
                Ok(after)
            }
        }
    }

    /// The XOR of the piles' remainders.
    pub fn nim_sum(&self) -> u64 {
        self.judge().nim_sum()
    }

    /// Whether the player to move can force a win, or has won.
    pub fn mover_wins(&self) -> bool {
        self.judge().mover_wins()
    }

    /// Who can force a win, or has won.
    pub fn winner(&self) -> Player {
        if self.mover_wins() { self.mover() } else { self.mover().other() }
    }

    /// How misère play differs from normal play here, if it does.
    pub fn departure(&self) -> Option<Departure> {
        self.judge().departure()
    }

    /// The same piles and turn under other rules.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// Every winning move, in board order. A pile has at most one.
    pub fn winning_moves(&self) -> Vec<Move> {
        let judge = self.judge();
        let winning = |(pile, &coins)| {
            let take = self.rules.take_to_leave(coins, judge.losing_remainder(coins))?;
            Some(Move { pile, take })
        };
        self.piles.iter().enumerate().filter_map(winning).collect()
    }

    fn judge(&self) -> Judge {
        let mut judge = Judge::new(self.rules);
        for &pile in &self.piles {
            judge.push(pile);
        }
        judge
    }
}
