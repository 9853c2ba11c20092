//! The lava lease. Turn t takes one free, unbroken section of up to t km of a segment, until
//! nothing is free, and whoever holds the most wins.

mod atlas;
mod board;
mod draft;
mod land;
mod options;
mod puzzles;
mod read;
mod sentences;

use crate::games::territory::{CREDIT, MIRROR, PLAYERS};
use crate::{Game, Opponent, View};

/// The game.
pub static GAME: Game = Game {
    name: "lava",
    title: sentences::TITLE,
    credit: CREDIT,
    lesson: "lava",
    file_tool: None,
    fields: &[sentences::LENGTH, sentences::GRID, PLAYERS],
    views: &[MIRROR, View::PLAY, atlas::VIEW],
    strategy: Some(Opponent::Mirror),
    examples: sentences::EXAMPLES,
    random: |random| (5 + random.below(12)).to_string(),
    read: read::start,
};

/// How the page offers the game.
pub static SHOWCASE: crate::Showcase = puzzles::showcase(&GAME);
