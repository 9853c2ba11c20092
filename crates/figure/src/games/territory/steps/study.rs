//! One position's search, run in slices. Its table is freed as soon as it ends.

use crate::Progress;
use crate::games::territory::rules::{Land, Plot};
use perfect_play_solver::Player;
use perfect_play_solver::search::{SLICE, Search, Stage, Status};

/// What a search has proved. A list that it did not get to is empty.
#[derive(Default)]
pub struct Findings {
    /// What each player can guarantee.
    pub values: Vec<i32>,
    /// Whether the best moves are known too.
    pub exact: bool,
    pub best: Vec<Plot>,
    pub perfect: Option<Plot>,
    /// Every legal move, with the value that it leaves its player.
    pub moves: Vec<(Plot, i32)>,
}

impl Findings {
    pub fn value(&self, player: Player) -> Option<i32> {
        self.values.get(player.index()).copied()
    }

    /// The player who is proved able to force a strict win.
    pub fn winner(&self) -> Option<Player> {
        winner(&self.values)
    }

    /// A move that keeps the mover's value, and that value.
    pub fn perfect_move(&self, mover: Player) -> Option<(Plot, i32)> {
        self.perfect.or(self.best.first().copied()).zip(self.value(mover))
    }
}

/// The player whose value is a strict win.
pub fn winner(values: &[i32]) -> Option<Player> {
    Player::all(values.len()).find(|player| values[player.index()] > 0)
}

/// A search that starts when it is first asked to think.
#[derive(Default)]
pub struct Study {
    search: Option<Search<Plot>>,
    slices_on_all_moves: u32,
    pub done: bool,
    pub found: Findings,
}

impl Study {
    /// The computer's move waits for the whole study, so marking every move gets little time.
    const SLICES_ON_ALL_MOVES: u32 = 100;

    /// Searches at once for the perfect move, while `slices` last.
    pub fn brief(land: &dyn Land, slices: &mut u32) -> Findings {
        let mut study = Self::default();
        while *slices > 0 && study.think(land, Stage::PerfectMove) != Progress::Done {
            *slices -= 1;
        }
        study.stop();
        study.found
    }

    pub fn think(&mut self, land: &dyn Land, goal: Stage) -> Progress {
        if self.done {
            return Progress::Done;
        }
        let search = self.search.get_or_insert_with(|| land.search());
        let mut status = search.run(goal.min(Stage::PerfectMove), SLICE);
        if status == Status::Done && self.slices_on_all_moves < Self::SLICES_ON_ALL_MOVES {
            self.slices_on_all_moves += 1;
            status = search.run(goal, SLICE);
        }
        if status == Status::Working {
            return Progress::Working(f32::from(search.percent()) / 100.0);
        }
        self.stop();
        Progress::Done
    }

    pub fn stop(&mut self) {
        self.done = true;
        if let Some(search) = self.search.take() {
            self.found = Findings {
                values: search.values().unwrap_or_default().to_vec(),
                exact: search.has(Stage::BestMoves),
                best: search.best().unwrap_or_default(),
                perfect: search.perfect(),
                moves: search.moves().unwrap_or_default(),
            };
        }
    }
}
