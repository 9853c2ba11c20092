//! How much each of the four methods has to do.

use super::{Row, Run, Shortcut};

/// A number of steps that may be far beyond 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// The very number, below 10¹⁵.
    Exact(u64),
    /// Rounded to three digits: 123 and 40 stand for 1.23 × 10⁴⁰.
    About {
        /// From 100 to 999.
        leading: u64,
        /// The power of ten of the first digit.
        exponent: u32,
    },
}

/// The work of all four methods on one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    /// Calls of `f` in the plain recursion.
    pub plain_calls: Count,
    /// Calls of `f` in the memoised recursion, cache hits and base cases included.
    pub memoised_calls: u64,
    /// Values that the memoised recursion stores.
    pub memoised_stores: u64,
    /// Cells that the table fills.
    pub table_cells: u64,
    /// Coins that the shortcut reads, plus its fusings, plus its greedy picks.
    pub shortcut_steps: u64,
}

impl Work {
    /// Counts the work on `run` of `row`, in O(n).
    pub fn new(row: &Row, run: Run) -> Self {
        // Each level of calls above the base cases takes two coins off.
        let levels = run.len.saturating_sub(1) as u64 / 2;
        // Those levels have 1, 3, 5... different runs, and each makes four calls.
        let memoised_stores = levels * levels;
        let shortcut = Shortcut::new(row, run);
        let roots = u64::from(!run.is_empty());
        Self {
            plain_calls: plain_calls(levels + roots),
            memoised_calls: roots + 4 * memoised_stores,
            memoised_stores,
            table_cells: run.cell_count() as u64,
            shortcut_steps: (run.len + shortcut.fuses.len() + shortcut.picks.len()) as u64,
        }
    }
}

/// 1 + 4 + 16 + ..., to `terms` terms.
fn plain_calls(terms: u64) -> Count {
    const TOO_LONG: u64 = 10_u64.pow(15);
    let (mut digits, mut dropped) = (0, 0);
    for _ in 0..terms {
        digits = 4 * digits + u64::from(dropped == 0);
        if digits >= TOO_LONG {
            digits /= 10;
            dropped += 1;
        }
    }
    if dropped == 0 {
        return Count::Exact(digits);
    }
    // Fifteen digits are left.
    match (digits / 10_u64.pow(11) + 5) / 10 {
        1000 => Count::About { leading: 100, exponent: dropped + 15 },
        leading => Count::About { leading, exponent: dropped + 14 },
    }
}
