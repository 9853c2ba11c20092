//! Ways to move that need no search. Each gives `None` only when the game is over.

use super::{Lease, Position};
use crate::SplitMix64;

/// The first of the longest legal leases.
pub fn greedy(position: &Position) -> Option<Lease> {
    let cells = position.longest_gap()?.cells().min(position.allowance());
    position.gaps().iter().find(|gap| gap.cells() >= cells).map(|gap| Lease::at(gap.from, cells))
}

/// As much as is allowed, from the middle of the longest gap.
///
/// What is left of the gap pairs up as nearly as it can. In a two-player endgame this is perfect.
pub fn rule_of_thumb(position: &Position) -> Option<Lease> {
    let gap = position.longest_gap()?;
    let cells = gap.cells().min(position.allowance());
    Some(Lease::at(gap.from + (gap.cells() - cells) / 2, cells))
}

/// A random gap, then a random length in the upper half of what it allows, at a random place.
pub fn random(position: &Position, random: &mut SplitMix64) -> Option<Lease> {
    let mut below = |bound: u32| random.below(u64::from(bound)) as u32;
    let gap = position.gaps().get(below(position.gaps().len() as u32) as usize)?;
    let longest = gap.cells().min(position.allowance());
    let cells = longest - below(longest.div_ceil(2));
    Some(Lease::at(gap.from + below(gap.cells() - cells + 1), cells))
}
