//! `judge nim --take`. It holds no piles, and fills the row of Grundy numbers only as far as they ask.

use perfect_play_figure::Error;
use perfect_play_figure::contest::{Sink, Value};
use perfect_play_solver::nim::{Grundy, TakeSet};
use perfect_play_text::refusal;

pub struct TakeVerdicts {
    row: Grundy,
    nim_sum: u64,
    first_wins: Vec<bool>,
    /// The first case of misère play on several piles, which Grundy numbers do not solve.
    unsolved: Option<usize>,
}

impl TakeVerdicts {
    pub fn new(set: TakeSet, misere: bool) -> Self {
        Self { row: Grundy::new(set, misere), nim_sum: 0, first_wins: Vec::new(), unsolved: None }
    }

    /// Whether the first player wins each case.
    pub fn finish(self) -> Result<Vec<bool>, Error> {
        self.unsolved.map_or(Ok(self.first_wins), |case| Err(refusal!("judge-take-misere", case)))
    }
}

impl Sink for TakeVerdicts {
    type Value = Pile;

    fn begin(&mut self, count: usize) {
        self.nim_sum = 0;
        match count {
            0 => self.push(Pile(0)),
            2.. if self.row.is_misere() => {
                _ = self.unsolved.get_or_insert(self.first_wins.len() + 1)
            }
            _ => {}
        }
    }

    fn push(&mut self, Pile(coins): Pile) {
        self.row.grow_to(coins);
        self.nim_sum ^= self.row.get(coins).expect("the row reaches every pile that is read");
    }

    fn end(&mut self) {
        self.first_wins.push(self.nim_sum != 0);
    }
}

/// A pile that the row can reach.
pub struct Pile(u64);

impl Value for Pile {
    const PLURAL: &str = u64::PLURAL;
    const MOST: usize = u64::MOST;

    fn from_digits(negative: bool, size: u64) -> Option<Self> {
        (!negative && size <= TakeSet::LARGEST).then_some(Self(size))
    }

    fn from_typed(text: &str) -> Result<Self, Error> {
        let coins = u64::from_typed(text)?;
        Self::from_digits(false, coins)
            .ok_or_else(|| refusal!("take-too-tall", most = TakeSet::LARGEST, coins))
    }
}
