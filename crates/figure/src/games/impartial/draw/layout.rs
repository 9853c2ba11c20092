//! Where each square goes: on a number line, on a grid, or on grids side by side.

use crate::games::impartial::rules::Square;
use crate::games::impartial::rules::guess::pile_name;
use crate::games::impartial::words::board as words;
use crate::scene::{Color, Font, Key, Point, Rect, Scene};

const LARGEST_CELL: f32 = 56.0;
/// The height of a row of numbers, and the width of a column of them.
const LABEL: f32 = 17.0;
const LEFT_MARGIN: f32 = 22.0;
/// With smaller squares than this, grids drop their numbers to make room.
const LEAST_LABELLED: f32 = 7.0;

/// A pane is one row of the number line, or one grid.
pub struct Layout {
    corner: Square,
    /// From one square to the next.
    pub cell: f32,
    /// The squares across and up one pane.
    columns: u64,
    rows: u64,
    panes: u64,
    panes_across: u64,
    has_labels: bool,
    center: Point,
}

impl Layout {
    /// The largest squares with which all up to `corner` fit in `area`.
    pub fn new(corner: &[u64], area: Rect) -> Self {
        let side = |pile: usize| corner.get(pile).map_or(1, |tallest| tallest + 1);
        let fitted = |columns: u64, panes: u64, panes_across: u64, has_labels| {
            let (corner, center) = (corner.to_vec(), area.center());
            let mut layout = Self {
                corner,
                cell: 0.0,
                columns,
                rows: side(1),
                panes,
                panes_across,
                has_labels,
                center,
            };
            let bare = layout.bounds();
            let across = (area.width - bare.width) / (columns * panes_across) as f32;
            let down =
                (area.height - bare.height) / (side(1) * panes.div_ceil(panes_across)) as f32;
            layout.cell = across.min(down).clamp(1.0, LARGEST_CELL);
            layout
        };
        let larger = |best: Self, next: Self| if next.cell > best.cell { next } else { best };
        if corner.len() == 1 {
            // One line reads best, so it only wraps where its squares would be small.
            let wrapped =
                |columns: u64| fitted(columns.min(side(0)), side(0).div_ceil(columns), 1, true);
            let wider = |best: Self, next| if best.cell < 32.0 { larger(best, next) } else { best };
            return [20, 10].map(wrapped).into_iter().fold(wrapped(side(0)), wider);
        }
        let best = |has_labels| {
            let across = |count| fitted(side(0), side(2), count, has_labels);
            (2..=side(2)).map(across).fold(across(1), larger)
        };
        Some(best(true))
            .filter(|layout| layout.cell >= LEAST_LABELLED)
            .unwrap_or_else(|| best(false))
    }

    /// All the panes, with their labels.
    pub fn bounds(&self) -> Rect {
        let (width, height) = self.pane_size();
        let down = self.panes.div_ceil(self.panes_across);
        Rect::around(self.center, width * self.panes_across as f32, height * down as f32)
    }

    /// The room of `square`, which leaves no gap to its neighbours.
    pub fn slot(&self, square: &[u64]) -> Rect {
        let (pane, column, row) = match *square {
            [n] => (n / self.columns, n % self.columns, 0),
            _ => (square.get(2).copied().unwrap_or(0), square[0], square[1]),
        };
        let grid = self.grid(pane);
        let (x, y) =
            (grid.x + self.cell * column as f32, grid.bottom() - self.cell * (row + 1) as f32);
        Rect::new(x, y, self.cell, self.cell)
    }

    /// The square as it is drawn.
    pub fn tile(&self, square: &[u64]) -> Rect {
        let gap = (self.cell * 0.045).max(0.4);
        self.slot(square).inset(gap, gap)
    }

    pub fn radius(&self) -> f32 {
        self.cell * 0.2
    }

