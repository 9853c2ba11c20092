//! The strip of lava in cross-section, and the lease that pointer or keys draw on it.

mod axis;
mod board;
pub mod crumbs;
mod draft;
mod emblem;
mod layout;
mod marks;
mod scenery;

pub use emblem::emblem;

use super::rules::Segment;
use crate::Gesture;
use crate::games::territory::draw::{Drawing, Overlay, Rooms};
use crate::games::territory::rules::{Land, Plot};
use crate::scene::{Scene, Size};
use layout::Board;

impl Drawing for Segment {
    fn rooms(&self, size: Size) -> Rooms {
        layout::rooms(size, self.players())
    }

    fn height(&self, width: f32, marks_all_moves: bool) -> f32 {
        layout::height(width, self.players(), marks_all_moves)
    }

    fn draw(&self, scene: &mut Scene, overlay: &Overlay) {
        board::draw(scene, &Board::new(self, scene.size, overlay), overlay);
    }

    fn draft(&self, size: Size, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&Board::new(self, size, overlay), overlay, gesture).map(Plot::from)
    }
}
