//! All moves at once: each is a mark over its own middle, in a row for its length.

use super::layout::Board;
use crate::games::territory::draw::marks::{self, Mark};
use crate::games::territory::draw::{Overlay, text};
use crate::games::territory::rules::Plot;
use crate::games::territory::words::Wording;
use crate::scene::{Color, Font, Key, Rect, Scene};
use perfect_play_text::t;

const LOWEST_ROW: f32 = 9.0;
const HIGHEST_ROW: f32 = 34.0;

pub fn draw(scene: &mut Scene, board: &Board, overlay: &Overlay) {
    let (heading, room) = board.sky.split_top(18.0, 0.0);
    let marks = place(board, room.inset(0.0, 2.0), overlay);
    let lead_fits = |font: Font| {
        marks.iter().all(|mark| {
            let width = font.width(&board.segment.signed(mark.value));
            width + 4.0 <= mark.area.width && font.size + 3.0 <= mark.area.height
        })
    };
    let font =
        [15.0, 12.0].map(|size| Font::new(size).bold()).into_iter().find(|&font| lead_fits(font));
    marks.iter().for_each(|mark| mark.draw(scene, board.segment, overlay, font));
    let meaning = if font.is_some() { t!("lava-label-leads") } else { t!("lava-label-ticks") };
    let legend = marks::legend(board.segment, overlay, &marks, meaning).unwrap_or_default();
    text::line(scene, Key::new("legend"), heading, &legend, board.font).fill(Color::Muted);
}

/// The marks that fit in `room`, in board order.
fn place(board: &Board, room: Rect, overlay: &Overlay) -> Vec<Mark> {
    // Each length has a row.
    let (mut sizes, most_rows) = (Vec::new(), (room.height / LOWEST_ROW).max(1.0) as usize);
    let moves = marks::chosen(board.segment, overlay, &mut |plot| {
        if sizes.len() < most_rows && !sizes.contains(&plot.size) {
            sizes.push(plot.size);
        }
        sizes.contains(&plot.size)
    });
    let pitch = (room.height / sizes.len() as f32).clamp(2.0, HIGHEST_ROW);
    let mark = |(plot, value): (Plot, i32)| {
        let rise = (sizes.iter().filter(|&&size| size < plot.size).count() as f32 + 0.5) * pitch;
        let center = board.part(room, plot).at(0.5, 1.0).shifted(0.0, -rise);
        Mark { plot, value, area: Rect::around(center, board.scale().clamp(2.0, 58.0), pitch) }
    };
    moves.into_iter().map(mark).collect()
}
