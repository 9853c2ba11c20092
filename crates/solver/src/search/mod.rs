//! Exact search for lava and squares, in slices and within a budget.
//!
//! What a search finds depends on its position and its [`Budget`] alone: never on time, and never
//! on how it was sliced.
//!
//! ```
//! use perfect_play_solver::lava::{Lease, Position};
//! use perfect_play_solver::search::{SLICE, Stage, Status};
//!
//! let mut search = Position::new(5, 1, 2)?.search();
//! while search.run(Stage::BestMoves, SLICE) == Status::Working {
//!     // Draw a frame here.
//! }
//! assert_eq!(search.values(), Some(&[1, -1][..]));
//! assert_eq!(search.best(), Some(vec![Lease { from: 2, to: 3 }]));
//! # Ok::<(), perfect_play_solver::lava::SetupError>(())
//! ```

mod analysis;
pub(crate) mod game;
mod prover;
mod question;
mod table;

use crate::Player;
use analysis::Analysis;
use game::{Code, Game};

/// An amount of work that takes a few milliseconds.
pub const SLICE: u64 = 400_000;

/// How much a search may spend in all. A node costs 8 units of work, and 1 more for each word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Units of work.
    pub work: u64,
    /// Bytes of memory. At most 4 GB can be used.
    pub bytes: usize,
}

impl Budget {
    /// The budget of the page and of `solve`.
    pub const STANDARD: Self = Self { work: 300_000_000, bytes: 56_000_000 };
    /// For a position that is plainly out of reach.
    pub(crate) const NOTHING: Self = Self { work: 0, bytes: 0 };
}

/// What a search finds, in the order in which it finds it. Each stays usable if the budget ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// [`Search::values`] and [`Search::winner`].
    Outcome,
    /// [`Search::best`].
    BestMoves,
    /// [`Search::perfect`]. This is always reached once the best moves are.
    PerfectMove,
    /// [`Search::moves`].
    AllMoves,
}

/// Why [`Search::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The slice is used up. Run it again.
    Working,
    /// The stage asked for is complete.
    Done,
    /// The stage asked for is beyond the budget. Earlier stages may be complete.
    OutOfBudget,
}

/// A search of one position, whose moves are `M`s.
///
/// A *value* is what a player can guarantee against all the others together. In lava it is the
/// final lead in cells. In squares it is 1 for a strict win, 0 for a draw and -1 for neither.
pub struct Search<M> {
    analysis: Analysis,
    decode: Box<dyn Fn(Code) -> M>,
    /// Whether a move has to win to count as best.
    only_wins_count: bool,
}

impl<M: 'static> Search<M> {
    pub(crate) fn new(game: Box<dyn Game>, budget: Budget, decode: fn(Code) -> M) -> Self {
        let budget = Budget { bytes: budget.bytes.min(4_000_000_000), ..budget };
        Self {
            analysis: Analysis::new(game, budget),
            decode: Box::new(decode),
            only_wins_count: false,
        }
    }

    /// The same search, which gives its moves as `N`s.
    pub fn converted<N: From<M>>(self) -> Search<N> {
        let Self { analysis, decode, only_wins_count } = self;
        Search { analysis, decode: Box::new(move |code| decode(code).into()), only_wins_count }
    }

    pub(crate) fn counting_only_wins(self) -> Self {
        Self { only_wins_count: true, ..self }
    }

    pub(crate) fn assume(&mut self, value: i32, best: Vec<Code>) {
        self.analysis.assume(value, best);
    }

    /// Works towards `goal` for about `work` units. A later call may name a later goal.
    pub fn run(&mut self, goal: Stage, work: u64) -> Status {
        self.analysis.run(goal, work)
    }

    /// Runs until `goal` is complete or the budget ends, and tells whether it is complete.
    pub fn finish(&mut self, goal: Stage) -> bool {
        self.run(goal, u64::MAX) == Status::Done
    }

    /// Runs to the outcome with no limit on work, and within the budget's memory.
    pub(crate) fn persist(mut self) -> Self {
        self.analysis.persist();
        self
    }

    /// Whether `stage` is complete.
    pub fn has(&self, stage: Stage) -> bool {
        self.analysis.reached >= Some(stage)
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.analysis.work()
    }

    /// How much of the budget is spent, from 0 to 100. The search may end well before 100.
    pub fn percent(&self) -> u8 {
        self.work().checked_div(self.analysis.budget.work / 100).map_or(100, |n| n.min(100) as u8)
    }

    /// Each player's value.
    pub fn values(&self) -> Option<&[i32]> {
        self.has(Stage::Outcome).then_some(&self.analysis.values)
    }

    /// The player who can force a strict win, if the outcome is known and there is one.
    pub fn winner(&self) -> Option<Player> {
        let values = self.values()?;
        Player::all(values.len()).find(|player| values[player.index()] > 0)
    }

    /// Every best move, in board order. In squares: every winning move.
    pub fn best(&self) -> Option<Vec<M>> {
        self.has(Stage::BestMoves).then(|| {
            let none = self.only_wins_count && self.analysis.value() <= 0;
            let best = if none { &[][..] } else { &self.analysis.best };
            best.iter().map(|&code| (self.decode)(code)).collect()
        })
    }

    /// The first move in board order that keeps the mover's value, unless the game is over.
    ///
    /// If that value is a loss, it is the one of those moves that leaves the fewest perfect replies,
    /// among as many as an eighth of the budget can compare.
    pub fn perfect(&self) -> Option<M> {
        self.analysis.perfect.filter(|_| self.has(Stage::PerfectMove)).map(&self.decode)
    }

    /// Every legal move in board order, with the value that it leaves its player.
    pub fn moves(&self) -> Option<Vec<(M, i32)>> {
        let decode = |&(code, value)| ((self.decode)(code), value);
        self.has(Stage::AllMoves).then(|| self.analysis.moves.iter().map(decode).collect())
    }
}
