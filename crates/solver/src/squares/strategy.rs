//! Ways to move that need no search. Each gives `None` only when the game is over.

use super::{Position, Sides, Square, rows};
use crate::SplitMix64;

/// The first of the largest legal squares.
pub fn greedy(position: &Position) -> Option<Square> {
    largest_squares(position).first().copied()
}

/// The largest legal square that is nearest the centre, where it leaves the least room.
pub fn rule_of_thumb(position: &Position) -> Option<Square> {
    let off_centre = |start: u32, side: u32, size: u32| (2 * start + side).abs_diff(size).pow(2);
    largest_squares(position).into_iter().min_by_key(|&Square { x, y, side }| {
        off_centre(x, side, position.width()) + off_centre(y, side, position.height())
    })
}

/// One of the largest legal squares, at random.
pub fn random(position: &Position, random: &mut SplitMix64) -> Option<Square> {
    let squares = largest_squares(position);
    squares.get(random.below(squares.len() as u64) as usize).copied()
}

fn largest_squares(position: &Position) -> Vec<Square> {
    let side = match position.sides() {
        Sides::Exact => position.turn(),
        Sides::UpTo => rows::largest_side(position.free_rows(), position.turn()),
    };
    let mut squares = Vec::new();
    for y in 0..position.height() {
        let mut corners = position.corners(y, side);
        while corners != 0 {
            squares.push(Square { x: corners.trailing_zeros(), y, side });
            corners &= corners - 1;
        }
    }
    squares
}
