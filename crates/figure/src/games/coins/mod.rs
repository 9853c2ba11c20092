//! Burning Coins. Two players alternately take the leftmost or the rightmost coin of a row, and
//! each wants the largest total.

mod board;
mod explore;
mod fusing;
mod headers;
mod heat;
mod memo;
mod panel;
mod pieces;
mod play;
mod position;
mod puzzle;
mod puzzles;
mod questions;
mod recursion;
mod sentences;
mod sheet;
mod shortcut;
mod table;
mod tree;
mod work;

use crate::{Field, Game, Opponent, SplitMix64, View};
use sentences as words;

/// Burning Coins.
pub static GAME: Game = Game {
    name: "coins",
    title: words::TITLE,
    credit: words::CREDIT,
    lesson: "coins",
    file_tool: Some("coin-file"),
    fields: &[
        Field::text("row", words::ROW, words::ROW_HINT).replacing(&["random"]),
        Field::text("random", words::RANDOM, words::RANDOM_HINT).replacing(&["row"]),
        Field::choice("layout", words::LAYOUT, &words::LAYOUTS).keeping_moves(),
        Field::choice("color", words::COLOR, &words::COLORS).keeping_moves(),
    ],
    views: &[
        View { name: "table", label: words::TABLE, tell: table::tell },
        View { name: "memo", label: words::MEMO, tell: recursion::tell_memo },
        View { name: "tree", label: words::TREE, tell: recursion::tell_tree },
        View { name: "shortcut", label: words::SHORTCUT, tell: shortcut::tell },
        View::PLAY,
    ],
    strategy: Some(Opponent::Parity),
    examples: words::EXAMPLES,
    random: random_row,
    read: puzzle::read,
};

fn random_row(random: &mut SplitMix64) -> String {
    let coins: Vec<i64> = (0..6 + random.below(4)).map(|_| 1 + random.below(20) as i64).collect();
    puzzle::written(&coins)
}

/// How the page offers the game.
pub static SHOWCASE: crate::Showcase = puzzles::showcase(&GAME);
