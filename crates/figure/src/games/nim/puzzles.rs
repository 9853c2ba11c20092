//! The game's card, its ladder of puzzles, and puzzles made at random.

use super::draw;
use super::rules::{Piles, keys::written_piles};
use crate::games::wythoff;
use crate::{Annex, Example, Game, Rung, Showcase};
use perfect_play_solver::SplitMix64;
use perfect_play_solver::nim::{Rules, greedy_move};
use perfect_play_text::labels;

pub const fn showcase(game: &'static Game) -> Showcase {
    Showcase {
        game,
        tab: labels::NIM_TITLE,
        tagline: labels::NIM_TAGLINE,
        emblem: draw::emblem,
        ladder: LADDER,
        daily,
        annex: Some(OTHER_RULES),
    }
}

const OTHER_RULES: Annex = Annex {
    title: labels::NIM_OTHER_RULES,
    games: &[&wythoff::GAME],
    views: &[],
    entries: &[
        Example { title: labels::NIM_EXAMPLE_DISCOVER, figure: "nim?piles=8,8&view=map&help=ask" },
        Example {
            title: labels::NIM_EXAMPLE_21,
            figure: "nim?piles=21&rule=misere&max=3&view=map&side=2",
        },
        Example { title: labels::NIM_EXAMPLE_TAKE, figure: "nim?piles=12&take=1,3,4&view=grundy" },
        Example { title: labels::NIM_EXAMPLE_SQUARES, figure: "nim?piles=29,13&take=squares" },
        Example { title: labels::NIM_EXAMPLE_WYTHOFF, figure: "wythoff?piles=12,9" },
    ],
};

const LADDER: &[Rung] = &[
    rung(labels::NIM_RUNG_ONE, labels::NIM_IDEA_ONE, "nim?piles=5"),
    choice(labels::NIM_RUNG_TWINS, labels::NIM_IDEA_TWINS, "nim?piles=4,4"),
    rung(labels::NIM_RUNG_TWO, labels::NIM_IDEA_TWO, "nim?piles=6,3"),
    rung(labels::NIM_RUNG_THREE, labels::NIM_IDEA_THREE, "nim?piles=5,2,5"),
    rung(labels::NIM_RUNG_SMALL, labels::NIM_IDEA_SMALL, "nim?piles=1,2,6"),
    choice(labels::NIM_RUNG_HIDDEN, labels::NIM_IDEA_HIDDEN, "nim?piles=1,4,5"),
    rung(labels::NIM_RUNG_LONE, labels::NIM_IDEA_LONE, "nim?piles=3,4,5"),
    rung(labels::NIM_RUNG_BACK, labels::NIM_IDEA_BACK, "nim?piles=8,6,3"),
    rung(labels::NIM_RUNG_FOUR, labels::NIM_IDEA_FOUR, "nim?piles=9,6,4,10"),
    rung(labels::NIM_RUNG_MISERE, labels::NIM_IDEA_MISERE, "nim?piles=1,1,4&rule=misere"),
    choice(labels::NIM_RUNG_MAX, labels::NIM_IDEA_MAX, "nim?piles=22&rule=misere&max=3"),
    choice(labels::NIM_RUNG_LAST, labels::NIM_IDEA_LAST, "nim?piles=6,9,12,7,10"),
    rung(labels::NIM_RUNG_TAKE, labels::NIM_IDEA_TAKE, "nim?piles=15&take=1,3,4"),
    choice(labels::NIM_RUNG_STUCK, labels::NIM_IDEA_STUCK, "nim?piles=17&take=2,3"),
    rung(labels::NIM_RUNG_GRUNDY, labels::NIM_IDEA_GRUNDY, "nim?piles=5,11&take=1,3,4"),
    rung(labels::NIM_RUNG_NUMBERS, labels::NIM_IDEA_NUMBERS, "nim?piles=5,6,9&take=1,3,4"),
    rung(labels::NIM_RUNG_SQUARES, labels::NIM_IDEA_SQUARES, "nim?piles=13&take=squares"),
    choice(
        labels::NIM_RUNG_MORE_SQUARES,
        labels::NIM_IDEA_MORE_SQUARES,
        "nim?piles=34&take=squares",
    ),
    rung(labels::NIM_RUNG_QUEEN, labels::NIM_IDEA_QUEEN, "wythoff?piles=5,4"),
    rung(labels::NIM_RUNG_DIAGONAL, labels::NIM_IDEA_DIAGONAL, "wythoff?piles=12,9"),
    choice(labels::NIM_RUNG_GOLDEN, labels::NIM_IDEA_GOLDEN, "wythoff?piles=13,8"),
];

const fn rung(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { title, idea, figure, asks_who_starts: false }
}

/// A rung on which the person chooses who starts.
const fn choice(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { asks_who_starts: true, ..rung(title, idea, figure) }
}

/// Three or four piles of 1 to 12 coins.
pub fn random_piles(random: &mut SplitMix64) -> String {
    let count = 3 + random.below(2);
    written_piles(&draw_piles(random, count, 12))
}

/// Three to five piles that the mover can win, but not by taking the tallest.
fn daily(random: &mut SplitMix64) -> String {
    let count = 3 + random.below(3);
    loop {
        let coins = draw_piles(random, count, 9);
        if Piles::new(coins.clone(), Rules::default()).is_ok_and(|piles| punishes_greed(&piles)) {
            return format!("nim?piles={}", written_piles(&coins));
        }
    }
}

fn punishes_greed(piles: &Piles) -> bool {
    piles.mover_wins()
        && greedy_move(piles).is_some_and(|most| !piles.winning_moves().contains(&most))
}

fn draw_piles(random: &mut SplitMix64, count: u64, tallest: u64) -> Vec<u64> {
    (0..count).map(|_| 1 + random.below(tallest)).collect()
}
