//! What lava and squares share: players take plots of land in turn, and the most land wins.
//!
//! Each of the two implements one trait for each layer: [`rules::Land`], [`words::Wording`] and
//! [`draw::Drawing`]. Play, the mirror's story and the atlas are written once, over those traits.

pub mod draw;
pub mod rules;
pub mod steps;
pub mod views;
pub mod words;

use crate::{Example, Field};
use perfect_play_text::labels;

/// The control for the number of players.
pub const PLAYERS: Field = Field::choice(
    "players",
    labels::TERRITORY_PLAYERS,
    &[("2", "2"), ("3", "3"), ("4", "4"), ("5", "5"), ("6", "6")],
);

/// An entry of a menu of figures.
pub const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}
