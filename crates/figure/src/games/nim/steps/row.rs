//! The steps of the `grundy` view: the puzzle, a step for each pile size, the period, and the piles.

use crate::Chapter;
use crate::games::nim::rules::take::{self, LEAST_ROW};
use crate::games::nim::rules::{Piles, round, tallest};
use perfect_play_text::labels;

const SHORTEST: u64 = 12;
/// A row is drawn out to show its period twice, if that takes no more than this.
const LONGEST_FOR_PERIOD: u64 = 60;
/// Autoplay stops on this many piles, and hurries through the rest.
const TOLD: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStep {
    Puzzle,
    /// A pile of this many coins gets its number.
    Pile(u64),
    Period,
    /// The figure's own piles get theirs.
    Piles,
}

pub struct Row {
    pub piles: Piles,
    /// The tallest pile in the row.
    pub last: u64,
    /// The first pile from which the numbers repeat, and the length that does.
    pub period: Option<(u64, u64)>,
}

impl Row {
    /// `start` sets the row's length, and `piles` are those that it explains.
    pub fn new(start: &Piles, piles: &Piles) -> Self {
        let period = match piles.grundy() {
            Some(grundy) => take::period(grundy).map(|period| (period.start, period.length)),
            None => round(piles).map(|round| (0, round)),
        };
        let twice =
            period.map(|(start, length)| start.saturating_add(length.saturating_mul(2)) - 1);
        let least = twice.filter(|&last| last <= LONGEST_FOR_PERIOD).unwrap_or(0).max(SHORTEST);
        Self { piles: piles.clone(), last: tallest(start).clamp(least, LEAST_ROW), period }
    }

    pub fn last_step(&self) -> usize {
        self.last as usize + 3
    }

    pub fn step(&self, step: usize) -> RowStep {
        match (step as u64).checked_sub(1) {
            None => RowStep::Puzzle,
            Some(coins) if coins <= self.last => RowStep::Pile(coins),
            Some(_) if step < self.last_step() => RowStep::Period,
            Some(_) => RowStep::Piles,
        }
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let chapters =
            [(1, labels::GRUNDY_CHAPTER_FILL), (self.last_step() - 1, labels::MAP_CHAPTER_PATTERN)];
        chapters.map(|(start, title)| Chapter { start, title }).into()
    }

    pub fn is_hurried(&self, step: usize) -> bool {
        step > TOLD && matches!(self.step(step), RowStep::Pile(_))
    }

    /// The piles that a pile of `coins` can become.
    pub fn reach(&self, coins: u64) -> Vec<u64> {
        self.piles.takes(coins).map(|take| coins - take).collect()
    }

    /// The numbers of those piles, rising and each once.
    pub fn reached_numbers(&self, coins: u64) -> Vec<u64> {
        let reach = self.reach(coins);
        (0..coins)
            .filter(|&number| reach.iter().any(|&left| self.piles.worth(left) == number))
            .collect()
    }

    /// The pile that is asked about before `step`. Other piles give other questions.
    pub fn asked(&self, step: usize) -> Option<u64> {
        let RowStep::Pile(coins) = self.step(step) else { return None };
        let turn = self.piles.piles().iter().fold(coins, |sum, &pile| sum.wrapping_add(pile));
        (coins >= 2 && step <= TOLD && turn % 2 == 0).then_some(coins)
    }
}
