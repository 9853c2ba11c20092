//! The fast search for two players on up to 255 cells, which the atlas uses.
//!
//! It prunes by the endgame rule, the pairing bound and the greedy bound, each proved where it is
//! defined, and by symmetry: only the turn and the lengths of the gaps matter.

mod cache;
mod gaps;

use super::bounds;
use cache::Cache;
use gaps::{Cut, Gaps, OddHeights};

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
        while !self.reaches(gaps, turn, value) {
            value -= 2;
        }
        while self.reaches(gaps, turn, value + 2) {
            value += 2;
        }
        value
    }

    /// Whether the mover can gain `need`, which has the parity of the free cells.
    fn reaches(&mut self, gaps: &Gaps, turn: u32, need: i32) -> bool {
        let allowance = turn * self.km;
        if bounds::pairing(gaps.lengths()) < need {
            return false;
        }
        if u32::from(gaps.longest()) <= allowance
            || bounds::greedy(gaps.lengths(), allowance.into(), self.km.into()) >= need
        {
            return true;
        }
        if OddHeights::new(gaps).some_move_gains(gaps, allowance as u8, need) {
            return true;
        }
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

    /// Longer leases come first, then places nearer a gap's end, then longer gaps.
    fn some_move_reaches(&mut self, gaps: &Gaps, turn: u32, need: i32) -> bool {
        // No move lengthens a gap, so the greedy bound holds for the reply to any of them.
        let reply = bounds::greedy(gaps.lengths(), ((turn + 1) * self.km).into(), self.km.into());
        let shortest = (need + reply).clamp(1, u8::MAX.into()) as u8;
        for cells in (shortest..=(turn * self.km) as u8).rev() {
            // Values are two apart, so the reply stays within `cells - need` unless it gains this.
            let refutation = i32::from(cells) - need + 2;
            for short in 0..=(gaps.longest() - cells) / 2 {
                for (index, gap) in gaps.distinct().take_while(|&(_, gap)| gap >= cells + 2 * short)
                {
                    let cut = Cut { index, long: gap - cells - short, short };
                    if !self.reaches(&gaps.after(cut), turn + 1, refutation) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests;
