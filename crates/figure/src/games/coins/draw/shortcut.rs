//! The picture of `shortcut`: the row as bars and coins, over what it becomes.

use super::panel;
use super::row::{self, note};
use super::trays::Trays;
use crate::games::coins::steps::{Fusing, Stage};
use crate::games::coins::words::shortcut as words;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Color, Entrance, Font, Key, Point, Rect, Scene, Size};
use perfect_play_solver::coins::{Piece, Run};

/// The height that every step has a use for.
pub const HEIGHT: f32 = 340.0;
/// How far apart coins stand where there is room.
const PITCH: f32 = 104.0;

/// The row after some fusings, and where it stands.
struct Line {
    fuses: usize,
    pieces: Vec<Piece>,
    slots: Slots,
}

/// A piece of the row after `fuses` fusings. The lower row of one step is the upper row of the next.
fn piece_key(fuses: usize, start: usize) -> Key {
    Key::new("piece").at(fuses).at(start)
}

pub fn scene(fusing: &Fusing, stage: Stage, size: Size, is_asking: bool) -> Scene {
    let (mut scene, record, puzzle) = (Scene::new(size), &fusing.record, &*fusing.coins.puzzle);
    let heading = words::heading(fusing, stage, is_asking, size.is_narrow());
    let (content, wanted) = (size.content(), (fusing.coins.run().len as f32 * PITCH).max(760.0));
    let content = Rect::around(content.center(), content.width.min(wanted), content.height);
    let area = panel::heading(&mut scene, content, &heading);
    let height = (area.height * 0.2).clamp(54.0, 80.0);
    // The bars give way to the two rows of coins.
    let (chart, rest) =
        area.split_top((area.height - 2.0 * height - 46.0).clamp(0.0, area.height * 0.3), 2.0);
    let (upper, mut rest) = rest.split_top(height, 8.0);

    let (fuses, picks) = match stage {
        Stage::Row => (0, 0),
        Stage::Fuse(done) => (done, 0),
        Stage::Valley => (record.fuses.len(), 0),
        Stage::Pick(done) => (record.fuses.len(), done + usize::from(!is_asking)),
        Stage::Total | Stage::Comparison => (record.fuses.len(), record.picks.len()),
    };
    let fuse = record.fuses.get(fuses).filter(|_| stage != Stage::Row);
    let room = row::cell_room(puzzle).clamp(24.0, numeral::ROUNDED_WIDTH);
    let line = |fuses, focus: Option<Run>, area| {
        let pieces = record.pieces_after(&puzzle.row, fusing.coins.run(), fuses);
        let all = Run::new(0, pieces.len());
        Line {
            fuses,
            slots: Slots::new(room, all.places(), focus.unwrap_or(all).places(), area, PITCH),
            pieces,
        }
    };
    let left = (picks > 0).then(|| fusing.left_after(picks));
    let peak = fuse.map(|fuse| Run::new(fuse.at, 3));
    let before = line(fuses, peak.or(left), upper);
    let left = left.unwrap_or(Run::new(0, before.pieces.len()));
    if let Some(span) = peak.and_then(|peak| before.slots.span(peak.places())) {
        let column = Rect { y: chart.y, height: span.bottom() - chart.y, ..span };
        scene.rect(Key::new("peak"), column, 12.0).fill(Color::FocusWash);
    }
    if chart.height >= 20.0 {
        bars(&mut scene, chart, &before, peak.unwrap_or(left));
    }
    coins(&mut scene, &before, left);
    let values: Vec<i64> = before.pieces.iter().map(|piece| piece.value).collect();

    if let Some(fuse) = fuse {
        let lower = Rect { y: rest.y + (rest.height - height) * 0.85, height, ..rest };
        if is_asking {
            let [x, y, z] = fuse.parts.map(|part| part.value);
            offer(&mut scene, lower, &[fuse.result.value, x + y + z, y, x + z]);
        } else {
            descend(
                &mut scene,
                &before,
                &line(fuses + 1, Some(Run::new(fuse.at, 1)), lower),
                fuse.at,
            );
        }
    } else if stage == Stage::Row {
        panel::prose(&mut scene, rest.inset(0.0, 4.0), &words::peak_rule());
    } else {
        if is_asking && stage == Stage::Total {
            let guesses;
            (guesses, rest) = rest.split_top(44.0, 6.0);
            let sum = fusing.sum();
            offer(&mut scene, guesses, &[record.total, sum - record.total, record.lead, sum]);
        }
        if is_asking {
            row::offer_ends(
                &mut scene,
                &before.slots,
                &values,
                left,
                fusing.coins.player_after(picks),
            );
        }
        let pieces = record.picks[..picks].iter().map(|pick| pick.piece);
        let taken = pieces.map(|piece| (piece_key(fuses, piece.run.start), piece.value)).collect();
        Trays { taken, opener: fusing.coins.now.mover(), coin_room: room, winner: None }
            .draw(&mut scene, rest);
    }
    scene.description = words::state(&heading, &values[left.places()]);
    scene
}

