//! Which cells a table has, and where they are in its own units, in which a cell is 1 by 1.

use crate::Point;

/// A cell's place: rows count from the top and columns from the left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// Its row.
    pub row: usize,
    /// Its column.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// The shape of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// A rectangle.
    Grid {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// The cells of a square of this side that are on or above its diagonal.
    Triangle(usize),
    /// So many centred rows, each with one cell more than the row above.
    Pyramid(usize),
}

impl Outline {
    /// Its width and height in cells, at least 1 each.
    pub fn extent(self) -> Point {
        let (rows, columns) = self.rows_and_columns();
        Point::new(columns.max(1) as f32, rows.max(1) as f32)
    }

    /// The middle of a cell.
    pub fn middle(self, cell: Cell) -> Point {
        Point::new(self.indent(cell.row) + cell.column as f32 + 0.5, cell.row as f32 + 0.5)
    }

    /// The cell at a point.
    #[inline(always)]
    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let row = at.y as usize;
        if at.y < 0.0 || row >= self.rows_and_columns().0 {
            return None;
        }
        let (across, (first, last)) = (at.x - self.indent(row), self.columns_of(row));
        let column = across as usize;
        (across >= 0.0 && (first..=last).contains(&column)).then_some(Cell { row, column })
    }

    /// The cell `dx` columns and `dy` rows from `cell`, or the nearest one to it.
    pub fn moved(self, cell: Cell, dx: i32, dy: i32) -> Cell {
        let last_row = match self {
            Self::Triangle(_) => cell.column,
            _ => self.rows_and_columns().0.saturating_sub(1),
        };
        let row = cell.row.saturating_add_signed(dy as isize).min(last_row);
        // Rounding both indents down makes a walk up or down a pyramid zigzag, and not drift.
        let drift = self.indent(cell.row) as isize - self.indent(row) as isize;
        let (first, last) = self.columns_of(row);
        let column = cell.column.saturating_add_signed(dx as isize + drift);
        Cell { row, column: column.min(last).max(first) }
    }

    /// Its corners, as shares of its width and height.
    pub fn corners(self) -> &'static [(f32, f32)] {
        match self {
            Self::Grid { .. } => &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
            Self::Triangle(_) => &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)],
            Self::Pyramid(_) => &[(0.0, 1.0), (0.5, 0.0), (1.0, 1.0)],
        }
    }

    #[inline(always)]
    fn rows_and_columns(self) -> (usize, usize) {
        match self {
            Self::Grid { rows, columns } => (rows, columns),
            Self::Triangle(side) | Self::Pyramid(side) => (side, side),
        }
    }

    /// The first and last column of a row.
    #[inline(always)]
    fn columns_of(self, row: usize) -> (usize, usize) {
        match self {
            Self::Grid { columns, .. } => (0, columns.saturating_sub(1)),
            Self::Triangle(side) => (row, side.saturating_sub(1)),
            Self::Pyramid(_) => (0, row),
        }
    }

    /// How far a row's column 0 is from the left.
    #[inline(always)]
    fn indent(self, row: usize) -> f32 {
        match self {
            Self::Pyramid(side) => side.saturating_sub(row + 1) as f32 / 2.0,
            _ => 0.0,
        }
    }
}