    /// The square that an arrow key leads to. Past the side of a grid comes the next grid.
    pub fn neighbour(&self, square: &[u64], dx: i32, dy: i32) -> Option<Square> {
        let (dx, dy, columns) = (i64::from(dx), i64::from(dy), self.columns as i64);
        let at = |pile: usize| square[pile] as i64;
        let next = match square.len() {
            1 => vec![at(0) + dx + dy * columns],
            2 => vec![at(0) + dx, at(1) - dy],
            _ => vec![
                (at(0) + dx).rem_euclid(columns),
                at(1) - dy,
                at(2) + (at(0) + dx).div_euclid(columns),
            ],
        };
        let within =
            |(pile, &most): (i64, &u64)| u64::try_from(pile).ok().filter(|&pile| pile <= most);
        next.into_iter().zip(&self.corner).map(within).collect()
    }

    /// The squares of one pane.
    pub fn grid(&self, pane: u64) -> Rect {
        let ((width, height), [left, top, ..], all) =
            (self.pane_size(), self.margins(), self.bounds());
        let (across, down) = ((pane % self.panes_across) as f32, (pane / self.panes_across) as f32);
        let (x, y) = (all.x + width * across + left, all.y + height * down + top);
        Rect::new(x, y, self.cell * self.columns as f32, self.cell * self.rows as f32)
    }

    pub fn draw_labels(&self, scene: &mut Scene) {
        let (piles, font) = (self.corner.len(), Font::new((self.cell * 0.34).min(15.0)));
        let room = font.width(&self.corner[0].to_string()).max(font.size) + 2.0;
        let every =
            [1, 2, 5].into_iter().find(|&every| self.cell * every as f32 >= room).unwrap_or(10);
        let mut label = |key: Key, at: Point, text: &str, font: Font| {
            _ = scene.text(key, at, text, font).fill(Color::Muted)
        };
        for pane in (0..self.panes).filter(|_| self.has_labels) {
            let (key, grid) = (Key::new("axis").nth(pane), self.grid(pane));
            let middle = |index: u64| self.cell * (index as f32 + 0.5);
            let first = if piles == 1 { pane * self.columns } else { 0 };
            for column in
                (0..self.columns).step_by(every).filter(|column| first + column <= self.corner[0])
            {
                let at = grid.at(0.0, 1.0).shifted(middle(column), LABEL / 2.0 + 1.0);
                label(key.nth(column), at, &(first + column).to_string(), font);
            }
            if piles == 1 {
                continue;
            }
            for row in (0..self.rows).step_by(every) {
                let at = grid.at(0.0, 1.0).shifted(-4.0, -middle(row));
                label(key.part("row").nth(row), at, &row.to_string(), font.right());
            }
            let (after, above) = (
                grid.at(1.0, 1.0).shifted(9.0, LABEL / 2.0),
                grid.at(0.0, 0.0).shifted(-9.0, -LABEL / 2.0 - 1.0),
            );
            label(key.part("a"), after, pile_name(0, piles), font.bold());
            label(key.part("b"), above, pile_name(1, piles), font.bold());
            if piles == 3 {
                let title = words::pile(2, piles, pane);
                let x = grid.center().x.max(grid.x + font.bold().width(&title) / 2.0);
                label(key.part("c"), Point::new(x, above.y), &title, font.bold());
            }
        }
    }

    /// The room to the left of a pane's squares, above them, to their right and below them.
    fn margins(&self) -> [f32; 4] {
        match (self.corner.len(), self.has_labels) {
            (1, _) => [4.0, 3.0, 4.0, LABEL + 2.0],
            (_, true) => [LEFT_MARGIN, LABEL + 1.0, 16.0, LABEL],
            (_, false) => [3.0; 4],
        }
    }

    fn pane_size(&self) -> (f32, f32) {
        let [left, top, right, bottom] = self.margins();
        // A grid of one or two columns is narrower than its title.
        let least =
            if self.has_labels && self.corner.len() == 3 && self.columns < 5 { 24.0 } else { 0.0 };
        (
            left + right + least + self.cell * self.columns as f32,
            top + bottom + self.cell * self.rows as f32,
        )
    }
}
