//! The steps of `table`: one for each cell, and then one for each move of the perfect game.

use super::snapshot::{Mark, Snapshot};
use crate::games::coins::rules::{Coins, read_cell};
use crate::{Answers, ViewState};
use perfect_play_solver::coins::{End, Run};
use std::cell::OnceCell;

/// Up to this many coins, autoplay shows every step after the two base rows.
const MOST_UNHURRIED: usize = 20;

/// The table of the coins that are left, being filled and then played.
pub struct Filling {
    pub coins: Coins,
    pub whole: Run,
    perfect_game: OnceCell<Vec<End>>,
}

/// What is asked before a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Which cells this one reads.
    Sources(Run),
    /// What goes in this cell.
    Value(Run),
    /// Which coin to take.
    End,
}

impl Filling {
    pub fn new(coins: Coins) -> Self {
        Self { whole: coins.run(), coins, perfect_game: OnceCell::new() }
    }

    /// The step that fills the last cell.
    pub fn full_step(&self) -> usize {
        self.whole.cell_count()
    }

    pub fn final_step(&self) -> usize {
        self.full_step() + self.whole.len
    }

    /// The step that fills the last cell of the runs of `len` coins.
    pub fn row_end(&self, len: usize) -> usize {
        self.full_step() - Run::new(0, self.whole.len.saturating_sub(len)).cell_count()
    }

    /// The cell that `step` fills.
    pub fn cell(&self, step: usize) -> Option<Run> {
        self.whole.cell_at(step.checked_sub(1)?)
    }

    /// The moves of the perfect game up to `step`. There are none while the table is being solved.
    pub fn played(&self, step: usize) -> &[End] {
        let (count, puzzle) = (step.saturating_sub(self.full_step()), &self.coins.puzzle);
        if count == 0 || puzzle.ready_len(self.whole) < self.whole.len {
            return &[];
        }
        &self.perfect_game.get_or_init(|| puzzle.table().perfect_game(self.whole))[..count]
    }

    /// The game after `step`.
    pub fn position(&self, step: usize) -> Coins {
        self.coins.after(self.played(step))
    }

    /// The question before `step`, if it has one.
    pub fn asked(&self, step: usize) -> Option<Question> {
        let Some(run) = self.cell(step) else {
            let turn = step.saturating_sub(self.full_step());
            return (1..self.whole.len.min(7)).contains(&turn).then_some(Question::End);
        };
        match (run.len, run.start - self.whole.start) {
            _ if run == self.whole => Some(Question::Value(run)),
            (3..=6, 0) => Some(Question::Sources(run)),
            (2..=6, 1) => Some(Question::Value(run)),
            _ => None,
        }
    }

    /// That question, while it waits for its answer.
    pub fn waiting(&self, step: usize, state: &ViewState) -> Option<Question> {
        self.asked(step).filter(|_| state.answers == Answers::Asking)
    }

    /// The step that autoplay shows after `step`.
    pub fn autoplay_after(&self, step: usize) -> usize {
        let whole = self.whole;
        if let Some(end) = [1, 2].map(|len| self.row_end(len)).into_iter().find(|&end| step < end) {
            return end;
        }
        if whole.len <= MOST_UNHURRIED {
            return step + 1;
        }
        if step >= self.full_step() {
            return (step + 1 + whole.len / 40).min(self.final_step());
        }
        // A wave: the middle cell of a row, some rows up.
        let len = self.cell(step).map_or(0, |run| run.len) + 1 + whole.len / 60;
        let run = Run::new(whole.start + whole.len.saturating_sub(len) / 2, len);
        whole.cell_index(run).map_or(self.full_step(), |index| index + 1)
    }

    pub fn snapshot(&self, step: usize, state: &ViewState) -> Snapshot {
        if step == 0 || state.answers == Answers::Blank {
            return Snapshot::empty(self.coins.clone(), self.whole);
        }
        let asked = self.waiting(step, state);
        let done = step - usize::from(asked.is_some());
        let mut table = Snapshot::empty(self.position(done), self.whole);
        table.fill_up_to(self.cell(done + 1));
        let left = table.walk(self.played(step));
        // Once every coin is taken, no cell is in play.
        let moved_from = table.path.last().filter(|_| !left.is_empty());
        table.focus = self.cell(step).or(moved_from.copied());
        if let Some(Question::Sources(_)) = asked {
            (table.shows_sources, table.asks_cells) = (false, true);
            let picked = state.picked.iter().filter_map(|id| read_cell(id));
            table.marked.extend(picked.map(|run| (run, Mark::Picked)));
        }
        table
    }
}
