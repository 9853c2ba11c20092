//! What each game for land draws in its own way.

use super::Overlay;
use crate::Gesture;
use crate::games::territory::rules::Plot;
use crate::games::territory::words::Wording;
use crate::scene::{Rect, Scene, Size};

/// A press that moves fewer pixels than this is a tap.
pub const TAP: f32 = 6.0;

/// Where the three parts of a picture are.
#[derive(Clone, Copy)]
pub struct Rooms {
    /// What the turn allows, and what is proved.
    pub notes: Rect,
    pub board: Rect,
    pub scores: Rect,
}

/// The board of one position.
pub trait Drawing: Wording {
    fn rooms(&self, size: Size) -> Rooms;
    /// The height that the whole picture needs at `width`, whatever moves are made.
    fn height(&self, width: f32, marks_all_moves: bool) -> f32;
    /// Draws the board.
    fn draw(&self, scene: &mut Scene, overlay: &Overlay);
    /// The move that a gesture on that drawing makes of the overlay's draft, if any is there.
    fn draft(&self, size: Size, overlay: &Overlay, gesture: Gesture) -> Option<Plot>;
}
