//! Where the parts of the cross-section are. From the top: sky, leases, ground and axis.

use crate::games::lava::rules::Segment;
use crate::games::territory::draw::scoreboard::{self, NOTES};
use crate::games::territory::draw::{Overlay, Rooms};
use crate::games::territory::rules::{Land, Plot};
use crate::scene::{Font, Point, Rect, Size};

const AXIS: f32 = 26.0;
/// A picture that is lower than this is a bare strip, with no sky and no land beyond its ends.
const LOWEST_WITH_SCENERY: f32 = 290.0;
/// The extra height for the marks of all moves.
const MARKS: f32 = 110.0;

pub fn height(width: f32, players: usize, marks_all_moves: bool) -> f32 {
    let board = (0.31 * width).clamp(200.0, 380.0);
    let scores = scoreboard::height(width - 2.0 * margin(width), players);
    board + scores + 14.0 + if marks_all_moves { MARKS } else { 0.0 }
}

/// The room at each end of the strip.
fn margin(width: f32) -> f32 {
    ((width - 560.0) / 9.0).clamp(10.0, 72.0)
}

pub fn rooms(size: Size, players: usize) -> Rooms {
    let tallest = (0.9 * size.width).clamp(400.0, 620.0);
    let room = size.frame().inset(margin(size.width), ((size.height - tallest) / 2.0).max(4.0));
    let air = ((room.height - 250.0) / 14.0).clamp(0.0, 12.0);
    let (notes, room) = room.split_top(NOTES + air, 0.0);
    let scores = scoreboard::height(room.width, players) + air;
    let (board, scores) = room.split_top(room.height - scores - 2.0, 2.0);
    Rooms { notes, board, scores }
}

pub struct Board<'a> {
    pub segment: &'a Segment,
    pub sky: Rect,
    /// The band in which leases stand on the ground.
    pub surface: Rect,
    pub ground: Rect,
    pub has_scenery: bool,
    pub font: Font,
}

impl<'a> Board<'a> {
    pub fn new(segment: &'a Segment, size: Size, overlay: &Overlay) -> Self {
        let room = rooms(size, segment.players()).board;
        let height = room.height - AXIS;
        let lease = (0.15 * height).clamp(24.0, 40.0);
        let sky_share = match overlay.all_moves {
            Some(_) => 0.72,
            None if segment.allows_mirror() => 0.44,
            None => 0.34,
        };
        let (sky, below) = Rect { height, ..room }.split_top((height - lease) * sky_share, 0.0);
        // A lease is bedded a little way into the ground.
        let (surface, ground) = below.split_top(lease, -3.0);
        let has_scenery =
            size.height >= LOWEST_WITH_SCENERY && !overlay.on_paper && overlay.all_moves.is_none();
        Self {
            segment,
            sky,
            surface,
            ground,
            has_scenery,
            font: Font::new((room.width / 44.0).min(15.0)),
        }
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
