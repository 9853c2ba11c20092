//! Wythoff's game. There are two piles. A move takes any number of coins from one, or the same number
//! from both, and whoever takes the last coin wins. It is also a queen that moves towards a corner.

mod draw;
mod rules;
mod views;
mod words;

use crate::games::impartial::views::MAP;
use crate::{Example, Field, Game, View};
use perfect_play_text::labels;

/// The game.
pub static GAME: Game = Game {
    name: "wythoff",
    title: labels::WYTHOFF_TITLE,
    credit: labels::WYTHOFF_CREDIT,
    lesson: "rules",
    file_tool: None,
    fields: &[Field::text("piles", labels::NIM_PILES, labels::WYTHOFF_PILES_HINT)],
    views: &[View { name: MAP, label: labels::MAP_VIEW, tell: views::map }, View::PLAY],
    strategy: None,
    examples: &[
        Example { title: labels::WYTHOFF_EXAMPLE_DEFAULT, figure: "wythoff?piles=12,9" },
        Example {
            title: labels::WYTHOFF_EXAMPLE_QUEEN,
            figure: "wythoff?piles=7,6&view=play&help=ask",
        },
        Example { title: labels::WYTHOFF_EXAMPLE_LOST, figure: "wythoff?piles=7,4&view=play" },
        Example { title: labels::WYTHOFF_EXAMPLE_LINES, figure: "wythoff?piles=30,30" },
        Example {
            title: labels::WYTHOFF_EXAMPLE_HUGE,
            figure: "wythoff?piles=1000000,1618000&view=play",
        },
    ],
    random: |random| format!("{},{}", 6 + random.below(9), 4 + random.below(8)),
    read: |keys| Ok(Box::new(rules::Queen::read(keys)?)),
};
