//! What each game for land draws in its own way.

use super::Overlay;
use crate::Gesture;
use crate::games::territory::rules::Plot;
use crate::games::territory::words::Wording;
use crate::scene::{Rect, Scene, Size};

/// A press that moves fewer pixels than this is a tap.
pub const TAP: f32 = 6.0;

/// The board of one position.
pub trait Drawing: Wording {
    /// The room for the board, and for the scoreboard.
    fn layout(&self, size: Size) -> (Rect, Rect);
    /// Draws the board in its room.
    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay);
    /// The move that a gesture on that drawing makes of the overlay's draft, if any is there.
    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot>;
}
