//! Where the rectangle and the scoreboard are.

use crate::games::squares::rules::Rectangle;
use crate::games::territory::draw::scoreboard::scoreboard_height;
use crate::games::territory::rules::Plot;
use crate::scene::{Point, Rect, Size};

/// The room for the coordinates, left of the rectangle and above it, and for a legend below.
pub const MARGIN: f32 = 20.0;
const LARGEST_CELL: f32 = 96.0;

/// The room for the board, and beside or under it that for the scoreboard.
pub fn rooms(rectangle: &Rectangle, size: Size) -> (Rect, Rect) {
    let (content, position) = (size.content(), &rectangle.0);
    let scores = scoreboard_height(size, position.players());
    let (above, below) = content.split_top(content.height - scores - 4.0, 4.0);
    let panel = (content.width * 0.34).clamp(262.0, 400.0);
    let left = content.split_left(content.width - panel - 16.0, 0.0).0;
    let beside = Board::new(rectangle, left);
    if size.is_narrow() || Board::new(rectangle, above).cell > beside.cell {
        return (above, below);
    }
    // The two stand together in the middle, however narrow the board is.
    let width = (beside.area.width + 2.0 * MARGIN).max(300.0).min(left.width);
    let gap = (16.0 + (left.width - width) / 3.0).min(56.0);
    let both = Rect::around(content.center(), width + gap + panel, content.height);
    let (board, scores) = both.split_left(width, gap);
    (board, Rect::around(scores.center(), panel, 96.0 + 34.0 * position.players() as f32))
}

/// Where the rectangle is.
pub struct Board<'a> {
    pub rectangle: &'a Rectangle,
    pub room: Rect,
    pub area: Rect,
    /// Pixels a km.
    pub cell: f32,
}

impl<'a> Board<'a> {
    pub fn new(rectangle: &'a Rectangle, room: Rect) -> Self {
        let (width, height) = (rectangle.0.width() as f32, rectangle.0.height() as f32);
        let inner = room.inset(MARGIN, MARGIN);
        let cell = (inner.width / width).min(inner.height / height).min(LARGEST_CELL);
        Self {
            rectangle,
            room,
            area: Rect::around(room.center(), cell * width, cell * height),
            cell,
        }
    }

    /// A point of the scene in km from the top left corner.
    pub fn km_at(&self, point: Point) -> Point {
        Point::new((point.x - self.area.x) / self.cell, (point.y - self.area.y) / self.cell)
    }

    pub fn corner(&self, x: u32, y: u32) -> Point {
        Point::new(self.area.x + x as f32 * self.cell, self.area.y + y as f32 * self.cell)
    }

    pub fn place(&self, Plot { x, y, size }: Plot) -> Rect {
        let gap = (self.cell / 12.0).min(1.5);
        Rect::between(self.corner(x, y), self.corner(x + size, y + size)).inset(gap, gap)
    }
}
