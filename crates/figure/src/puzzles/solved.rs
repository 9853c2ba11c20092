//! The puzzles that someone has won, and which to offer them next.

use super::puzzle::{Day, Place, Puzzle};
use crate::{SHOWCASES, Showcase};
use std::collections::BTreeSet;

/// The puzzles that have been won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved(BTreeSet<String>);

impl Solved {
    /// Adds those of a text that [`write`](Self::write) gave. Any other line matches no puzzle.
    pub fn merge(&mut self, text: &str) {
        self.0.extend(text.lines().map(str::to_owned));
    }

    /// The text to store.
    pub fn write(&self) -> String {
        self.0.iter().flat_map(|id| [id, "\n"]).collect()
    }

    /// Notes a win.
    pub fn add(&mut self, puzzle: &Puzzle) {
        self.0.insert(puzzle.id());
    }

    /// Whether `puzzle` has been won.
    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&puzzle.id())
    }

    /// The lowest puzzle of a game's ladder that is still to win.
    pub fn first_open(&self, showcase: &'static Showcase) -> Option<Puzzle> {
        Puzzle::ladder(showcase).find(|puzzle| !self.has(puzzle))
    }

    /// What to offer once `won` is won: the rung above it, or else an open puzzle of its own game,
    /// of another, or of `today`.
    pub fn next_after(&self, won: &Puzzle, today: Day) -> Option<Puzzle> {
        let above = match won.place() {
            Place::Ladder(number) => Puzzle::ladder(won.showcase()).nth(number),
            _ => None,
        };
        let games = [won.showcase()].into_iter().chain(SHOWCASES.iter().copied());
        let daily = std::iter::once_with(|| Puzzle::daily(today));
        let mut others = games.flat_map(Puzzle::ladder).chain(daily);
        above.or_else(|| others.find(|other| !self.has(other) && other.path() != won.path()))
    }
}
