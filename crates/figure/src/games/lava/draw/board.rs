//! The strip in cross-section: leases on the surface, their rigs, and the mirror in the sky.

use super::layout::Board;
use super::{axis, marks, scenery};
use crate::games::territory::draw::Overlay;
use crate::games::territory::draw::claims::plot_key;
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::words::Wording;
use crate::scene::{Color, Entrance, Font, Key, Point, Rect, Scene};
use perfect_play_text::t;

const MOST_ARCS: usize = 12;
/// A field with more leases than this is too crowded for rigs.
const MOST_RIGS: usize = 24;
const SHORTEST_RIG: f32 = 14.0;
const MOST_GAPS_OUTLINED: usize = 60;

pub fn draw(scene: &mut Scene, board: &Board, overlay: &Overlay) {
    let (segment, ground) = (board.segment, board.ground);
    if board.has_scenery {
        let horizon = Point::new(scene.size.width, ground.y);
        scenery::draw_sky(scene, Rect::between(Point::new(0.0, board.sky.y - 20.0), horizon));
        scenery::draw_surroundings(scene, ground);
    }
    let start = scene.shapes.len();
    scenery::draw_ground(scene, ground);
    // On paper the ground is pale, to be written on.
    scene.since(start).opacity(if overlay.on_paper { 0.3 } else { 1.0 });
    axis::draw(scene, board);

    let (length, pixels) = (segment.extent(), segment.extent().min(1000));
    let cover =
        |plot: Plot| [plot.x * pixels / length, 0, (plot.x + plot.size) * pixels / length, 1];
    let shown = overlay.plots(scene, segment, board.surface, (pixels, 1), &cover);
    shown.iter().for_each(|&index| draw_works(scene, board, overlay, index));
    if overlay.free_land || overlay.playable || segment.made() == 0 {
        draw_gaps(scene, board, overlay);
    }
    if overlay.all_moves.is_some() {
        marks::draw(scene, board, overlay);
    } else if overlay.mirror {
        draw_mirror(scene, board, overlay);
    }
    overlay.draw_claims(scene, segment, &shown, &|plot| board.part(board.surface, plot));
    if let Some(plot) = overlay.draft {
        draw_draft(scene, board, overlay, plot);
    }
}

/// The height of a rig on a wide lease. It is 0 where there are no rigs.
fn rig_height(board: &Board, overlay: &Overlay) -> f32 {
    let is_bare = overlay.on_paper || overlay.worksheet || overlay.all_moves.is_some();
    let height = (0.55 * board.sky.height).min(38.0);
    if is_bare || height < SHORTEST_RIG || board.segment.made() > MOST_RIGS { 0.0 } else { height }
}

/// What goes with the lease at `index`: its ground, and its rig or on paper its turn.
fn draw_works(scene: &mut Scene, board: &Board, overlay: &Overlay, index: usize) {
    let (segment, key) = (board.segment, plot_key(index));
    let (plot, player) = (segment.plot(index), segment.owner(index));
    let is_pending = overlay.just_mirrored && index + 1 == segment.made();
    let strength = if is_pending || overlay.on_paper { 0.22 } else { 0.42 };
    scenery::draw_holding(scene, key, board.part(board.ground, plot), player, strength);

    let block = board.part(board.surface, plot);
    let height = rig_height(board, overlay).min(0.9 * block.width);
    if overlay.on_paper || overlay.worksheet {
        let area = Rect { y: block.bottom() + 2.0, height: 20.0, ..block };
        let labels = [t!("lava-label-turn", turn = index + 1), (index + 1).to_string()];
        if let Some(label) = labels.iter().find(|label| board.font.width(label) + 2.0 < area.width)
        {
            scene.label_in(key.part("turn"), area, label, board.font).fill(scenery::INK);
        }
    } else if height >= SHORTEST_RIG && !is_pending {
        scenery::draw_rig(scene, key, block.at(0.5, 0.0), height, board.ground, player);
    }
}

