//! The cells that can be read, and the lines from the cell in play to those that it reads.

use super::headers;
use super::heat::Scale;
use super::layout::RunTable;
use crate::Player;
use crate::games::coins::draw::looks;
use crate::games::coins::rules::{Coloring, cell_id};
use crate::games::coins::steps::{Mark, Snapshot};
use crate::games::coins::words;
use crate::scene::widgets::numeral;
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, TargetKind};
use perfect_play_solver::coins::Run;

/// The cells of a table that is close enough to read.
pub struct Cells<'a> {
    pub snapshot: &'a Snapshot,
    pub table: &'a RunTable,
    /// The cell that is pointed at, or else the one in play.
    pub focus: Option<Run>,
    /// The colours of a bar under each number.
    pub bars: Option<&'a Scale<'a>>,
}

impl Cells<'_> {
    /// Draws those that are in view and clear of what is `covered`.
    pub fn draw(&self, scene: &mut Scene, covered: &[Rect]) {
        let Self { snapshot, table, .. } = *self;
        let in_view = table.view.cells().into_iter().map(|(cell, area)| (table.run(cell), area));
        let cells: Vec<_> =
            in_view.filter(|cell| !covered.iter().any(|area| area.overlaps(cell.1))).collect();
        if let Some(&(reader, from)) = cells.iter().find(|cell| Some(cell.0) == self.reader()) {
            for &(source, to) in cells.iter().filter(|cell| reads(reader, cell.0)) {
                self.wire(scene, source.start - reader.start, from, to);
            }
        }
        let (mut listing, mut numerals) = (Vec::new(), Vec::new());
        for (run, area) in cells {
            let (key, look) = (Key::new("cell").at(run.start).at(run.len), self.look(run));
            let value = snapshot.is_filled(run).then(|| snapshot.puzzle().value(run));
            let label = if look == looks::IN_PLAY && value.is_none() { "?" } else { "" };
            let size = (area.height * 0.52).max(area.height * 0.3 + 8.0).min(24.0);
            let font = Font { bold: look.bold, ..Font::new(size) };
            let recedes = snapshot.fades_other_rows && (snapshot.whole.len - run.len) % 2 == 1;
            scene.chip(key, area, label, font.size, look).opacity(if recedes { 0.35 } else { 1.0 });
            if let Some(value) = value {
                numerals.push((key.part("value"), area.inset(2.0, 0.0), value, font, look.ink));
                self.bar(scene, key.part("color"), run, area);
                self.target(scene, run, value);
            }
            listing.push((run, value));
        }
        // With all boxes first, the order of boxes and numbers is the same whatever is filled.
        for (key, area, value, font, ink) in numerals {
            numeral::draw(scene, key, area, value, font, ink);
        }
        scene.tables.push(headers::as_data(table, &listing));
    }

    /// The cell whose sources are marked.
    fn reader(&self) -> Option<Run> {
        self.focus.filter(|_| self.snapshot.shows_sources || self.focus != self.snapshot.focus)
    }

    fn look(&self, run: Run) -> Chip {
        let snapshot = self.snapshot;
        let mark = snapshot.marked.iter().find(|marked| marked.0 == run).map(|marked| marked.1);
        let as_source = |reader: Option<Run>| {
            reader.filter(|&reader| reads(reader, run)).map(|reader| looks::source(reader, run))
        };
        let mover = Player::after(snapshot.puzzle().row.count() - run.len, 2);
        match (mark, as_source(self.reader())) {
            (Some(Mark::Hit), _) => looks::HIT,
            _ if self.focus == Some(run) => looks::IN_PLAY,
            (_, Some(look)) if snapshot.is_filled(run) => look,
            (_, Some(look)) => Chip { edge: look.edge, bold: true, ..looks::EMPTY },
            (Some(Mark::Picked), _) => as_source(self.focus).unwrap_or(Chip::SOURCE),
            (Some(Mark::Waiting), _) => looks::WAITING,
            _ if snapshot.path.get(snapshot.whole.len - run.len) == Some(&run) => {
                Chip::marked(Color::PlayerWash(mover), Color::Player(mover))
            }
            _ if !snapshot.is_filled(run) => looks::EMPTY,
            _ if snapshot.is_memo() && run.len <= 2 => Chip::EMPTY,
            _ => looks::FILLED,
        }
    }

    /// The line to the source of this `index`. It keeps to the gaps between cells.
    fn wire(&self, scene: &mut Scene, index: usize, from: Rect, to: Rect) {
        let pitch = self.table.view.pitch;
        let (across, down) = ((pitch.x - from.width) / 2.0, (pitch.y - from.height) / 2.0);
        let bent = |start: Point, end: Point, dx: f32, dy: f32| {
            let turn = start.shifted(dx, dy);
            let back =
                if dx == 0.0 { Point::new(end.x, turn.y) } else { Point::new(turn.x, end.y) };
            [start, turn, back, end]
        };
        let points = match (self.table.is_grid, index) {
            (false, _) => bent(from.at(0.2 + 0.3 * index as f32, 1.0), to.at(0.5, 0.0), 0.0, down),
            (true, 0) => bent(from.at(0.5, 0.0), to.at(0.5, 0.0), 0.0, -down),
            (true, 1) => bent(from.at(0.15, 1.0), to.at(0.85, 0.0), 0.0, down),
            (true, _) => bent(from.at(1.0, 0.5), to.at(1.0, 0.5), across, 0.0),
        };
        let width = (across.min(down) * 0.9).clamp(1.6, 3.0);
        scene.line(Key::new("reads").at(index), &points).stroke(looks::SOURCE_COLORS[index], width);
    }

    fn bar(&self, scene: &mut Scene, key: Key, run: Run, cell: Rect) {
        let coloring = self.snapshot.puzzle().coloring;
        let Some(scale) = self.bars.filter(|_| coloring != Coloring::Value) else { return };
        // For a best move, the bar also stands on that side.
        let side = if coloring == Coloring::Move { scale.measure(run) as f32 } else { 0.0 };
        let bar = Rect::around(cell.at(0.5 + 0.22 * side, 1.0), cell.width * 0.42, 4.0);
        scene.rect(key, bar, 2.0).fill(scale.color(run));
    }

    fn target(&self, scene: &mut Scene, run: Run, value: i64) {
        let (view, is_answer) = (&self.table.view, self.snapshot.asks_cells);
        if is_answer || view.fits {
            let kind = if is_answer { TargetKind::Choose } else { TargetKind::Look };
            let reach = Rect::around(self.table.center(run), view.pitch.x, view.pitch.y);
            scene.target(kind, cell_id(run), reach, words::table::cell_label(run, value));
        }
    }
}

/// Whether the recurrence for `reader` reads the cell of `run`.
fn reads(reader: Run, run: Run) -> bool {
    run.len + 2 == reader.len && reader.contains(run)
}
