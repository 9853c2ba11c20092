//! A game in progress, and its winning moves.

use super::{Departure, Grundy, Judge, Rules, TakeSet};
use crate::Player;
use crate::impartial::Impartial;
use std::sync::Arc;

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
    /// It takes more than the rules allow, which is this many. For a count that a take-away set
    /// lacks, this is the set's next smaller count, or 0.
    #[error("a move takes at most {0}")]
    MoreThanMax(u64),
}

/// From 1 to 64 piles, the rules, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    piles: Vec<u64>,
    rules: Rules,
    /// With a take-away set, the row that knows every one of the piles.
    grundy: Option<Arc<Grundy>>,
    moves_made: usize,
}

impl Position {
    /// The most piles in a position.
    pub const MOST_PILES: usize = 64;

    /// Before the first move.
    pub fn new(piles: Vec<u64>, rules: Rules) -> Result<Self, PilesError> {
        match piles.len() {
            0 => Err(PilesError::Empty),
            1..=Self::MOST_PILES => Ok(Self { piles, rules, grundy: None, moves_made: 0 }),
            _ => Err(PilesError::TooManyPiles),
        }
    }

    /// These piles and this turn, with the take-away set of `grundy` for their rules. None if it does
    /// not know every pile, or is for misère play and there are several.
    pub fn taking(&self, grundy: Arc<Grundy>) -> Option<Self> {
        let rules = Rules { misere: grundy.is_misere(), max: None };
        let knows = |&pile: &u64| pile <= TakeSet::LARGEST && grundy.get(pile).is_some();
        let is_solved = self.piles.iter().all(knows) && (!rules.misere || self.piles.len() == 1);
        is_solved.then(|| Self { rules, grundy: Some(grundy), ..self.clone() })
    }

    /// The Grundy numbers of its take-away set, if it has one.
    pub fn grundy(&self) -> Option<&Grundy> {
        self.grundy.as_deref()
    }

    /// The number that is paired for a pile of `coins`, which is no taller than these piles began:
    /// its Grundy number, or its [remainder](Rules::remainder).
    pub fn worth(&self, coins: u64) -> u64 {
        match self.grundy() {
            Some(grundy) => grundy.get(coins).unwrap_or(0),
            None => self.rules.remainder(coins),
        }
    }

    /// The counts that a move may take from a pile of `coins`, smallest first.
    pub fn takes(&self, coins: u64) -> impl DoubleEndedIterator<Item = u64> {
        (0..self.take_count(coins)).map(|index| self.nth_take(index))
    }

    /// Whether a move may take `take` from a pile of `coins`.
    pub fn allows(&self, coins: u64, take: u64) -> bool {
        take <= coins && self.takes(take).next_back() == Some(take)
    }

    pub(super) fn take_count(&self, coins: u64) -> u64 {
        match self.grundy() {
            Some(grundy) => grundy.set().within(coins).len() as u64,
            None => self.rules.most_from(coins),
        }
    }

    pub(super) fn nth_take(&self, index: u64) -> u64 {
        self.grundy().map_or(index + 1, |grundy| grundy.set().counts()[index as usize].into())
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

    /// Whether no move is left. Only a take-away set can leave coins over.
    pub fn is_over(&self) -> bool {
        self.piles.iter().all(|&pile| self.take_count(pile) == 0)
    }

    /// The position after `next`.
    pub fn play(&self, next: Move) -> Result<Self, IllegalMove> {
        let &pile = self.piles.get(next.pile).ok_or(IllegalMove::NoSuchPile)?;
        let most = self.takes(pile.min(next.take)).next_back().unwrap_or(0);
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

    /// The XOR of what the piles are [worth](Self::worth).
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
        Self { rules, grundy: None, ..self.clone() }
    }

    /// Every winning move, in board order. Without a take-away set, a pile has at most one.
    pub fn winning_moves(&self) -> Vec<Move> {
        let judge = self.judge();
        if self.grundy.is_some() {
            let winning = |(pile, &coins): (usize, &u64)| {
                let wanted = self.worth(coins) ^ judge.nim_sum();
                let takes =
                    self.takes(coins).filter(move |take| self.worth(coins - take) == wanted);
                takes.map(move |take| Move { pile, take })
            };
            return self.piles.iter().enumerate().flat_map(winning).collect();
        }
        let winning = |(pile, &coins)| {
            let take = self.rules.take_to_leave(coins, judge.losing_remainder(coins))?;
            Some(Move { pile, take })
        };
        self.piles.iter().enumerate().filter_map(winning).collect()
    }

    fn judge(&self) -> Judge {
        // Grundy numbers play as the piles of plain Nim. They allow for misère play themselves.
        let rules = if self.grundy.is_some() { Rules::default() } else { self.rules };
        let mut judge = Judge::new(rules);
        for &pile in &self.piles {
            judge.push(self.worth(pile));
        }
        judge
    }
}

/// Its rules, on any piles.
impl Impartial for Position {
    fn moves(&self, piles: &[u64]) -> Vec<Vec<u64>> {
        let mut moves = Vec::new();
        for (pile, &coins) in piles.iter().enumerate() {
            for take in self.takes(coins) {
                let mut left = piles.to_vec();
                left[pile] -= take;
                moves.push(left);
            }
        }
        moves
    }

    fn is_misere(&self) -> bool {
        self.rules.misere
    }
}
