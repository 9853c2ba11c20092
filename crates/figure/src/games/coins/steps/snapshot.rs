//! One moment of the table, as `table`, `memo` and `play` show it.

use crate::games::coins::rules::{Coins, Puzzle, read_cell};
use crate::{Answers, ViewState};
use perfect_play_solver::coins::{End, Run};

/// Which cells are filled, and which are in play.
pub struct Snapshot {
    /// The game, as far as its coins are gone from the row.
    pub coins: Coins,
    /// The run of the table's last cell.
    pub whole: Run,
    /// The cell in play.
    pub focus: Option<Run>,
    /// Whether the cells that it reads are marked.
    pub shows_sources: bool,
    /// The cells that the game has passed through, from `whole` down.
    pub path: Vec<Run>,
    /// Cells that stand out for a reason of their own.
    pub marked: Vec<(Run, Mark)>,
    /// Whether the rows that the opponent moves from recede.
    pub fades_other_rows: bool,
    /// Whether picking a cell answers a question.
    pub asks_cells: bool,
    pub(super) filled: Filled,
}

pub(super) enum Filled {
    /// No cell, so the table need not be solved.
    Nothing,
    /// The cells before this one: by length, and then by start.
    Before(Run),
    /// The cells of a memo, by their index in the table.
    Known(Vec<bool>),
}

/// Why a cell stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The person has picked it, or a move leads to it.
    Picked,
    /// Its call is waiting on the stack.
    Waiting,
    /// The memo has just answered from it.
    Hit,
}

impl Snapshot {
    /// The empty table of `whole`.
    pub fn empty(coins: Coins, whole: Run) -> Self {
        Self {
            coins,
            whole,
            focus: None,
            shows_sources: true,
            path: Vec::new(),
            marked: Vec::new(),
            fades_other_rows: false,
            asks_cells: false,
            filled: Filled::Nothing,
        }
    }

    /// The full table of the coins that are left, with no cell in play.
    pub fn solved(coins: &Coins) -> Self {
        let mut table = Self::empty(coins.clone(), coins.run());
        table.fill_up_to(None);
        table
    }

    /// The full table, with the path of the game so far.
    pub fn of_game(coins: &Coins) -> Self {
        let mut table = Self::empty(coins.clone(), coins.puzzle.row.whole());
        let run = table.walk(&coins.taken);
        table.focus = (!run.is_empty()).then_some(run);
        table.path.extend(table.focus);
        table.fill_up_to(None);
        table.shows_sources = false;
        table
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.coins.puzzle
    }

    /// Whether any cell holds its value.
    pub fn has_values(&self) -> bool {
        !matches!(self.filled, Filled::Nothing)
    }

    /// Whether it is a memo, which works out base cases but does not keep them.
    pub fn is_memo(&self) -> bool {
        matches!(self.filled, Filled::Known(_))
    }

    /// Whether the cell of `run` holds its value.
    #[inline]
    pub fn is_filled(&self, run: Run) -> bool {
        match &self.filled {
            Filled::Nothing => false,
            Filled::Before(next) => (run.len, run.start) < (next.len, next.start),
            Filled::Known(cells) => self.whole.cell_index(run).is_some_and(|index| cells[index]),
        }
    }

    /// The filled cell that is pointed at.
    pub fn pointed(&self, state: &ViewState) -> Option<Run> {
        let run = read_cell(state.focus.as_deref()?)?;
        let is_shown = self.whole.contains(run) && state.answers == Answers::Shown;
        (is_shown && self.is_filled(run)).then_some(run)
    }

    /// Fills the cells before `next`, or all of them, as far as the solver has come.
    pub(super) fn fill_up_to(&mut self, next: Option<Run>) {
        let unsolved = Run::new(0, self.puzzle().ready_len(self.whole) + 1);
        self.filled =
            Filled::Before(next.filter(|next| next.len < unsolved.len).unwrap_or(unsolved));
    }

    /// Lays the path of these moves, and returns the coins that they leave.
    pub(super) fn walk(&mut self, ends: &[End]) -> Run {
        let mut run = self.whole;
        for &end in ends {
            self.path.push(run);
            run = run.without(end);
        }
        run
    }
}

/// Likely answers for a cell: each end's total, and then what each would be if the opponent helped.
pub fn guesses(puzzle: &Puzzle, run: Run) -> [i64; 4] {
    let [left, right] = End::BOTH.map(|end| puzzle.table().choice(run, end));
    let [hope_left, hope_right] = [left, right]
        .map(|choice| choice.coin + choice.replies.map_or(0, |[a, b]| a.value.max(b.value)));
    [left.total, right.total, hope_left, hope_right]
}
