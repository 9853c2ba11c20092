//! The value of every run, and what follows from it.

use std::cmp::Ordering;

use super::leads::Leads;
use super::{End, Judge, Position, Row, Run};
use crate::Player;

/// A filled cell of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The coins that it is about.
    pub run: Run,
    /// Its `f`.
    pub value: i64,
}

/// One side of the recurrence's `max`: take an end coin, then get the worse of two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The end that is taken.
    pub end: End,
    /// The coin's value.
    pub coin: i64,
    /// What is left after the opponent answers on the left, and on the right. A run of one or
    /// two coins reads no cell.
    pub replies: Option<[Cell; 2]>,
    /// The coin plus the smaller reply: all that the mover can be sure of this way.
    pub total: i64,
}

/// The solution of every run of a row. Filling it takes O(n²), and any look-up O(1).
///
/// Runs and positions given to its methods must be of its row.
#[derive(Clone, Debug)]
pub struct Table {
    row: Row,
    leads: Leads,
}

impl Table {
    /// Solves `row`. At 5,000 coins it holds 6 MB, or 13 MB if leads may need 64 bits.
    pub fn new(row: Row) -> Self {
        let mut table = Self::unfilled(row);
        table.fill(usize::MAX);
        table
    }

    /// A table to [`fill`](Self::fill) in slices. It gives the same answers from the start, but a
    /// look-up takes O(n) until its run is filled.
    pub fn unfilled(row: Row) -> Self {
        Self { leads: Leads::new(row.values()), row }
    }

    /// Fills about `cells` more cells: all runs of one length at a time, the shortest first.
    pub fn fill(&mut self, cells: usize) {
        self.leads.fill(cells);
    }

    /// The length of the longest runs that are filled.
    pub fn filled_len(&self) -> usize {
        self.leads.filled_len()
    }

    /// The row that it solves.
    pub fn row(&self) -> &Row {
        &self.row
    }

    /// How much more of `run` the mover gets than the opponent.
    pub fn lead(&self, run: Run) -> i64 {
        if run.len <= self.filled_len() {
            return self.leads.get(self.row.values(), run);
        }
        let mut judge = Judge::new(run.len);
        self.row.values()[run.places()].iter().for_each(|&coin| judge.push(coin));
        judge.lead()
    }

    /// `f`: the most that the mover can be sure of from `run`.
    pub fn value(&self, run: Run) -> i64 {
        (self.row.sum(run) + self.lead(run)) / 2
    }

    /// A run with its value.
    pub fn cell(&self, run: Run) -> Cell {
        Cell { run, value: self.value(run) }
    }

    /// The three cells that the recurrence reads: `f(s+2,e)`, `f(s+1,e-1)` and `f(s,e-2)`.
    /// A run of under three coins reads none.
    pub fn sources(&self, run: Run) -> Option<[Cell; 3]> {
        let source = |skipped| self.cell(Run::new(run.start + skipped, run.len - 2));
        (run.len > 2).then(|| [source(2), source(1), source(0)])
    }

    /// Taking `end` of a non-empty `run`, as the recurrence works it out.
    pub fn choice(&self, run: Run, end: End) -> Choice {
        let coin = self.row.values()[run.place(end)];
        let replies = self.sources(run).map(|cells| [cells[end as usize], cells[end as usize + 1]]);
        let rest = replies.map_or(0, |[left, right]| left.value.min(right.value));
        Choice { end, coin, replies, total: coin + rest }
    }

    /// The mover's lead on a non-empty `run` if they take `end` and both then play perfectly.
    pub fn lead_after(&self, run: Run, end: End) -> i64 {
        self.row.values()[run.place(end)] - self.lead(run.without(end))
    }

    /// How much of their final total the mover gives up by taking `end` of a non-empty `run`.
    pub fn cost(&self, run: Run, end: End) -> i64 {
        (self.lead(run) - self.lead_after(run, end)) / 2
    }

    /// Every best move, in board order.
    pub fn best_ends(&self, run: Run) -> &'static [End] {
        if run.len < 2 {
            return run.ends();
        }
        match self.lead_after(run, End::Left).cmp(&self.lead_after(run, End::Right)) {
            Ordering::Greater => &[End::Left],
            Ordering::Less => &[End::Right],
            Ordering::Equal => &End::BOTH,
        }
    }

    /// The moves of perfect play on `run` to its last coin. Ties go to the left.
    pub fn perfect_game(&self, mut run: Run) -> Vec<End> {
        let mut moves = Vec::with_capacity(run.len);
        while let Some(&end) = self.best_ends(run).first() {
            moves.push(end);
            run = run.without(end);
        }
        moves
    }

    /// Each player's final total under perfect play from `position`, with what they hold.
    pub fn totals(&self, position: Position) -> [i64; 2] {
        let (run, mover) = (position.run(), position.mover());
        let mut totals = position.held();
        totals[mover.index()] += self.value(run);
        totals[mover.other().index()] += self.row.sum(run) - self.value(run);
        totals
    }

    /// Who can force the larger total from `position`, if anyone.
    pub fn winner(&self, position: Position) -> Option<Player> {
        let [first, second] = self.totals(position);
        match first.cmp(&second) {
            Ordering::Greater => Some(Player::FIRST),
            Ordering::Less => Some(Player::SECOND),
            Ordering::Equal => None,
        }
    }
}
