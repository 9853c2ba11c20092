//! Burning Coins. Two players alternately take the leftmost or the rightmost coin of a row, and
//! each wants the largest total.

mod draw;
mod puzzles;
mod rules;
mod steps;
mod views;
mod words;

use crate::{Example, Field, Game, Opponent, Showcase, SplitMix64, View};
use perfect_play_text::labels;
use rules::{COLORINGS, LAYOUTS};

/// Burning Coins.
pub static GAME: Game = Game {
    name: "coins",
    title: labels::COINS_TITLE,
    credit: labels::COINS_CREDIT,
    lesson: "coins",
    file_tool: Some("coin-file"),
    fields: &[
        Field::text("row", labels::COINS_ROW, labels::COINS_ROW_HINT).replacing(&["random"]),
        Field::text("random", labels::COINS_RANDOM, labels::COINS_RANDOM_HINT).replacing(&["row"]),
        Field::choice("layout", labels::COINS_LAYOUT, LAYOUT_CHOICES).keeping_moves(),
        Field::choice("color", labels::COINS_COLOR, COLOR_CHOICES).keeping_moves(),
        crate::code::FIELD,
    ],
    views: &[
        View { name: "table", label: labels::COINS_TABLE, tell: views::table },
        View { name: "memo", label: labels::COINS_MEMO, tell: views::memo },
        View { name: "tree", label: labels::COINS_TREE, tell: views::tree },
        View { name: "shortcut", label: labels::COINS_SHORTCUT, tell: views::shortcut },
        View::PLAY,
    ],
    strategy: Some(Opponent::Parity),
    examples: EXAMPLES,
    random: random_row,
    read: |keys| Ok(Box::new(rules::Coins::start(rules::Puzzle::read(keys)?))),
};

/// How the page offers the game.
pub static SHOWCASE: Showcase = puzzles::showcase(&GAME);

const LAYOUT_CHOICES: &[(&str, &str)] =
    &[(LAYOUTS[0], labels::COINS_PYRAMID), (LAYOUTS[1], labels::COINS_GRID)];

const COLOR_CHOICES: &[(&str, &str)] = &[
    (COLORINGS[0], labels::COINS_BY_VALUE),
    (COLORINGS[1], labels::COINS_BY_LEAD),
    (COLORINGS[2], labels::COINS_BY_MOVE),
];

const EXAMPLES: &[Example] = &[
    example(labels::COINS_EXAMPLE_EIGHT, "coins?row=8,15,3,7,10,2,9,4"),
    example(labels::COINS_EXAMPLE_FOUR, "coins?row=8,15,3,7"),
    example(labels::COINS_EXAMPLE_GREED, "coins?row=3,6,4,0,2"),
    example(labels::COINS_EXAMPLE_FIRST_LOSES, "coins?row=1,5,1"),
    example(labels::COINS_EXAMPLE_PARITY, "coins?row=2,1,2,3"),
    example(labels::COINS_EXAMPLE_NEGATIVE, "coins?row=4,-1,0,-7,3,-1"),
    example(labels::COINS_EXAMPLE_GRID, "coins?row=4,7,2,9,5,2&layout=grid"),
    example(labels::COINS_EXAMPLE_TREE, "coins?row=4,7,2,9,5,2&view=tree"),
    example(labels::COINS_EXAMPLE_MEMO, "coins?row=8,15,3,7,10,2,9,4&view=memo"),
    example(labels::COINS_EXAMPLE_SHORTCUT, "coins?row=12,3,9,7,2,6,5,4,8,14&view=shortcut"),
    example(labels::COINS_EXAMPLE_FORTY, "coins?random=40"),
    example(labels::COINS_EXAMPLE_CONTEST, "coins?random=2500"),
    example(labels::COINS_EXAMPLE_MOVES, "coins?random=5000&color=move"),
];

const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}

fn random_row(random: &mut SplitMix64) -> String {
    let coins: Vec<i64> = (0..6 + random.below(4)).map(|_| 1 + random.below(20) as i64).collect();
    rules::written(&coins)
}
