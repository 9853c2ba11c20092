//! Nim. Two players alternately take any number of coins from one pile, and whoever takes the last
//! coin wins.

mod draw;
mod puzzles;
mod rules;
mod steps;
mod views;
mod words;

use crate::games::impartial::views::MAP;
use crate::{Example, Field, Game, Showcase, View, contest};
use perfect_play_text::labels;
pub use rules::take::read_take_set;

/// Nim, with misère play, a limit on a move and take-away sets as variants.
pub static GAME: Game = Game {
    name: "nim",
    title: labels::NIM_TITLE,
    credit: labels::NIM_CREDIT,
    lesson: "nim",
    file_tool: Some(contest::PILE_FILE),
    fields: &[
        Field::text("piles", labels::NIM_PILES, labels::NIM_PILES_HINT),
        Field::choice(
            "rule",
            labels::NIM_RULE,
            &[("normal", labels::NIM_RULE_NORMAL), ("misere", labels::NIM_RULE_MISERE)],
        ),
        Field::text("max", labels::NIM_MAX, labels::NIM_MAX_HINT).replacing(&["take"]),
        Field::text("take", labels::TAKE_FIELD, labels::TAKE_FIELD_HINT).replacing(&["max"]),
        Field::choice(
            "base",
            labels::NIM_BASE,
            &[("2", labels::NIM_BASE_TWO), ("3", labels::NIM_BASE_THREE)],
        )
        .keeping_moves(),
        crate::code::FIELD,
    ],
    views: &[
        View { name: "pairing", label: labels::NIM_VIEW_PAIRING, tell: views::pairing::tell },
        View::PLAY,
        View { name: MAP, label: labels::MAP_VIEW, tell: views::map::tell },
        View { name: views::GRUNDY, label: labels::GRUNDY_VIEW, tell: views::grundy::tell },
    ],
    strategy: None,
    examples: &[
        example(labels::NIM_EXAMPLE_DEFAULT, "nim?piles=8,6,3"),
        example(labels::NIM_EXAMPLE_ONE_PILE, "nim?piles=7"),
        example(labels::NIM_EXAMPLE_COPY, "nim?piles=5,5"),
        example(labels::NIM_EXAMPLE_PAIRED, "nim?piles=5,6,3"),
        example(labels::NIM_EXAMPLE_ONE_COIN, "nim?piles=9,6,4,10"),
        example(labels::NIM_EXAMPLE_WHOLE_PILE, "nim?piles=9,6,3,10"),
        example(labels::NIM_EXAMPLE_THREE_WINS, "nim?piles=7,11,13"),
        example(labels::NIM_EXAMPLE_MISERE, "nim?piles=3,4,5&rule=misere"),
        example(labels::NIM_EXAMPLE_MISERE_END, "nim?piles=1,1,4&rule=misere"),
        example(labels::NIM_EXAMPLE_MAX, "nim?piles=9,6,4&max=3"),
        example(labels::NIM_EXAMPLE_21, "nim?piles=21&rule=misere&max=3&view=map&side=2"),
        example(labels::NIM_EXAMPLE_TAKE, "nim?piles=12&take=1,3,4&view=grundy"),
        example(labels::NIM_EXAMPLE_TAKE_PILES, "nim?piles=5,6,9&take=1,3,4"),
        example(labels::NIM_EXAMPLE_SQUARES, "nim?piles=29,13&take=squares"),
        example(labels::NIM_EXAMPLE_THREES, "nim?piles=8,6,3&base=3"),
        example(labels::NIM_EXAMPLE_HUGE, "nim?piles=1000,2026,1500"),
    ],
    random: puzzles::random_piles,
    read: |keys| Ok(Box::new(rules::keys::read(keys)?)),
};

/// How the page offers the game.
pub static SHOWCASE: Showcase = puzzles::showcase(&GAME);

const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}
