//! The rectangle with its squares, and the square that pointer or keys place on it.

mod board;
mod draft;
mod layout;
mod marks;

use super::rules::Rectangle;
use crate::Gesture;
use crate::games::territory::draw::{Drawing, Overlay, Rooms};
use crate::games::territory::rules::Plot;
use crate::scene::{Scene, Size};
use layout::Board;

impl Drawing for Rectangle {
    fn rooms(&self, size: Size) -> Rooms {
        layout::rooms(self, size)
    }

    fn height(&self, width: f32, _marks_all_moves: bool) -> f32 {
        layout::height(self, width)
    }

    fn draw(&self, scene: &mut Scene, overlay: &Overlay) {
        Board::new(self, self.rooms(scene.size).board).draw(scene, overlay);
    }

    fn draft(&self, size: Size, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&Board::new(self, self.rooms(size).board), overlay, gesture)
    }
}
