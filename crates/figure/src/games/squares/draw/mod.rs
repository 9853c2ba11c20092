//! The rectangle with its squares, and the square that pointer or keys place on it.

mod board;
mod draft;
mod layout;

use super::rules::Rectangle;
use crate::Gesture;
use crate::games::territory::draw::{Drawing, Overlay};
use crate::games::territory::rules::Plot;
use crate::scene::{Rect, Scene, Size};
use layout::Board;

impl Drawing for Rectangle {
    fn layout(&self, size: Size) -> (Rect, Rect) {
        layout::rooms(self, size)
    }

    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay) {
        Board::new(self, room).draw(scene, overlay);
    }

    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&Board::new(self, room), overlay, gesture)
    }
}
