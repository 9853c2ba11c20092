//! Outcomes of whole games, with no limit on time. The page uses [`crate::search`] instead.
//!
//! ```
//! use perfect_play_solver::atlas::Surveyor;
//! use perfect_play_solver::lava::Position;
//!
//! let mut surveyor = Surveyor::new(10_000_000);
//! assert_eq!(surveyor.leads(&Position::new(41, 1, 2)?), [1, -1]);
//! assert_eq!(surveyor.leads(&Position::new(4, 1, 3)?), [-1, 1, -1]);
//! # Ok::<(), perfect_play_solver::lava::SetupError>(())
//! ```

use crate::lava::two_player::TwoPlayerSearch;
use crate::search::Budget;
use crate::{Player, lava, squares};

/// Solves one game after another on one thread, within a limit on memory.
pub struct Surveyor {
    budget: Budget,
    /// The fast two-player search, and the cells in a km of its grid.
    two_player: Option<(u32, TwoPlayerSearch)>,
}

impl Surveyor {
    /// The least memory that a surveyor uses, whatever its limit.
    pub const LEAST_BYTES: usize = 100_000;

    /// A surveyor whose tables stay within `bytes`. Less memory costs time, never exactness.
    pub fn new(bytes: usize) -> Self {
        Self {
            budget: Budget { work: u64::MAX, bytes: bytes.max(Self::LEAST_BYTES) },
            two_player: None,
        }
    }

    /// The final lead in cells that each player can guarantee.
    pub fn leads(&mut self, position: &lava::Position) -> Vec<i32> {
        let km = position.cells_per_km();
        let kept = self.two_player.take().filter(|&(grid, _)| grid == km);
        if let (2, 1, Ok(length)) =
            (position.players(), position.turn(), position.length().try_into())
        {
            let search = kept.unwrap_or_else(|| (km, TwoPlayerSearch::new(km, self.budget.bytes)));
            let lead = self.two_player.insert(search).1.lead(length);
            return vec![lead, -lead];
        }
        drop(kept);
        position.search_within(self.budget).persist().values().unwrap_or_default().to_vec()
    }

    /// The player who can force a strict win, if there is one.
    pub fn winner(&mut self, position: &squares::Position) -> Option<Player> {
        self.two_player = None;
        position.search_within(self.budget).persist().winner()
    }
}
