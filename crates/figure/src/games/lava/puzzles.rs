//! The game's card and its puzzles.

use super::draw::emblem;
use crate::games::squares;
use crate::games::territory::example;
use crate::{Annex, Game, Rung, Showcase};
use perfect_play_solver::SplitMix64;
use perfect_play_solver::lava::{self, Position};
use perfect_play_solver::search::Stage;
use perfect_play_text::labels;

pub const fn showcase(game: &'static Game) -> Showcase {
    Showcase {
        game,
        tab: labels::LAVA_TAB,
        tagline: labels::LAVA_TAGLINE,
        emblem,
        ladder: LADDER,
        daily,
        annex: Some(OPEN_QUESTIONS),
    }
}

const OPEN_QUESTIONS: Annex = Annex {
    title: labels::LAVA_OPEN_QUESTIONS,
    games: &[&squares::GAME],
    views: &["atlas", "crumbs"],
    entries: &[
        example(labels::LAVA_EXAMPLE_LEADS, "lava?length=13&view=atlas"),
        example(labels::LAVA_EXAMPLE_UPSETS, "lava?length=13&grid=1&players=3&view=atlas&step=2"),
        example(labels::LAVA_EXAMPLE_CRUMBS, "lava?length=13&players=3&view=crumbs"),
        example(labels::LAVA_OPEN_SQUARES, "squares?size=7x5&help=ask"),
        example(labels::LAVA_OPEN_HALF_TURNS, "squares?size=7x5&sides=up-to&view=mirror"),
        example(labels::SQUARES_EXAMPLE_ATLAS, "squares?size=7x5&view=atlas"),
    ],
};

const fn rung(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { title, idea, figure, asks_who_starts: false }
}

const fn choice(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { asks_who_starts: true, ..rung(title, idea, figure) }
}

const LADDER: &[Rung] = &[
    rung(labels::LAVA_RUNG_CUT, labels::LAVA_IDEA_CUT, "lava?length=3&grid=1"),
    rung(labels::LAVA_RUNG_FIVE, labels::LAVA_IDEA_FIVE, "lava?length=5&grid=1"),
    rung(labels::LAVA_RUNG_SECOND, labels::LAVA_IDEA_SECOND, "lava?length=7&grid=1&moves=0-1"),
    rung(labels::LAVA_RUNG_REPLY, labels::LAVA_IDEA_REPLY, "lava?length=13&grid=1&moves=6-7,2-4"),
    rung(labels::LAVA_RUNG_WHOLE, labels::LAVA_IDEA_WHOLE, "lava?length=13&grid=1"),
    choice(labels::LAVA_RUNG_WAIT, labels::LAVA_IDEA_WAIT, "lava?length=17&grid=1&moves=8-9"),
    rung(
        labels::LAVA_RUNG_BETTER,
        labels::LAVA_IDEA_BETTER,
        "lava?length=18&grid=1&moves=8-9,9-10,1-2",
    ),
    rung(labels::LAVA_RUNG_HALVES, labels::LAVA_IDEA_HALVES, "lava?length=6"),
    rung(
        labels::LAVA_RUNG_COPYCAT,
        labels::LAVA_IDEA_COPYCAT,
        "lava?length=9&grid=1&moves=0-1,8-9",
    ),
    choice(labels::LAVA_RUNG_GO, labels::LAVA_IDEA_GO, "lava?length=11&grid=1&moves=0-1"),
    rung(labels::LAVA_RUNG_PAIRS, labels::LAVA_IDEA_PAIRS, "lava?length=11&grid=1&moves=0-1,2-4"),
    rung(labels::LAVA_RUNG_LONG, labels::LAVA_IDEA_LONG, "lava?length=25&grid=1"),
];

/// A short strip after one or two random leases, which the mover wins, but not by the greedy move.
fn daily(random: &mut SplitMix64) -> String {
    let puzzle = std::iter::repeat_with(|| opening(random)).flatten().find(greed_throws_away_a_win);
    let puzzle = puzzle.expect("the search only ends with a puzzle");
    let moves = puzzle.leases().iter().map(|lease| format!("{}-{}", lease.from, lease.to));
    format!("lava?length={}&grid=1&moves={}", puzzle.length(), Vec::from_iter(moves).join(","))
}

fn opening(random: &mut SplitMix64) -> Option<Position> {
    let mut position = Position::new(9 + random.below(8) as u32, 1, 2).ok()?;
    for _ in 0..=random.below(2) {
        position.play(lava::random(&position, random)?).ok()?;
    }
    Some(position)
}

fn greed_throws_away_a_win(position: &Position) -> bool {
    let mover_wins = |position: &Position| {
        let mut search = position.search();
        search.finish(Stage::Outcome) && search.winner() == Some(position.mover())
    };
    let mut after_greed = position.clone();
    let is_played = lava::greedy(position).is_some_and(|lease| after_greed.play(lease).is_ok());
    is_played && mover_wins(position) && mover_wins(&after_greed)
}
