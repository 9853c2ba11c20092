//! Squares in a rectangle. Turn t places a square of side t (or of any side up to t) on free land,
//! until the mover has no room, and whoever holds the most area wins.

mod draw;
mod rules;
mod steps;
mod views;
mod words;

use crate::games::territory::{PLAYERS, example};
use crate::{Field, Game, Opponent, View};
use perfect_play_text::labels;
use rules::SIDES;

/// The game.
pub static GAME: Game = Game {
    name: "squares",
    title: labels::SQUARES_TITLE,
    credit: labels::TERRITORY_CREDIT,
    lesson: "upstarts",
    file_tool: None,
    fields: &[
        Field::text("size", labels::SQUARES_SIZE, labels::SQUARES_SIZE_HINT),
        Field::choice(
            "sides",
            labels::SQUARES_SIDES,
            &[(SIDES[0], labels::SQUARES_SIDES_EXACT), (SIDES[1], labels::SQUARES_SIDES_UP_TO)],
        ),
        PLAYERS,
    ],
    views: &[View::PLAY, views::MIRROR, views::ATLAS],
    strategy: Some(Opponent::Mirror),
    examples: &[
        example(labels::SQUARES_EXAMPLE_LAST, "squares?size=7x5"),
        example(labels::SQUARES_EXAMPLE_SECOND, "squares?size=8x8&side=2"),
        example(labels::SQUARES_EXAMPLE_WATCH, "squares?size=6x6&side=none"),
        example(labels::SQUARES_EXAMPLE_THREE, "squares?size=7x6&players=3&side=none"),
        example(labels::SQUARES_EXAMPLE_MIRROR, "squares?size=7x5&sides=up-to&view=mirror"),
        example(
            labels::SQUARES_EXAMPLE_EVEN,
            "squares?size=4x2&sides=up-to&view=mirror&opponent=perfect",
        ),
        example(labels::SQUARES_EXAMPLE_UP_TO, "squares?size=5x3&sides=up-to"),
        example(labels::SQUARES_EXAMPLE_ATLAS, "squares?size=7x5&view=atlas"),
    ],
    random: |random| format!("{}x{}", 5 + random.below(5), 3 + random.below(4)),
    read: views::start,
};
