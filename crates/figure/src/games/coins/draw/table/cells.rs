//! The cells that can be read, and the lines between them.

use super::headers;
use super::heat::Scale;
use super::layout::RunTable;
use crate::Player;
use crate::games::coins::rules::{Coloring, cell_id};
use crate::games::coins::steps::{Mark, Snapshot};
use crate::games::coins::words;
use crate::scene::widgets::numeral;
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_solver::coins::Run;

pub const WAITING: Chip = Chip::marked(Color::Surface, Color::Focus);
pub const HIT: Chip = Chip::marked(Color::HueWash(6), Color::Good);

/// The game's path, in as many pieces as it takes to keep it in view.
pub fn trail(scene: &mut Scene, snapshot: &Snapshot, table: &RunTable) {
    let (mut points, stride) = (Vec::new(), (2.0 / table.view.pitch.y) as usize + 1);
    let mut piece = 0;
    for (index, &run) in snapshot.path.iter().enumerate() {
        let (at, is_last) = (table.center(run), index + 1 == snapshot.path.len());
        let is_in_view = table.view.area.contains(at);
        if is_in_view && (is_last || index.is_multiple_of(stride)) {
            points.push(at);
        }
        if (is_last || !is_in_view) && !points.is_empty() {
            let key = Key::new("path").at(piece);
            scene.line(key.part("halo"), &points).stroke(Color::Surface, 8.0);
            scene.line(key, &points).stroke(Color::Ink, 2.6);
            points.clear();
            piece += 1;
        }
    }
}

pub fn cells(
    scene: &mut Scene,
    snapshot: &Snapshot,
    table: &RunTable,
    focus: Option<Run>,
    map: Option<Rect>,
    scale: Option<&Scale>,
) {
    let puzzle = &*snapshot.coins.puzzle;
    let reader =
        focus.filter(|run| run.len > 2 && (snapshot.shows_sources || focus != snapshot.focus));
    let is_source =
        |run: Run| reader.is_some_and(|reader| run.len + 2 == reader.len && reader.contains(run));
    let mut cells = table
        .view
        .cells()
        .into_iter()
        .map(|(cell, area)| (table.run(cell), area))
        .collect::<Vec<_>>();
    cells.retain(|cell| !map.is_some_and(|map| map.inset(-4.0, -4.0).overlaps(cell.1)));
    if let Some(reader) = reader.filter(|&run| table.view.cell_box(table.cell(run)).is_some()) {
        for (run, _) in cells.iter().filter(|cell| is_source(cell.0)) {
            let key = Key::new("reads").at(run.start - reader.start);
            scene.line(key, &[table.center(reader), table.center(*run)]).stroke(Color::Muted, 1.6);
        }
    }
    let (mut listing, mut numerals) = (Vec::new(), Vec::new());
    for (run, area) in cells {
        let (key, is_filled) =
            (Key::new("cell").at(run.start).at(run.len), snapshot.is_filled(run));
        let depth = snapshot.whole.len - run.len;
        let mover = Player::after(puzzle.row.count() - run.len, 2);
        let look = match snapshot.marked.iter().find(|marked| marked.0 == run) {
            Some((_, Mark::Picked)) => Chip::SOURCE,
            Some((_, Mark::Waiting)) => WAITING,
            Some((_, Mark::Hit)) => HIT,
            None if focus == Some(run) => Chip::FOCUS,
            None if snapshot.path.get(depth) == Some(&run) => {
                Chip::marked(Color::PlayerWash(mover), Color::Player(mover))
            }
            None if is_source(run) => Chip { dashed: !is_filled, ..Chip::SOURCE },
            None if is_filled && !(snapshot.is_memo() && run.len <= 2) => Chip::PLAIN,
            None => Chip::EMPTY,
        };
        let value = is_filled.then(|| puzzle.value(run));
        let label = if look.edge == Color::Focus && !is_filled { "?" } else { "" };
        let font = Font { bold: look.bold, ..Font::new((area.height * 0.52).min(24.0)) };
        let opacity = if snapshot.fades_other_rows && depth % 2 == 1 { 0.35 } else { 1.0 };
        scene.chip(key, area, label, font.size, look).opacity(opacity);
        if let Some(value) = value {
            numerals.push((key.part("value"), area.inset(2.0, 0.0), value, font, look.ink));
        }
        if let Some(scale) = scale.filter(|_| is_filled && puzzle.coloring != Coloring::Value) {
            // For a best move, the bar also stands on that side.
            let side =
                if puzzle.coloring == Coloring::Move { scale.measure(run) as f32 } else { 0.0 };
            let bar = Rect::around(area.at(0.5 + 0.22 * side, 1.0), area.width * 0.42, 4.0);
            scene.rect(key.part("color"), bar, 2.0).fill(scale.color(run));
        }
        let is_choice = snapshot.asks_cells && is_filled;
        if is_choice || (is_filled && table.view.fits) {
            let kind = if is_choice { TargetKind::Choose } else { TargetKind::Look };
            let reach = Rect::around(area.center(), table.view.pitch.x, table.view.pitch.y);
            scene.target(
                kind,
                cell_id(run),
                reach,
                words::table::cell_label(run, puzzle.value(run)),
            );
        }
        listing.push((run, value));
    }
    // With all boxes first, the order of boxes and numbers is the same whatever is filled.
    for (key, area, value, font, ink) in numerals {
        numeral::draw(scene, key, area, value, font, ink);
    }
    scene.tables.push(headers::as_data(table, &listing));
}
