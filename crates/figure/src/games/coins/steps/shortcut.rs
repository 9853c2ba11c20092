//! The steps of `shortcut`: neighbours fuse, and then greedy play is perfect.

use crate::Answers;
use crate::games::coins::rules::Coins;
use perfect_play_solver::coins::{End, Run, Shortcut};

/// How many of the first fusings, and of the first picks, are asked about.
const QUESTIONS: usize = 3;

/// A run of the linear-time method.
pub struct Fusing {
    pub coins: Coins,
    pub record: Shortcut,
}

/// What a step shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Row,
    /// A fusing, after so many others.
    Fuse(usize),
    /// The row that is left, which falls and then rises.
    Valley,
    /// A greedy move, after so many others.
    Pick(usize),
    Total,
    Comparison,
}

impl Fusing {
    pub fn new(coins: Coins) -> Self {
        Self { record: Shortcut::new(&coins.puzzle.row, coins.run()), coins }
    }

    pub fn valley_step(&self) -> usize {
        self.record.fuses.len() + 1
    }

    pub fn total_step(&self) -> usize {
        self.valley_step() + self.record.picks.len() + 1
    }

    pub fn final_step(&self) -> usize {
        self.total_step() + 1
    }

    pub fn stage(&self, step: usize, answers: Answers) -> Stage {
        match step.checked_sub(self.valley_step()) {
            _ if step == 0 || answers == Answers::Blank => Stage::Row,
            None => Stage::Fuse(step - 1),
            Some(0) => Stage::Valley,
            Some(later) if step < self.total_step() => Stage::Pick(later - 1),
            _ if step == self.total_step() => Stage::Total,
            _ => Stage::Comparison,
        }
    }

    /// The stage of `step`, if it is asked about.
    pub fn asked(&self, step: usize) -> Option<Stage> {
        Some(self.stage(step, Answers::Shown)).filter(|stage| match *stage {
            Stage::Fuse(done) => done < QUESTIONS,
            Stage::Pick(done) => done < QUESTIONS && done + 1 < self.record.picks.len(),
            stage => stage == Stage::Total,
        })
    }

    /// The step that autoplay shows after `step`.
    pub fn autoplay_after(&self, step: usize) -> usize {
        let stop = if step < self.valley_step() { self.valley_step() } else { self.total_step() };
        (step + 1 + self.final_step() / 60).min(stop).max(step + 1)
    }

    /// The places of the pieces that are left after `picks` picks.
    pub fn left_after(&self, picks: usize) -> Run {
        let all = Run::new(0, self.record.pieces.len());
        self.record.picks[..picks].iter().fold(all, |run, pick| run.without(pick.end))
    }

    /// The values of the two pieces at the ends of those.
    pub fn ends_after(&self, picks: usize) -> [i64; 2] {
        let left = self.left_after(picks);
        End::BOTH.map(|end| self.record.pieces[left.place(end)].value)
    }

    /// The total of the coins.
    pub fn sum(&self) -> i64 {
        self.coins.puzzle.row.sum(self.coins.run())
    }
}
