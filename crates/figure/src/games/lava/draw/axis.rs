//! The stakes under the ground, with as many numbers as fit.

use super::layout::Board;
use crate::games::territory::rules::Land;
use crate::games::territory::words::Wording;
use crate::scene::{Color, Key, Point, Scene};

pub fn draw(scene: &mut Scene, board: &Board) {
    let (segment, y) = (board.segment, board.ground.bottom());
    let (length, grid) = (segment.extent(), segment.grid());
    // The shortest round distance that is on the grid and at least so many pixels, in cells.
    let round = |pixels: &dyn Fn(u32) -> f32| {
        let metres = (0..21).map(|at| [1, 2, 5][at % 3] * 10u32.pow(at as u32 / 3));
        let mut cells = metres.filter(|metres| metres % grid == 0).map(|metres| metres / grid);
        cells.find(|&cells| cells as f32 * board.scale() >= pixels(cells)).unwrap_or(length)
    };
    let widest =
        |cells| board.font.width(&segment.number((length - length % cells + cells) as i32));
    let whole_km = segment.0.cells_per_km();
    let labelled = round(&|cells| {
        let room = widest(cells).max(board.font.width(&segment.number(length as i32))) + 8.0;
        if cells < whole_km { 3.0 * board.font.size + room } else { room }
    });
    let minor = if board.scale() >= 5.0 { 1 } else { labelled };
    let end_label = board.font.width(&segment.number(length as i32)) + widest(labelled) / 2.0;
    let mut comb = Vec::new();
    for stake in (0..length).step_by(minor as usize).chain([length]) {
        let at = Point::new(board.x(stake), y);
        let is_major = stake % labelled == 0 || stake == length;
        comb.extend([at, at.shifted(0.0, if is_major { 7.0 } else { 4.0 }), at]);
        if stake == length || (is_major && board.x(length) - at.x > end_label) {
            let (key, label) = (Key::new("stake").at(stake as usize), segment.number(stake as i32));
            let x = at.x.min(scene.size.width - board.font.width(&label) / 2.0 - 1.0);
            scene.text(key, Point::new(x, y + 17.0), &label, board.font).fill(Color::Muted);
        }
    }
    scene.line(Key::new("axis"), &comb).stroke(Color::Muted, 1.2);
}
