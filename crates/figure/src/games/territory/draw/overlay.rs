//! What a picture shows besides the plots that are taken.

use crate::ViewState;
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::steps::study::Study;
use perfect_play_solver::Player;

/// The default is the bare position.
#[derive(Default)]
pub struct Overlay<'a> {
    /// The mirror line or centre, and which plots mirror which.
    pub mirror: bool,
    /// The free land, picked out.
    pub free_land: bool,
    /// The last plot as one that has only just flipped over.
    pub just_mirrored: bool,
    /// The allowance of the turn just played, and not of the next.
    pub looks_back: bool,
    /// Empty totals and none of First's plots, to fill in on paper.
    pub worksheet: bool,
    /// Pale and plain, for a printer.
    pub on_paper: bool,
    /// Whether a move can be drawn on the board.
    pub playable: bool,
    /// The move being drawn.
    pub draft: Option<Plot>,
    /// The size that a tap takes, if not the largest.
    pub tap_size: Option<u32>,
    /// A move that is pointed out, and that a tap on it takes.
    pub suggested: Option<Plot>,
    /// Whether that is a hint, and not just the mirror move.
    pub suggestion_is_hint: bool,
    /// The index of the move that lost the game, to point at.
    pub losing_move: Option<usize>,
    /// The search whose outcome stands beside the totals.
    pub proof: Option<&'a Study>,
    /// The search whose values mark each legal move.
    pub all_moves: Option<&'a Study>,
}

impl Overlay<'_> {
    pub fn new(land: &dyn Land, state: &ViewState, playable: bool) -> Self {
        let draft = state.focus.as_ref().filter(|_| playable).and_then(|text| land.read(text).ok());
        Self { playable, draft, ..Self::default() }
    }

    /// Whether the move at `index` is drawn.
    pub fn shows(&self, land: &dyn Land, index: usize) -> bool {
        !self.worksheet || land.owner(index) != Player::FIRST
    }

    /// The moves to mark: all with their values or, failing that, the best.
    pub fn marked_moves(&self, land: &dyn Land) -> Vec<(Plot, i32)> {
        let Some(Study { found, .. }) = self.all_moves else { return Vec::new() };
        match found.value(land.mover()) {
            Some(value) if found.moves.is_empty() => {
                found.best.iter().map(|&plot| (plot, value)).collect()
            }
            _ => found.moves.clone(),
        }
    }
}
