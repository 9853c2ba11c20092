//! The mirror strategy for [`Sides::UpTo`]: take the centre square, then answer each square with
//! its half-turn about the centre.
//!
//! A square that met its own half-turn at a point p would hold the half-turn of p too, and so,
//! being convex, the centre between them, which is taken. So while the free cells are symmetric
//! the half-turn is free, and the next turn allows its side. Whoever mirrors keeps their lead.

use super::{Position, Sides, Square, rows};
use crate::Player;

/// The centre square, if both sides of the rectangle are odd.
pub fn centre(position: &Position) -> Option<Square> {
    let (width, height) = (position.width(), position.height());
    (width % 2 == 1 && height % 2 == 1).then_some(Square { x: width / 2, y: height / 2, side: 1 })
}

/// The square's half-turn about the centre of the rectangle.
pub fn half_turn(position: &Position, square: Square) -> Square {
    let flip = |size: u32, start| size.saturating_sub(start).saturating_sub(square.side);
    Square { x: flip(position.width(), square.x), y: flip(position.height(), square.y), ..square }
}

/// Whether the centre square is taken and the free cells are symmetric about it.
pub fn is_mirrored(position: &Position) -> bool {
    rows::pair_up(position.free_rows(), position.width())
}

/// The centre square at the start, and then the last square's half-turn if that is legal.
pub fn next_move(position: &Position) -> Option<Square> {
    match position.squares().last() {
        None => centre(position),
        Some(&last) => Some(half_turn(position, last)).filter(|&twin| position.check(twin).is_ok()),
    }
}

/// Who can mirror from here to the end, and the lead in km² that they then end with.
///
/// That lead is a lower bound on what they can guarantee, and may be negative.
pub fn guarantee(position: &Position) -> Option<(Player, i32)> {
    if position.sides() != Sides::UpTo {
        return None;
    }
    let mut position = position.clone();
    if !is_mirrored(&position) {
        position.play(next_move(&position)?).ok()?;
    }
    let player = position.mover().other();
    is_mirrored(&position).then(|| (player, position.lead(player)))
}
