//! The keys and moves of squares, from text.

use super::land::Rectangle;
use super::sentences;
use crate::games::territory::{Territory, read_players};
use crate::{Error, Keys, typed};
use perfect_play_solver::squares::{Position, Sides, Square};

/// The values of `sides`, default first.
pub const SIDES: [&str; 2] = ["exact", "up-to"];
const DEFAULT_SIZE: &str = "7x5";

pub fn start(keys: &Keys) -> Result<Box<dyn crate::Position>, Error> {
    let size = typed::unwrapped(keys.get("size").unwrap_or(DEFAULT_SIZE));
    let (width, height) =
        size.split_once(['x', 'X', '*']).ok_or_else(|| sentences::not_a_size(size))?;
    let side = |text: &str, what| {
        let text = typed::without_km(text.trim_ascii());
        typed::natural(text, 1, Position::LONGEST_SIDE.into(), what).map(|side| side as u32)
    };
    let (width, height) =
        (side(width, sentences::THE_WIDTH)?, side(height, sentences::THE_HEIGHT)?);
    let sides = [Sides::Exact, Sides::UpTo][keys.choice("sides", &SIDES)?];
    let players = read_players(keys)?;
    match Position::new(width, height, sides, players) {
        Ok(position) => Ok(Territory::boxed(Box::new(Rectangle(position)))),
        Err(_) => Err(sentences::up_to_needs_two(players)),
    }
}

/// The legal square that `text` names: `X:Y:SIDE`, or `X:Y` where the turn fixes the side.
pub fn square(rectangle: &Rectangle, text: &str) -> Result<Square, Error> {
    let unreadable = || sentences::not_a_square(text, rectangle.is_up_to());
    let mut numbers = Vec::new();
    for part in text.split(':') {
        let number = typed::natural(part, 0, u32::MAX.into(), "").map_err(|_| unreadable())?;
        numbers.push(number as u32);
    }
    let square = match numbers[..] {
        [x, y] if !rectangle.is_up_to() => Square { x, y, side: rectangle.0.turn() },
        [x, y, side] => Square { x, y, side },
        _ => return Err(unreadable()),
    };
    rectangle.0.check(square).map_err(|cause| sentences::illegal(rectangle, text, cause))?;
    Ok(square)
}
