//! How the page offers a game: its tab, its card on the front door, and its ladder of puzzles.
//!
//! Every name for people here is one of the [`labels`](perfect_play_text::labels).

use crate::Game;
use crate::scene::{Scene, Size};
use perfect_play_solver::SplitMix64;

/// A game with a tab of its own.
#[non_exhaustive]
pub struct Showcase {
    /// The game.
    pub game: &'static Game,
    /// Its name on the tab, in one word.
    pub tab: &'static str,
    /// Why to try it, in two short sentences.
    pub tagline: &'static str,
    /// A small picture of it, for a frame of about 120 by 120.
    pub emblem: fn(Size) -> Scene,
    /// Its puzzles, in the order of its lesson.
    pub ladder: &'static [Rung],
    /// The figure string of a puzzle of the day, which the player to move can win and greed loses.
    pub daily: fn(&mut SplitMix64) -> String,
    /// Figures that its tab keeps in a menu of their own, if it has one.
    pub annex: Option<Annex>,
}

/// One puzzle of a ladder.
#[non_exhaustive]
pub struct Rung {
    /// Its name, in up to four words. It does not give the idea away.
    pub title: &'static str,
    /// The idea that it teaches, said once it is won.
    pub idea: &'static str,
    /// Its figure string: the set-up and any moves so far, with no view, side or help.
    pub figure: &'static str,
    /// Whether the person chooses who moves next. Otherwise they do.
    pub asks_who_starts: bool,
}

/// A menu of figures that go beyond a game's own views.
#[non_exhaustive]
pub struct Annex {
    /// The menu's name.
    pub title: &'static str,
    /// Games that have no tab, and are shown under this one.
    pub games: &'static [&'static Game],
    /// The names of the views that belong in this menu, and not among the view tabs.
    pub views: &'static [&'static str],
    /// The menu's entries.
    pub entries: &'static [crate::Example],
}
