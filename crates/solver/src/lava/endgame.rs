//! The endgame of two players: the allowance covers the longest gap.
//!
//! Stand the gaps side by side, and call a height *odd* if an odd number of gaps reach it. The odd
//! heights measure A, the alternating sum of the gaps, longest first. Taking x cells from a gap g
//! and leaving a >= b flips the heights up to b and those from a to g: x + 2b in all. So the new
//! sum A' is at least x + 2b - A, and x - A' <= A. Equality needs b = 0 and every odd height
//! between a and g, which taking the longest gap whole gives. By induction the mover gains A.

use super::{Lease, Position, bounds};
use std::cmp::Reverse;

/// Whether two play, and the allowance covers every gap.
pub fn applies(position: &Position) -> bool {
    position.players() == 2 && position.gaps().iter().all(|gap| gap.cells() <= position.allowance())
}

/// The mover's final lead under perfect play, if this is an endgame.
pub fn lead(position: &Position) -> Option<i32> {
    applies(position).then(|| position.lead(position.mover()) + bounds::pairing(&lengths(position)))
}

/// The lengths of the gaps, longest first.
pub fn lengths(position: &Position) -> Vec<u64> {
    let mut lengths: Vec<_> = position.gaps().iter().map(|gap| u64::from(gap.cells())).collect();
    lengths.sort_unstable_by_key(|&length| Reverse(length));
    lengths
}

/// Gives `found` every best move of an endgame, in board order.
pub(super) fn best_moves(position: &Position, mut found: impl FnMut(Lease)) {
    let (mut highest_odd, mut below_odd) = (0, u32::MAX);
    for pair in lengths(position).chunks(2) {
        let (long, short) = (pair[0] as u32, pair.get(1).map_or(0, |&short| short as u32));
        if long != short {
            (highest_odd, below_odd) = (highest_odd.max(long), short);
        }
    }
    for gap in position.gaps().iter().filter(|gap| gap.cells() >= highest_odd) {
        let most_left = below_odd.min(gap.cells() - 1);
        (gap.to - most_left..=gap.to).for_each(|to| found(Lease { to, ..*gap }));
        (gap.from + 1..=gap.from + most_left).for_each(|from| found(Lease { from, ..*gap }));
    }
}
