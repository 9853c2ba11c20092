//! Where the cells of a table are on screen, at any zoom.
//!
//! In its own units a table of n coins is n wide and n high, in either layout, and the coin at
//! place `p` stands under (or over) the middle of column `p`.

use super::puzzle::Puzzle;
use crate::Camera;
use crate::scene::{Point, Rect};
use perfect_play_solver::coins::Run;

/// Up to this many coins a table that does not fit follows the cell in play. A larger one opens
/// as a heat map.
pub const MOST_FOLLOWED: usize = 60;

/// A table, or a part of one, in a rectangle.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub area: Rect,
    /// The run of its last cell.
    pub whole: Run,
    pub is_grid: bool,
    /// From one cell to the next.
    pub pitch: Point,
    /// Whether all of it shows, with numbers.
    pub fits: bool,
    /// Whether cells are large enough for numbers.
    pub is_readable: bool,
    /// The camera's scale, and its least and greatest.
    pub scale: f32,
    pub scales: [f32; 2],
    /// The room to its left, for the names of rows.
    pub gutter: f32,
    /// How much wider the pitch is than any cell's exact value.
    spare: f32,
    origin: Point,
}

impl Sheet {
    /// All of a table, however small that makes its cells.
    pub fn overview(puzzle: &Puzzle, whole: Run, area: Rect) -> Self {
        let side = whole.len.max(1) as f32;
        let pitch = Point::new(area.width / side, area.height / side);
        let fits = whole.len <= 16
            && pitch.x >= puzzle.cell_room.min(Puzzle::ROUNDED_ROOM) + 6.0
            && pitch.y >= 19.0;
        let (is_grid, origin, scale) = (puzzle.is_grid, area.at(0.0, 0.0), pitch.x);
        let scales = [scale; 2];
        Self {
            area,
            whole,
            is_grid,
            pitch,
            fits,
            is_readable: fits,
            scale,
            scales,
            gutter: 0.0,
            spare: 0.0,
            origin,
        }
    }

    /// The table as `camera` sees it; with none, all of it or the part around `follow`.
    pub fn new(
        puzzle: &Puzzle,
        whole: Run,
        area: Rect,
        follow: Run,
        camera: Option<Camera>,
    ) -> Self {
        let mut sheet = Self::overview(puzzle, whole, area);

        let (side, far) = (whole.len.max(1) as f32, sheet.pitch);
        if sheet.fits {
            sheet.pitch = Point::new(far.x.min(puzzle.cell_room + 96.0), far.y.min(76.0));
            let spare = if sheet.is_grid { 0.0 } else { area.height - side * sheet.pitch.y };
            sheet.origin = sheet.origin.shifted((area.width - side * sheet.pitch.x) / 2.0, spare);
            sheet.spare = sheet.pitch.x - puzzle.cell_room - 6.0;
            return sheet;
        }
        let wanted = (puzzle.cell_room + 22.0).min(area.width / 4.2);
        let near = Point::new(
            wanted.max(area.width / 11.0).max(far.x),
            (area.height / 8.5).max(26.0).max(far.y),
        );
        sheet.scales[1] = near.x.max(far.x * near.y / far.y);
        let camera = camera.unwrap_or(Camera {
            center: sheet.unit(follow).shifted(0.0, 1.0),
            scale: sheet.scales[usize::from(whole.len <= MOST_FOLLOWED)],
        });
        sheet.scale = camera.scale.max(far.x).min(sheet.scales[1]);
        sheet.pitch =
            Point::new(sheet.scale.min(near.x), (far.y * sheet.scale / far.x).min(near.y));
        sheet.is_readable = sheet.pitch.x >= 0.9 * near.x && sheet.pitch.y >= 0.9 * near.y;
        sheet.spare = sheet.pitch.x - puzzle.cell_room - 6.0;
        let hidden = |center: f32, pitch: f32, room: f32| {
            (center * pitch - room / 2.0).min(side * pitch - room).max(0.0)
        };
        sheet.origin.x -= hidden(camera.center.x, sheet.pitch.x, area.width);
        sheet.origin.y -= hidden(camera.center.y, sheet.pitch.y, area.height);
        sheet
    }

    /// The middle of a run's cell, in the table's units.
    pub fn unit(&self, run: Run) -> Point {
        let (start, len) = (run.start as f32 - self.whole.start as f32, run.len as f32);
        if self.is_grid {
            Point::new(start + len - 0.5, start + 0.5)
        } else {
            Point::new(start + len / 2.0, self.whole.len as f32 - len + 0.5)
        }
    }

    /// The cell at a point in the table's units.
    #[inline(always)]
    pub fn run_at(&self, x: f32, y: f32) -> Option<Run> {
        // One is added and taken off so that what is just below zero rounds down.
        let (coins, row) = (self.whole.len as i32, ((y + 1.0) as i32).saturating_sub(1));
        let (start, len) = if self.is_grid {
            (row, ((x + 1.0) as i32).saturating_sub(row))
        } else {
            let len = coins.saturating_sub(row);
            (((x - len as f32 / 2.0 + 1.5) as i32).saturating_sub(1), len)
        };
        if start < 0 || len < 1 || len > coins - start {
            return None;
        }
        Some(Run { start: self.whole.start + start as usize, len: len as usize })
    }

    /// The cell so many columns and rows from that of `run`, or the nearest one to it.
    pub fn moved(&self, run: Run, dx: i32, dy: i32) -> Run {
        let (coins, len) = (self.whole.len.max(1) as i32, run.len as i32);
        let start = run.start as i32 - self.whole.start as i32;
        let (start, len) = if self.is_grid {
            let last = (start + len - 1 + dx).max(start).min(coins - 1);
            let start = (start + dy).min(last).max(0);
            (start, last - start + 1)
        } else {
            let next = (len - dy).max(1).min(coins);
            ((start + dx + len / 2 - next / 2).min(coins - next).max(0), next)
        };
        Run::new(self.whole.start + start as usize, len as usize)
    }

    pub fn to_screen(self, unit: Point) -> Point {
        self.origin.shifted(unit.x * self.pitch.x, unit.y * self.pitch.y)
    }

    pub fn to_units(self, at: Point) -> Point {
        Point::new((at.x - self.origin.x) / self.pitch.x, (at.y - self.origin.y) / self.pitch.y)
    }

    /// The middle of a run's cell on screen.
    pub fn center(&self, run: Run) -> Point {
        self.to_screen(self.unit(run))
    }

    /// The box of a run's cell, if all of it is in view.
    pub fn cell(&self, run: Run) -> Option<Rect> {
        let gap = ((self.pitch.x - 24.0) * 0.4).min(self.pitch.x * 0.3).min(self.spare).max(2.0);

        let cell = Rect::around(self.center(run), self.pitch.x - gap, self.pitch.y * 0.8);
        let is_in_view =
            self.area.contains(cell.at(0.0, 0.0)) && self.area.contains(cell.at(1.0, 1.0));
        is_in_view.then_some(cell)
    }

    /// Every cell in view, row by row. Only for a readable sheet.
    pub fn cells(&self) -> Vec<(Run, Rect)> {
        let [low, high] = [0.0, 1.0].map(|at| self.to_units(self.area.at(at, at)));
        let mut cells = Vec::new();
        for row in low.y as usize..=high.y as usize {
            for column in low.x as usize..=high.x as usize + 1 {
                let run = self.run_at(column as f32 + 0.25, row as f32 + 0.5);
                cells.extend(run.and_then(|run| Some((run, self.cell(run)?))));
            }
        }
        cells
    }
}
