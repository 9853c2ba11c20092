//! Where the table, its coins and its panel stand, and which cell stands for which run.

use crate::games::coins::draw::row::cell_room;
use crate::games::coins::rules::{Coloring, Puzzle};
use crate::games::coins::steps::Snapshot;
use crate::scene::widgets::table::{Camera, Cell, Controls, Lattice, Outline, TableView};
use crate::scene::{Point, Rect, Size};
use perfect_play_solver::coins::Run;

/// A larger table zooms, even where it would fit.
const MOST_WHOLE: usize = 16;
const MOST_PRINTED: usize = 24;
/// Up to this many coins a table that does not fit follows the cell in play. A larger one does so
/// only in its first rows, and is then a heat map.
const MOST_FOLLOWED: usize = 60;
const ROWS_FOLLOWED: usize = 3;
/// The room on paper for the names of rows, for a row of cells, and for the coins.
const PRINTED_GUTTER: f32 = 60.0;
const PRINTED_ROW: f32 = 36.0;
const PRINTED_COINS: f32 = 60.0;

/// The table of a run of coins, on screen. In either layout, each coin has a column of its own.
#[derive(Clone, Copy)]
pub struct RunTable {
    pub view: TableView,
    /// The run of its last cell.
    pub whole: Run,
    pub is_grid: bool,
}

impl RunTable {
    /// All of the table, however small that makes its cells.
    pub fn overview(puzzle: &Puzzle, whole: Run, area: Rect) -> Self {
        let outline = if puzzle.is_grid { Outline::Triangle } else { Outline::Pyramid };
        let mut lattice = Lattice::new(outline(whole.len), cell_room(puzzle));
        lattice.most_rows = MOST_WHOLE;
        Self { view: lattice.overview(area), whole, is_grid: puzzle.is_grid }
    }

    pub fn cell(&self, run: Run) -> Cell {
        let start = run.start.saturating_sub(self.whole.start);
        if self.is_grid {
            Cell::new(start, start + run.len.saturating_sub(1))
        } else {
            Cell::new(self.whole.len.saturating_sub(run.len), start)
        }
    }

    #[inline]
    pub fn run(&self, Cell { row, column, .. }: Cell) -> Run {
        if self.is_grid {
            Run::new(self.whole.start + row, column + 1 - row)
        } else {
            Run::new(self.whole.start + column, self.whole.len - row)
        }
    }

    /// The middle of a run's cell, in the table's units.
    pub fn middle(&self, run: Run) -> Point {
        self.view.lattice.outline.middle(self.cell(run))
    }

    /// The middle of a run's cell, on screen.
    pub fn center(&self, run: Run) -> Point {
        self.view.center(self.cell(run))
    }
}

/// The parts of the frame.
pub struct Layout {
    pub table: RunTable,
    /// The room to the table's left, for the names of its rows.
    pub gutter: f32,
    pub controls: Option<Controls>,
    pub coins: Rect,
    pub legend: Option<Rect>,
    pub panel: Rect,
}

impl Layout {
    pub fn new(snapshot: &Snapshot, size: Size, camera: Option<Camera>) -> Self {
        let (puzzle, whole) = (snapshot.puzzle(), snapshot.whole);
        let (main, panel) = split(size, snapshot.path.is_empty());
        let digits = puzzle.row.count().ilog10() as f32 + 1.0;
        let gutter = 7.5 * digits + if main.width < 420.0 { 6.0 } else { 50.0 };
        let height = (main.height * 0.18).clamp(44.0, 78.0);
        let (mut area, coins) = if puzzle.is_grid {
            let (coins, area) = main.split_top(height, 2.0);
            (area, coins)
        } else {
            main.split_top(main.height - height - 2.0, 2.0)
        };
        let indented = |area: Rect| area.split_left(gutter, 0.0).1;
        let overview = |area| RunTable::overview(puzzle, whole, indented(area));
        let mut legend = None;
        if puzzle.coloring != Coloring::Value || !overview(area).view.fits {
            let (line, rest) = area.split_top(18.0, 6.0);
            (legend, area) = (Some(line), rest);
        }
        if puzzle.is_grid && !overview(area).view.fits {
            area = area.split_top(14.0, 0.0).1;
        }
        let mut table = overview(area);
        table.view = table.view.lattice.view(table.view.area, aim(snapshot, &table, camera));
        let coins = if table.view.fits { indented(coins) } else { coins };
        // The table is held still while its cells are being picked.
        let controls = Controls::of(&table.view).filter(|_| !snapshot.asks_cells);
        Self { table, gutter, controls, coins, legend, panel }
    }

