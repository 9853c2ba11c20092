//! How a cell looks, in the table, the formula and the tree alike.

use crate::scene::{Chip, Color};
use perfect_play_solver::coins::Run;

/// Still to be filled in.
pub const EMPTY: Chip = Chip::PLAIN;
/// Filled in, and not in play.
pub const FILLED: Chip = Chip { fill: Color::Panel, edge: Color::Panel, ..Chip::PLAIN };
/// The cell in play.
pub const IN_PLAY: Chip = Chip { ink: Color::CoinInk, ..Chip::marked(Color::Coin, Color::Coin) };
/// A call that waits for others.
pub const WAITING: Chip = Chip::marked(Color::FocusWash, Color::Focus);
/// A cell that the memo answers from.
pub const HIT: Chip = solid(Color::Good);

/// The three cells that a cell reads, from left to right: purple, teal and rust.
pub const SOURCE_COLORS: [Color; 3] = [Color::Hue(3), Color::Hue(2), Color::Hue(1)];

/// One of the cells that `reader` reads.
pub fn source(reader: Run, source: Run) -> Chip {
    solid(SOURCE_COLORS[source.start - reader.start])
}

const fn solid(color: Color) -> Chip {
    Chip { ink: Color::Surface, ..Chip::marked(color, color) }
}
