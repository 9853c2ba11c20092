//! The four methods, and how much work each has on one row.

use crate::games::coins::rules::Coins;
use perfect_play_solver::coins::{Count, Work};

/// A way to solve a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Tree,
    Memo,
    Table,
    Shortcut,
}

impl Method {
    /// In the order in which they are compared.
    pub const ALL: [Self; 4] = [Self::Tree, Self::Memo, Self::Table, Self::Shortcut];
}

/// The work of each of [`Method::ALL`] on the coins that are left.
pub fn work(coins: &Coins) -> [Count; 4] {
    let work = Work::new(&coins.puzzle.row, coins.run());
    let [memo, table, shortcut] =
        [work.memoised_calls, work.table_cells, work.shortcut_steps].map(Count::Exact);
    [work.plain_calls, memo, table, shortcut]
}
