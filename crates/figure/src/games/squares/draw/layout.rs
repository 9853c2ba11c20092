//! Where the rectangle and the scoreboard are.

use crate::games::squares::rules::Rectangle;
use crate::games::territory::draw::Rooms;
use crate::games::territory::draw::scoreboard::{self, NOTES, ROW};
use crate::games::territory::rules::Plot;
use crate::scene::{Point, Rect, Size};

/// The room for the coordinates, left of the rectangle and above it.
const MARGIN: f32 = 20.0;
/// Under the rectangle: the edge of the slab that it is, and a legend.
pub const EDGE: f32 = 10.0;
pub const LEGEND: f32 = 18.0;
const LARGEST_CELL: f32 = 110.0;

pub fn height(rectangle: &Rectangle, width: f32) -> f32 {
    let (position, size) = (&rectangle.0, Size::new(width, 0.0));
    let cell = ((size.content().width - 2.0 * MARGIN) / position.width() as f32).min(60.0);
    let board =
        (cell * position.height() as f32).clamp(60.0, 380.0) + MARGIN + EDGE + LEGEND + 16.0;
    if size.is_narrow() {
        board + NOTES + scoreboard::height(size.content().width, position.players())
    } else {
        board.max(4.0 * NOTES + ROW * position.players().max(4) as f32)
    }
}

/// The notes and the totals stand over and under the board, or beside it if that makes it larger.
pub fn rooms(rectangle: &Rectangle, size: Size) -> Rooms {
    let (content, players) = (size.content(), rectangle.0.players());
    let (notes, rest) = content.split_top(NOTES, 0.0);
    let (board, scores) =
        rest.split_top(rest.height - scoreboard::height(rest.width, players), 0.0);
    let panel = (content.width * 0.3).clamp(250.0, 340.0);
    let left = Rect { width: content.width - panel - 16.0, ..content };
    let beside = Board::new(rectangle, left);
    if size.is_narrow() || Board::new(rectangle, board).cell > beside.cell {
        return Rooms { notes, board, scores };
    }
    // The two stand together in the middle, however narrow the board is.
    let width = (beside.area.width + 2.0 * MARGIN).max(300.0).min(left.width);
    let gap = (16.0 + (left.width - width) / 3.0).min(56.0);
    let both = Rect::around(content.center(), width + gap + panel, content.height);
    let (board, side) = both.split_left(width, gap);
    let height = (3.0 * NOTES + 1.5 * ROW * players as f32).min(side.height);
    let (notes, scores) = Rect::around(side.center(), panel, height).split_top(3.0 * NOTES, 0.0);
    Rooms { notes, board, scores }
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
        let inner = Rect::between(
            room.at(0.0, 0.0).shifted(MARGIN, MARGIN),
            room.at(1.0, 1.0).shifted(-MARGIN, -EDGE - LEGEND),
        );
        let cell = (inner.width / width).min(inner.height / height).min(LARGEST_CELL);
        Self {
            rectangle,
            room,
            area: Rect::around(inner.center(), cell * width, cell * height),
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
