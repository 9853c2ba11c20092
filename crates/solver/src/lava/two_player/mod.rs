//! The fast search for two players on up to 255 cells, which the atlas uses.
//!
//! Only the turn and the lengths of the gaps matter. It prunes by the pairing bound, the greedy
//! bound and the sure gain, each proved where it is defined, and by what follows from this:
//!
//! **A strip of δ cells, added to a gap or as a new one, changes the mover's gain by at most δ.**
//! Allow passes. Either player can follow their best strategy for the board without the strip,
//! reading each lease of the other's as its part outside it, which is one section or a pass. The
//! other then gets at most the strip on top of their due.
//!
//! - **Some best move takes a full allowance or a whole gap.** Making a lease y longer gains y, and
//!   changes the value of the rest by at most y. So a pass never helps, and may as well be banned.
//! - **Of the gaps that can be taken whole, the longest is best.** Taking one that is y longer gains
//!   y, and leaves the same board but for a strip of y.
//! - **Moving a lease by one cell changes its value by at most 2,** since one piece grows by a cell
//!   and the other shrinks by one.

mod cache;
mod gaps;

use super::bounds;
use cache::Cache;
use gaps::{Cut, Gaps};

/// A search on one grid. What it learns from one length serves the next.
pub(crate) struct TwoPlayerSearch {
    km: u32,
    cache: Cache,
    nodes: u64,
}

impl TwoPlayerSearch {
    pub fn new(cells_per_km: u32, bytes: usize) -> Self {
        Self { km: cells_per_km, cache: Cache::new(bytes), nodes: 0 }
    }

    /// Player 1's lead in cells.
    pub fn lead(&mut self, length: u8) -> i32 {
        self.value(&Gaps::new(&[length]), 1)
    }

    fn value(&mut self, gaps: &Gaps, turn: u32) -> i32 {
        // Each cell moves the lead by one, so the value has the parity of the free cells.
        let mut value = bounds::pairing(gaps.lengths()) % 2;
        while self.surplus(gaps, turn, value).is_none() {
            value -= 2;
        }
        while self.surplus(gaps, turn, value + 2).is_some() {
            value += 2;
        }
        value
    }

    /// How much more than `need` the mover is known to gain, or `None` if they gain less than it.
    /// `need` has the parity of the free cells.
    fn surplus(&mut self, gaps: &Gaps, turn: u32, need: i32) -> Option<i32> {
        let allowance = turn * self.km;
        let sure = gaps.sure_gain(allowance);
        if sure >= need {
            return Some(sure - need);
        }
        // In an endgame the sure gain meets the pairing bound, so it never comes to a search.
        let reached = bounds::pairing(gaps.lengths()) >= need
            && (bounds::greedy(gaps.lengths(), allowance.into(), self.km.into()) >= need
                || self.search(gaps, turn, need));
        reached.then_some(0)
    }

    fn search(&mut self, gaps: &Gaps, turn: u32, need: i32) -> bool {
        let key = gaps.pack().map(|bits| bits | u128::from(turn) << Gaps::PACKED_BITS);
        let slot = key.zip(i8::try_from(need).ok().filter(|&need| need > i8::MIN));
        if let Some(known) = slot.and_then(|(key, need)| self.cache.get(key, need)) {
            return known;
        }
        let nodes_before = self.nodes;
        self.nodes += 1;
        let reached = self.some_move_reaches(gaps, turn, need);
        if let Some((key, need)) = slot {
            self.cache.record(key, need, reached, self.nodes - nodes_before);
        }
        reached
    }

    /// Places nearer a gap's end come first, then shorter gaps, and last a whole gap.
    fn some_move_reaches(&mut self, gaps: &Gaps, turn: u32, need: i32) -> bool {
        let (lengths, allowance) = (gaps.lengths(), (turn * self.km) as u8);
        let long_gaps = lengths.partition_point(|&gap| gap > allowance);
        // Values are two apart, so the reply stays within `cells - need` unless it gains this.
        let refutation = |cells: u8| i32::from(cells) - need + 2;
        // For each gap, the first place that no earlier reply has refuted.
        let mut open = [0; 32];
        for short in 0..=(gaps.longest() - allowance) / 2 {
            for index in (0..long_gaps).rev() {
                let rest = lengths[index] - allowance;
                let is_repeat = index > 0 && lengths[index - 1] == lengths[index];
                if rest < 2 * short || i32::from(short) < open[index] || is_repeat {
                    continue;
                }
                let next = gaps.after(Cut { index, long: rest - short, short });
                match self.surplus(&next, turn + 1, refutation(allowance)) {
                    Some(surplus) => open[index] = i32::from(short) + 1 + surplus / 2,
                    None => return true,
                }
            }
        }
        lengths.get(long_gaps).is_some_and(|&gap| {
            let next = gaps.after(Cut { index: long_gaps, long: 0, short: 0 });
            self.surplus(&next, turn + 1, refutation(gap)).is_none()
        })
    }
}

#[cfg(test)]
mod tests;
