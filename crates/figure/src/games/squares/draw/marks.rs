//! All moves at once: each is a mark in the cell of its top left corner.

use super::layout::Board;
use crate::games::territory::draw::Overlay;
use crate::games::territory::draw::marks::{self, Mark};
use crate::games::territory::rules::Plot;
use crate::scene::{Point, Rect};

/// The marks, in board order.
///
/// The squares of one corner share its cell: larger sides go down the diagonal.
pub fn place(board: &Board, overlay: &Overlay) -> Vec<Mark> {
    let moves = marks::chosen(board.rectangle, overlay, &mut |_| true);
    let sizes = || moves.iter().map(|(plot, _)| plot.size);
    let (least, most) = (sizes().min().unwrap_or(1), sizes().max().unwrap_or(1));
    let pitch = board.cell / (most - least + 1) as f32;
    let mark = |&(plot, value): &(Plot, i32)| {
        let along = pitch * (plot.size - least) as f32;
        let corner = board.corner(plot.x, plot.y).shifted(along, along);
        Mark { plot, value, area: Rect::new(corner.x, corner.y, pitch, pitch) }
    };
    moves.iter().map(mark).collect()
}

/// The move of the mark that is nearest to `point`, among those in its cell.
pub fn move_at(board: &Board, overlay: &Overlay, point: Point) -> Option<Plot> {
    let distance =
        |mark: &Mark| (mark.area.center().x - point.x).hypot(mark.area.center().y - point.y);
    let in_cell = place(board, overlay).into_iter().filter(|mark| {
        let Plot { x, y, .. } = mark.plot;
        Rect::between(board.corner(x, y), board.corner(x + 1, y + 1)).contains(point)
    });
    in_cell.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|mark| mark.plot)
}
