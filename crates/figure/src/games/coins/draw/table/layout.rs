//! Where the table, its coins and its panel stand, and which cell stands for which run.

use crate::games::coins::draw::row::cell_room;
use crate::games::coins::rules::{Coloring, Puzzle};
use crate::games::coins::steps::Snapshot;
use crate::scene::widgets::table::{Camera, Cell, Lattice, Outline, TableView};
use crate::scene::{Point, Rect, Size};
use perfect_play_solver::coins::Run;

/// A larger table zooms, even where it would fit.
const MOST_WHOLE: usize = 16;
/// Up to this many coins a table that does not fit follows the cell in play. A larger one opens
/// as a heat map.
const MOST_FOLLOWED: usize = 60;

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
    /// The small map, while a part of the table is out of view.
    pub map: Option<RunTable>,
    pub coins: Rect,
    pub legend: Option<Rect>,
    pub panel: Rect,
}

impl Layout {
    pub fn new(snapshot: &Snapshot, size: Size, camera: Option<Camera>) -> Self {
        let (puzzle, whole) = (snapshot.puzzle(), snapshot.whole);
        let (main, panel) = split(size);
        let digits = puzzle.row.count().ilog10() as f32 + 1.0;
        let gutter = 7.5 * digits + if main.width < 420.0 { 6.0 } else { 50.0 };
        let height = (main.height * 0.17).clamp(48.0, 76.0);
        let (mut area, coins) = if puzzle.is_grid {
            let (coins, area) = main.split_top(height, 2.0);
            (area, coins)
        } else {
            main.split_top(main.height - height - 4.0, 4.0)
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
        Self { table, gutter, map: small_map(&table), coins, legend, panel }
    }
}

/// The room for the table with its coins, and for the panel.
fn split(size: Size) -> (Rect, Rect) {
    let content = size.content();
    if size.is_narrow() {
        return content.split_top(content.height - (content.height * 0.3).max(124.0) - 4.0, 4.0);
    }
    let width =
        if content.width < 740.0 { 284.0 } else { (content.width * 0.36).clamp(336.0, 480.0) };
    content.split_left(content.width - width - content.width * 0.03, content.width * 0.03)
}

/// The person's camera, or else one that follows the cell in play.
fn aim(snapshot: &Snapshot, table: &RunTable, camera: Option<Camera>) -> Camera {
    let first = Run::new(table.whole.start, 1);
    let middle = table.middle(snapshot.focus.or(snapshot.path.last().copied()).unwrap_or(first));
    match camera {
        // Cells can be picked only from close by.
        _ if snapshot.asks_cells => Camera::close_to(middle),
        Some(camera) => camera,
        None if table.whole.len <= MOST_FOLLOWED => Camera::close_to(middle.shifted(0.0, 1.0)),
        None => Camera::FAR,
    }
}

/// It stands in a corner that the table leaves empty.
fn small_map(table: &RunTable) -> Option<RunTable> {
    let (view, area) = (table.view, table.view.area);
    let width = (area.width * 0.16).max(48.0);
    let corner = if table.is_grid {
        area.at(0.0, 1.0).shifted(4.0, -4.0 - width * 0.6)
    } else {
        area.at(1.0, 0.0).shifted(-4.0 - width, 4.0)
    };
    let map = view.lattice.overview(Rect::new(corner.x, corner.y, width, width * 0.6));
    view.is_zoomed_in().then_some(RunTable { view: map, ..*table })
}
