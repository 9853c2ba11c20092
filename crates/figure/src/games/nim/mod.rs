//! Nim. Two players alternately take any number of coins from one pile, and whoever takes the last
//! coin wins.

mod draw;
mod pairing;
mod position;
mod puzzles;
mod questions;
mod read;
mod sentences;
mod steps;

use crate::{Example, Field, Game, View};
use perfect_play_solver::SplitMix64;
/// The solver's position: the piles, the rules and whose turn it is.
use perfect_play_solver::nim::Position as Piles;

/// Nim, with misère play and a limit on a move as variants.
pub static GAME: Game = Game {
    name: "nim",
    title: "Nim",
    credit: "After Bill Taylor’s note of 1995; the theory is Charles Bouton’s (1901).",
    lesson: "nim",
    file_tool: None,
    fields: &[
        Field::text("piles", "Piles", "coins in each pile, such as 8 6 3"),
        Field::choice("rule", "Last coin", &[("normal", "Wins"), ("misere", "Loses (misère)")]),
        Field::text("max", "Most coins a move", "no limit"),
        Field::choice("base", "Split into", &[("2", "1, 2, 4, 8…"), ("3", "1, 3, 9, 27…")])
            .keeping_moves(),
    ],
    views: &[View { name: "pairing", label: "Pairing", tell: pairing::tell }, View::PLAY],
    strategy: None,
    examples: &[
        example("8 6 3: one move pairs everything", "nim?piles=8,6,3"),
        example("One pile: take it all", "nim?piles=7"),
        example("Two equal piles: copy your opponent", "nim?piles=5,5"),
        example("5 6 3: all paired, so the mover loses", "nim?piles=5,6,3"),
        example("9 6 4 10: a single coin wins", "nim?piles=9,6,4,10"),
        example("9 6 3 10: a whole pile must go", "nim?piles=9,6,3,10"),
        example("7 11 13: three winning moves", "nim?piles=7,11,13"),
        example("Misère: the same until the very end", "nim?piles=3,4,5&rule=misere"),
        example("Misère: leave an odd number of 1s", "nim?piles=1,1,4&rule=misere"),
        example("At most 3 a move: pair the remainders", "nim?piles=9,6,4&max=3"),
        example("The 21 game: go second", "nim?piles=21&rule=misere&max=3"),
        example("Why not split into threes?", "nim?piles=8,6,3&base=3"),
        example("Huge piles: the same idea", "nim?piles=1000,2026,1500"),
    ],
    random: random_piles,
    read: read::start,
};

const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}

/// Three or four piles of 1 to 12 coins.
fn random_piles(random: &mut SplitMix64) -> String {
    let piles: Vec<u64> = (0..3 + random.below(2)).map(|_| 1 + random.below(12)).collect();
    read::written_piles(&piles)
}

/// How the page offers the game.
pub static SHOWCASE: crate::Showcase = puzzles::showcase(&GAME);
