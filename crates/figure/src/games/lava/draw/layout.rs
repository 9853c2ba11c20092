//! Where the parts of the cross-section are.

use crate::games::lava::rules::Segment;
use crate::games::territory::draw::Overlay;
use crate::games::territory::draw::scoreboard::scoreboard_height;
use crate::games::territory::rules::{Land, Plot};
use crate::scene::{Font, Point, Rect, Size};

const AXIS_HEIGHT: f32 = 28.0;

/// The room for the board, over that for the scoreboard.
pub fn rooms(size: Size, players: usize) -> (Rect, Rect) {
    let (content, scores) = (size.content(), scoreboard_height(size, players));
    let margin = (content.width - 592.0).clamp(0.0, 640.0) / 14.0;
    let room = content.inset(margin, (content.height - 540.0).max(0.0) / 2.0);
    room.split_top(room.height - scores - 6.0, 6.0)
}

/// Where the parts of the cross-section are.
pub struct Board<'a> {
    pub segment: &'a Segment,
    pub sky: Rect,
    pub surface: Rect,
    pub ground: Rect,
    pub font: Font,
}

impl<'a> Board<'a> {
    pub fn new(segment: &'a Segment, room: Rect, overlay: &Overlay) -> Self {
        let room = room.inset(8.0, 0.0);
        let height = room.height - AXIS_HEIGHT;
        let sky_share = match overlay.all_moves {
            Some(_) => 0.66,
            None if segment.allows_mirror() => 0.44,
            None => 0.22,
        };
        let (sky, below) = Rect { height, ..room }.split_top(height * sky_share, 0.0);
        let (surface, ground) = below.split_top((height * 0.15).clamp(30.0, 46.0), 0.0);
        Self { segment, sky, surface, ground, font: Font::new((room.width / 48.0).min(15.0)) }
    }

    /// Pixels a cell.
    pub fn scale(&self) -> f32 {
        self.ground.width / self.segment.extent() as f32
    }

    /// How many cells from the left end a point is.
    pub fn cells_at(&self, point: Point) -> f32 {
        (point.x - self.ground.x) / self.scale()
    }

    pub fn x(&self, stake: u32) -> f32 {
        self.ground.x + stake as f32 * self.scale()
    }

    /// The stretch of `layer` that a plot covers, never too thin to see.
    pub fn part(&self, layer: Rect, plot: Plot) -> Rect {
        let width = plot.size as f32 * self.scale();
        let area = Rect { x: self.x(plot.x), width, ..layer };
        area.inset(((width - 2.0) / 2.0).min(0.75), 0.0)
    }
}