    /// The whole table at the top of `area`. The panel is the room under it.
    pub fn on_paper(snapshot: &Snapshot, area: Rect) -> Self {
        let (puzzle, whole, gutter) = (snapshot.puzzle(), snapshot.whole, PRINTED_GUTTER);
        let rows = whole.len as f32 * PRINTED_ROW;
        let (main, panel) = area.split_left(gutter, 0.0).1.split_top(rows + PRINTED_COINS, 0.0);
        let (cells, coins) = if puzzle.is_grid {
            let (coins, cells) = main.split_top(PRINTED_COINS, 0.0);
            (cells, coins)
        } else {
            main.split_top(rows, 0.0)
        };
        let mut table = RunTable::overview(puzzle, whole, cells);
        table.view.lattice.most_rows = MOST_PRINTED;
        table.view = table.view.lattice.view(cells, Camera::FAR);
        Self { table, gutter, controls: None, coins, legend: None, panel }
    }
}

/// Whether the table of `whole` can be printed in `width`, with every number in full.
pub fn fits_on_paper(puzzle: &Puzzle, whole: Run, width: f32) -> bool {
    let needed = whole.len as f32 * (cell_room(puzzle).max(20.0) + 10.0);
    (1..=MOST_PRINTED).contains(&whole.len) && PRINTED_GUTTER + needed <= width
}

/// The height that the table of so many `coins` has a use for, if it can be shown whole.
pub fn height(coins: usize, width: f32) -> Option<f32> {
    let rows = coins as f32;
    let height = if Size::new(width, 0.0).is_narrow() {
        (rows * 28.0 + 220.0).max(Size::SMALLEST_NARROW.height)
    } else {
        (rows * 36.0 + 100.0).max(Size::SMALLEST_WIDE.height)
    };
    (coins <= MOST_WHOLE).then_some(height)
}

/// The room for the table with its coins, and for the panel.
fn split(size: Size, is_filling: bool) -> (Rect, Rect) {
    let content = size.content();
    if size.is_narrow() {
        // Under a long sentence the line of code gives way, so that eight rows still show whole.
        let least = if is_filling { (content.height - 204.0).clamp(72.0, 112.0) } else { 112.0 };
        let panel = if least < 112.0 { least } else { (content.height * 0.35).clamp(least, 156.0) };
        return content.split_top(content.height - panel - 4.0, 4.0);
    }
    let width =
        if content.width < 740.0 { 284.0 } else { (content.width * 0.39).clamp(350.0, 520.0) };
    content.split_left(content.width - width - content.width * 0.03, content.width * 0.03)
}

/// The person's camera, or else one that follows the cell in play.
fn aim(snapshot: &Snapshot, table: &RunTable, camera: Option<Camera>) -> Camera {
    let first = Run::new(table.whole.start, 1);
    let followed = snapshot.focus.or(snapshot.path.last().copied()).unwrap_or(first);
    let is_starting = snapshot.path.is_empty() && followed.len <= ROWS_FOLLOWED;
    let middle = table.middle(followed);
    match camera {
        // Cells can be picked only from close by.
        _ if snapshot.asks_cells => Camera::close_to(middle),
        Some(camera) => camera,
        None if is_starting || table.whole.len <= MOST_FOLLOWED => {
            Camera::close_to(middle.shifted(0.0, 1.0))
        }
        None => Camera::FAR,
    }
}
