//! All moves at once: each is a mark over its own middle, in a row for its length.

use super::layout::Board;
use crate::games::territory::draw::Overlay;
use crate::games::territory::words::{Wording, moves};
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_text::t;

const MOST_MARKS: usize = 190;
const LOWEST_ROW: f32 = 7.0;

pub fn draw(board: &Board, scene: &mut Scene, overlay: &Overlay) {
    let land: &dyn Wording = board.segment;
    let (heading, room) = board.sky.split_top(20.0, 2.0);
    let moves = overlay.marked_moves(land);
    let best = moves.iter().fold(i32::MIN, |best, &(_, value)| best.max(value));
    let longest = moves.iter().fold(0, |longest, (plot, _)| plot.size.max(longest));
    // Where not all fit, the longer leases stay, as they are the likelier moves.
    let count_from = |size| moves.iter().filter(|(plot, _)| plot.size >= size).count();
    let mut shortest = longest.saturating_sub((room.height / LOWEST_ROW) as u32) + 1;
    while shortest < longest && count_from(shortest) > MOST_MARKS {
        shortest += 1;
    }
    let is_complete = count_from(shortest).min(MOST_MARKS) == moves.len();
    let legend =
        if is_complete { t!("lava-label-all-leads") } else { t!("lava-label-longest-leads") };
    let mut legend = overlay.legend(legend).unwrap_or_default();
    let pitch =
        ((room.height - 4.0) / (longest + 1).saturating_sub(shortest).max(1) as f32).min(30.0);
    for &(plot, value) in moves.iter().filter(|(plot, _)| plot.size >= shortest).take(MOST_MARKS) {
        let rise = 4.0 + ((plot.size - shortest) as f32 + 0.5) * pitch;
        let center = board.part(room, plot).at(0.5, 1.0).shifted(0.0, -rise);
        let area = Rect::around(center, (board.scale() - 2.0).clamp(2.0, 56.0), pitch - 2.0);
        let key = Key::new("option").at(plot.x as usize).at(plot.size as usize);
        let label = moves::option(land, plot, value);
        let mut look = Chip::PLAIN;
        if value == best {
            look = Chip { ink: Color::Surface, ..Chip::marked(Color::Good, Color::Good) };
        }
        if overlay.draft == Some(plot) {
            look = Chip::FOCUS;
            legend.clone_from(&label);
        }
        scene.chip(key, area, &land.signed(value), 14.0, look);
        if overlay.playable {
            scene.target(TargetKind::Choose, land.write(plot), area, label);
        }
    }
    let font = Font::new(board.font.size);
    scene.label_in(Key::new("legend"), heading.inset(-8.0, 0.0), &legend, font).fill(Color::Muted);
}
