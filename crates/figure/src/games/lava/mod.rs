//! The lava lease. Turn t takes one free, unbroken section of up to t km of a segment, until
//! nothing is free, and whoever holds the most wins.

mod draw;
mod puzzles;
mod rules;
mod steps;
mod views;
mod words;

use crate::games::territory::{PLAYERS, example};
use crate::{Field, Game, Opponent, View};
use perfect_play_text::labels;

/// The game.
pub static GAME: Game = Game {
    name: "lava",
    title: labels::LAVA_TITLE,
    credit: labels::TERRITORY_CREDIT,
    lesson: "lava",
    file_tool: None,
    fields: &[
        Field::text("length", labels::LAVA_LENGTH, labels::LAVA_LENGTH_HINT)
            .in_unit(labels::LAVA_UNIT),
        Field::text("grid", labels::LAVA_GRID, labels::LAVA_GRID_HINT).in_unit(labels::LAVA_UNIT),
        PLAYERS,
    ],
    views: &[views::MIRROR, View::PLAY, views::ATLAS, views::CRUMBS],
    strategy: Some(Opponent::Mirror),
    examples: &[
        example(labels::LAVA_EXAMPLE_MIRROR, "lava?length=13"),
        example(labels::LAVA_EXAMPLE_END, "lava?length=5&grid=1&moves=0-1,2-4&opponent=perfect"),
        example(labels::LAVA_EXAMPLE_MIDDLE, "lava?length=5&grid=1&moves=2-3,0-2,3-5"),
        example(labels::LAVA_EXAMPLE_SAFE, "lava?length=7&moves=3-4,0.5-2.5,4.5-6.5"),
        example(labels::LAVA_EXAMPLE_NO_MIDDLE, "lava?length=6&grid=1&opponent=perfect"),
        example(labels::LAVA_EXAMPLE_LONG, "lava?length=1000"),
        example(labels::LAVA_EXAMPLE_PLAY, "lava?length=7&view=play"),
        example(labels::LAVA_EXAMPLE_THREE, "lava?length=4&grid=1&players=3&side=2"),
        example(labels::LAVA_EXAMPLE_WATCH, "lava?length=12&grid=1&players=3&side=none"),
        example(labels::LAVA_EXAMPLE_LEADS, "lava?length=13&view=atlas"),
        example(labels::LAVA_EXAMPLE_UPSETS, "lava?length=13&grid=1&players=3&view=atlas&step=2"),
        example(labels::LAVA_EXAMPLE_CRUMBS, "lava?length=13&players=3&view=crumbs"),
    ],
    random: |random| (5 + random.below(12)).to_string(),
    read: views::start,
};

/// How the page offers the game.
pub static SHOWCASE: crate::Showcase = puzzles::showcase(&GAME);
