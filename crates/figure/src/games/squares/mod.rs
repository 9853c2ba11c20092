//! Squares in a rectangle. Turn t places a square of side t (or of any side up to t) on free land,
//! until the mover has no room, and whoever holds the most area wins.

mod atlas;
mod board;
mod draft;
mod land;
mod read;
mod sentences;

use crate::games::territory::{CREDIT, MIRROR, PLAYERS};
use crate::{Game, Opponent, View};

/// The game.
pub static GAME: Game = Game {
    name: "squares",
    title: sentences::TITLE,
    credit: CREDIT,
    lesson: "upstarts",
    file_tool: None,
    fields: &[sentences::SIZE, sentences::SIDES, PLAYERS],
    views: &[View::PLAY, MIRROR, atlas::VIEW],
    strategy: Some(Opponent::Mirror),
    examples: sentences::EXAMPLES,
    random: |random| format!("{}x{}", 5 + random.below(5), 3 + random.below(4)),
    read: read::start,
};