/// Outlines the gaps, each with its length.
fn draw_gaps(scene: &mut Scene, board: &Board, overlay: &Overlay) {
    for &gap in board.segment.0.gaps().iter().take(MOST_GAPS_OUTLINED) {
        let key = Key::new("gap").at(gap.from as usize);
        let area = board.part(board.surface, gap.into());
        let area =
            Rect { height: area.height - 4.0, ..area.inset((area.width / 4.0).min(1.5), 0.0) };
        let outline = scene.rect(key, area, 7.0);
        let ink = if overlay.free_land {
            outline.fill(Color::FocusFill).stroke(Color::Focus, 2.0);
            Color::Ink
        } else {
            outline.stroke(Color::Muted, 1.2).dashed(true).opacity(0.55);
            Color::Muted
        };
        let mut covers = [overlay.draft, overlay.suggested].into_iter().flatten();
        let cells = gap.cells();
        let labels = [
            t!("lava-label-free", length = board.segment.km(cells)),
            board.segment.number(cells as i32),
        ];
        let font = Font::new(board.font.size + 1.0);
        if let Some(label) = labels.iter().find(|label| font.width(label) + 6.0 < area.width)
            && !covers.any(|plot| gap.overlaps(plot.into()))
        {
            scene.label_in(key.part("length"), area, label, font).fill(ink);
        }
    }
}

/// The ground under the lease being drawn, and over it its two ends, clear of a finger.
fn draw_draft(scene: &mut Scene, board: &Board, overlay: &Overlay, plot: Plot) {
    let (key, color) = (Key::new("stakes"), Color::Player(board.segment.mover()));
    scene.rect(key.part("ground"), board.part(board.ground, plot), 0.0).fill(color).opacity(0.22);
    if overlay.all_moves.is_none() && board.sky.height >= 24.0 {
        let (text, font) = (board.segment.name(plot), Font::new(board.font.size + 1.0).bold());
        let (half, top) =
            (font.width(&text) / 2.0 + 8.0, board.part(board.surface, plot).at(0.5, 0.0));
        let at =
            Point::new(top.x.min(board.sky.right() - half).max(board.sky.x + half), top.y - 14.0);
        scene.rect(key.part("tag"), Rect::around(at, 2.0 * half, 22.0), 11.0).fill(color);
        scene.text(key, at, &text, font).fill(Color::Surface);
    }
}

/// The mirror line, and an arc from each lease to its image.
fn draw_mirror(scene: &mut Scene, board: &Board, overlay: &Overlay) {
    let (segment, key) = (board.segment, Key::new("mirror"));
    let mut room =
        Rect { height: board.sky.height - rig_height(board, overlay) - 4.0, ..board.sky };
    if room.height >= 48.0 {
        let label;
        (label, room) = room.split_top(20.0, 0.0);
        scene
            .text(key, label.center(), &t!("lava-label-mirror-line"), board.font.bold())
            .fill(Color::Muted);
    }
    let line = [room.at(0.5, 0.0), room.at(0.5, 1.0)];
    scene.line(key.part("line"), &line).stroke(Color::Ink, 1.6).dashed(true).enter(Entrance::Grow);

    for index in segment.made().saturating_sub(2 * MOST_ARCS)..segment.made() {
        let is_latest = overlay.just_mirrored && index + 1 == segment.made();
        // While one reply is shown, the earlier arcs would only cross it.
        let Some(original) =
            segment.original(index).filter(|_| is_latest || !overlay.just_mirrored)
        else {
            continue;
        };
        let foot = |plot, layer| board.part(layer, plot).at(0.5, 1.0);
        // The latest image has no rig yet, so its arrow comes down to the lease.
        let landing = if is_latest { board.sky.inset(0.0, 5.0) } else { room };
        let (from, to) = (foot(original, room), foot(segment.plot(index), landing));
        let reach = if is_latest { 0.7 } else { (to.x - from.x).abs() / room.width };
        let top =
            room.at(0.0, 0.75 - 0.75 * reach).y - if is_latest { 0.2 * room.height } else { 0.0 };
        let lift = |share| Point::new(from.towards(to, share).x, top);
        let (key, start) = (plot_key(index).part("arc"), scene.shapes.len());
        scene.curve(key, [from, lift(0.22), lift(0.78), to]).enter(Entrance::Grow);
        if is_latest {
            scene
                .arrowhead(key.part("head"), lift(0.78), to, (0.3 * board.sky.height).min(13.0))
                .delay(0.8);
            scene.since(start).stroke(Color::Player(segment.owner(index)), 3.0);
        } else {
            scene.since(start).stroke(Color::Muted, 1.4).opacity(0.55);
        }
    }
}
