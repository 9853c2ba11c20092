//! The strip of lava in cross-section, and the lease that pointer or keys draw on it.

mod board;
mod draft;
mod layout;
mod options;

use super::rules::Segment;
use crate::Gesture;
use crate::games::territory::draw::{Drawing, Overlay};
use crate::games::territory::rules::{Land, Plot};
use crate::scene::{Rect, Scene, Size};
use layout::Board;

impl Drawing for Segment {
    fn layout(&self, size: Size) -> (Rect, Rect) {
        layout::rooms(size, self.players())
    }

    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay) {
        Board::new(self, room, overlay).draw(scene, overlay);
    }

    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&Board::new(self, room, overlay), overlay, gesture).map(Plot::from)
    }
}
