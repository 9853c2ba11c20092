//! What each game for land puts in its own words.

use crate::games::territory::rules::{Land, Plot};
use crate::{Offer, Sentence};

/// The words for one position.
pub trait Wording: Land {
    /// A plot as sentences name it.
    fn name(&self, plot: Plot) -> String;
    /// An amount of land, without its unit.
    fn number(&self, cells: i32) -> String;
    /// An amount of land, with its unit.
    fn amount(&self, cells: i32) -> String;

    /// The rules, with all that a worksheet needs.
    fn rules(&self) -> Sentence;
    /// What the mover may take, and how.
    fn how_to_move(&self) -> Sentence;
    /// What `turn` allows, as a label.
    fn allowance(&self, turn: u32) -> String;
    /// Why the game is over, if land is still free.
    fn why_over(&self) -> Sentence;
    /// What a verdict holds for.
    fn scope(&self) -> Sentence;
    /// What is proved of this game with no grid, where that overturns its `values` at the start.
    fn without_grid(&self, values: &[i32]) -> Option<Sentence>;
    /// The land and what is free, for those who cannot see it.
    fn board(&self) -> Sentence;
    /// The board's accessible name, with its keys.
    fn controls(&self) -> String;
    /// Why a press took nothing.
    fn no_room(&self) -> Sentence;

    fn rule_of_thumb(&self) -> Sentence;
    /// A first hint, where the mirror move is the one to find.
    fn mirror_idea(&self) -> Sentence;
    /// A first hint elsewhere.
    fn idea(&self) -> Sentence;
    /// Why `better` beats `played`, other than by its size.
    fn compare(&self, played: Plot, better: Plot) -> Sentence;

    /// First takes the middle.
    fn takes_middle(&self, middle: Plot) -> Sentence;
    /// What is free beside the middle pairs up.
    fn halves(&self) -> Sentence;
    /// First mirrors the last move with `plot`.
    fn takes_twin(&self, plot: Plot) -> Sentence;
    fn no_middle(&self) -> Sentence;
    /// The nearest puzzle that has a middle to take, for one that has none.
    fn with_a_middle(&self) -> Offer;
    fn ask_middle(&self) -> Sentence;
    /// How to give a move as an answer, such as `example`.
    fn how_to_answer(&self, example: &str) -> Sentence;
    /// Why `plot` is not the first move of the mirror strategy.
    fn not_middle(&self, plot: Plot) -> Sentence;
    /// The task of drawing First's mirror moves.
    fn worksheet(&self) -> Sentence;

    /// A lead with its sign, without the unit.
    fn signed(&self, cells: i32) -> String {
        if cells > 0 { format!("+{}", self.number(cells)) } else { self.number(cells) }
    }

    /// The variant of a message for a search's value, and the amount that goes with it.
    fn worth(&self, value: i32) -> (&'static str, String) {
        let outcome = match (value, self.values_are_leads()) {
            (0, _) => "tie",
            (1.., true) => "win-by",
            (1.., false) => "win",
            (_, true) => "loss-by",
            (_, false) => "no-win",
        };
        (outcome, self.amount(value.abs()))
    }
}