fn offer(scene: &mut Scene, area: Rect, numbers: &[i64]) {
    panel::offer_numbers(
        scene,
        Rect::around(area.center(), area.width.min(520.0), area.height),
        numbers,
    );
}

/// Each piece's value as a height, so that peaks and the last valley can be seen.
fn bars(scene: &mut Scene, area: Rect, line: &Line, lit: Run) {
    let shown: Vec<_> = line.slots.all().collect();
    let (mut least, mut most) = (0, 1);
    for index in shown.iter().filter_map(|slot| slot.0) {
        (least, most) = (line.pieces[index].value.min(least), line.pieces[index].value.max(most));
    }
    let y = |value: i64| {
        area.bottom() - 3.0 - (area.height - 9.0) * (value - least) as f32 / (most - least) as f32
    };
    let mut axis = [Point::new(area.right(), y(0)), Point::new(area.x, y(0))];
    for (index, slot) in shown {
        (axis[0].x, axis[1].x) = (axis[0].x.min(slot.x), slot.right());
        let Some(index) = index else { continue };
        let (piece, half) = (line.pieces[index], slot.width.min(80.0) * 0.28);
        let bar = Rect::between(
            Point::new(slot.center().x - half, y(0)),
            Point::new(slot.center().x + half, y(piece.value)),
        );
        let is_lit = lit.places().contains(&index);
        let fill = if is_lit { Color::Coin } else { Color::Line };
        scene.rect(Key::new("bar").at(piece.run.start), bar, 4.0).fill(fill);
    }
    scene.line(Key::new("zero"), &axis).stroke(Color::Line, 1.5);
}

/// The pieces that are `left`, each over the positions that it stands for.
fn coins(scene: &mut Scene, line: &Line, left: Run) {
    for (index, slot) in line.slots.all() {
        let (face, caption) = (line.slots.face(slot), line.slots.caption(slot).unwrap_or_default());
        let Some(index) = index else {
            note(scene, Key::new("left out").at(line.fuses), face, "…", 20.0);
            continue;
        };
        let piece = line.pieces[index];
        let key = piece_key(line.fuses, piece.run.start);
        note(scene, key.part("positions"), caption, &words::span(piece.run), 12.0);
        if left.places().contains(&index) {
            coin::draw(scene, key, face, piece.value);
        } else {
            coin::gap(scene, key.part("gap"), face);
        }
    }
}

/// The row `after` the pieces from `at` on have fused, coming down from the row `before`.
fn descend(scene: &mut Scene, before: &Line, after: &Line, at: usize) {
    let (Some(result), Some(peak)) = (after.slots.slot(at), before.slots.slot(at + 1)) else {
        return;
    };
    let key = Key::new("fuse").at(after.fuses);
    for (part, sign) in ["+", "−", "+"].into_iter().enumerate() {
        let from = before.slots.slot(at + part).unwrap_or(peak).at(0.5, 1.0);
        let (sign_at, to) = (from.shifted(0.0, 10.0), result.at(0.5, 0.0));
        let from = from.shifted(0.0, 20.0);
        let bend = (to.y - from.y) * 0.5;
        let curve = [from, from.shifted(0.0, bend), to.shifted(0.0, -bend), to];
        scene.curve(key.at(part), curve).stroke(Color::Focus, 2.0).enter(Entrance::Grow).delay(0.4);
        scene.text(key.at(part).part("sign"), sign_at, sign, Font::new(19.0).bold()).delay(0.4);
    }
    scene.rect(key, result, 12.0).fill(Color::FocusWash).delay(0.4);
    let start = scene.shapes.len();
    coins(scene, after, Run::new(0, after.pieces.len()));
    scene.since(start).enter(Entrance::Slide(Point::new(0.0, peak.y - result.y))).delay(0.4);
}
