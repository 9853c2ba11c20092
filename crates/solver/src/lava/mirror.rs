//! The mirror strategy for two players: take the middle km, then reflect each lease.
//!
//! While the gaps are symmetric and none spans the centre, each lease lies on one side, so its
//! reflection is free; and the next turn's allowance is larger, so the reflection is allowed.
//! Whoever mirrors therefore keeps their lead to the end.

use super::{Lease, Position};
use crate::Player;

/// The middle km if its stakes are on the grid, or all of a segment shorter than 1 km.
pub fn middle(position: &Position) -> Option<Lease> {
    let cells = position.cells_per_km().min(position.length());
    let rest = position.length() - cells;
    rest.is_multiple_of(2).then_some(Lease::at(rest / 2, cells))
}

/// The lease's reflection in the centre of the segment.
pub fn reflect(position: &Position, lease: Lease) -> Lease {
    let flip = |stake| position.length().saturating_sub(stake);
    Lease { from: flip(lease.to), to: flip(lease.from) }
}

/// Whether each gap's reflection is another gap, so that every move can be mirrored.
pub fn is_mirrored(position: &Position) -> bool {
    let gaps = position.gaps();
    let mut pairs = gaps.iter().zip(gaps.iter().rev());
    gaps.len().is_multiple_of(2) && pairs.all(|(&gap, &twin)| reflect(position, gap) == twin)
}

/// The middle km at the start, and then the last lease's reflection if that is free.
pub fn next_move(position: &Position) -> Option<Lease> {
    match position.leases().last() {
        None => middle(position),
        Some(&last) => Some(reflect(position, last)).filter(|&twin| position.check(twin).is_ok()),
    }
}

/// Who can mirror from here to the end of a game of two, and the lead that they then end with.
///
/// That lead is a lower bound on their value, and may be negative.
pub fn guarantee(position: &Position) -> Option<(Player, i32)> {
    if position.players() != 2 {
        return None;
    }
    let mut position = position.clone();
    if !is_mirrored(&position) {
        position.play(next_move(&position)?).ok()?;
    }
    let player = position.mover().other();
    is_mirrored(&position).then(|| (player, position.lead(player)))
}
