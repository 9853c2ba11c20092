//! Where a table's cells are on screen, at any zoom.

use super::outline::{Cell, Outline};
use crate::widgets::numeral::ROUNDED_WIDTH;
use crate::{Point, Rect};

/// The least height of a row that has text in it.
const LOWEST_ROW: f32 = 19.0;
/// What a cell needs beside its text: its padding, and the gap to the next.
const PADDING: f32 = 6.0;

/// The part of a map in view, in the map's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// What is in the middle.
    pub center: Point,
    /// Pixels a unit.
    pub scale: f32,
}

impl Camera {
    /// Zoomed all the way out.
    pub const FAR: Self = Self { center: Point::new(0.0, 0.0), scale: 0.0 };

    /// Zoomed all the way in on `center`.
    pub const fn close_to(center: Point) -> Self {
        Self { center, scale: f32::MAX }
    }
}

/// A table before it is given a place.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lattice {
    /// Its shape.
    pub outline: Outline,
    /// The room that the longest text of any cell needs.
    pub text_width: f32,
    /// With more rows it zooms, even where all of it would fit.
    pub most_rows: usize,
}

/// A table, or a part of one, in a rectangle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TableView {
    /// The table.
    pub lattice: Lattice,
    /// The rectangle.
    pub area: Rect,
    /// From one cell to the next.
    pub pitch: Point,
    /// Whether all of it shows, with text. It then does not zoom.
    pub fits: bool,
    /// Whether cells are large enough for text.
    pub is_readable: bool,
    scale: f32,
    origin: Point,
}

impl Lattice {
    /// A table of this shape, whose cells hold texts up to `text_width`.
    pub const fn new(outline: Outline, text_width: f32) -> Self {
        Self { outline, text_width, most_rows: usize::MAX }
    }

    /// All of the table, stretched over `area` however small that makes its cells.
    pub fn overview(self, area: Rect) -> TableView {
        let extent = self.outline.extent();
        let pitch = Point::new(area.width / extent.x, area.height / extent.y);
        let fits = extent.y as usize <= self.most_rows
            && pitch.x >= self.text_width.min(ROUNDED_WIDTH) + PADDING
            && pitch.y >= LOWEST_ROW;
        let (scale, origin) = (pitch.x, area.at(0.0, 0.0));
        TableView { lattice: self, area, pitch, fits, is_readable: fits, scale, origin }
    }

    /// All of the table if it fits in `area`, and otherwise what `camera` sees of it.
    pub fn view(self, area: Rect, camera: Camera) -> TableView {
        let mut view = self.overview(area);
        let (extent, far) = (self.outline.extent(), view.pitch);
        if view.fits {
            view.pitch = Point::new(far.x.min(self.text_width + 88.0), far.y.min(68.0));
            // A pyramid stands on the floor.
            let is_pyramid = matches!(self.outline, Outline::Pyramid(_));
            let down = if is_pyramid { area.height - extent.y * view.pitch.y } else { 0.0 };
            view.origin = view.origin.shifted((area.width - extent.x * view.pitch.x) / 2.0, down);
            return view;
        }
        let wanted = (self.text_width + 22.0).min(area.width / 4.2);
        let near = Point::new(
            wanted.max(area.width / 11.0).max(far.x),
            (area.height / 8.5).max(26.0).max(far.y),
        );
        view.scale = camera.scale.max(far.x).min(near.x.max(far.x * near.y / far.y));
        view.pitch = Point::new(view.scale.min(near.x), (far.y * view.scale / far.x).min(near.y));
        view.is_readable = view.pitch.x >= 0.9 * near.x && view.pitch.y >= 0.9 * near.y;
        let hidden = |center: f32, cells: f32, pitch: f32, room: f32| {
            (center * pitch - room / 2.0).min(cells * pitch - room).max(0.0)
        };
        view.origin.x -= hidden(camera.center.x, extent.x, view.pitch.x, area.width);
        view.origin.y -= hidden(camera.center.y, extent.y, view.pitch.y, area.height);
        view
    }
}

impl TableView {
    /// A point of the table, on screen.
    pub fn to_screen(&self, unit: Point) -> Point {
        self.origin.shifted(unit.x * self.pitch.x, unit.y * self.pitch.y)
    }

    /// A point on screen, in the table's units.
    pub fn to_units(&self, at: Point) -> Point {
        Point::new((at.x - self.origin.x) / self.pitch.x, (at.y - self.origin.y) / self.pitch.y)
    }

    /// The middle of a cell, on screen.
    pub fn center(&self, cell: Cell) -> Point {
        self.to_screen(self.lattice.outline.middle(cell))
    }

    /// The cell under a point on screen.
    pub fn cell_under(&self, at: Point) -> Option<Cell> {
        self.lattice.outline.cell_at(self.to_units(at))
    }

    /// The box of a cell, if all of it is in view.
    pub fn cell_box(&self, cell: Cell) -> Option<Rect> {
        let spare = self.pitch.x - self.lattice.text_width - PADDING;
        let gap = ((self.pitch.x - 24.0) * 0.4).min(self.pitch.x * 0.2).min(spare).max(2.0);
        let area = Rect::around(self.center(cell), self.pitch.x - gap, self.pitch.y * 0.8);
        (self.area.contains(area.at(0.0, 0.0)) && self.area.contains(area.at(1.0, 1.0)))
            .then_some(area)
    }

    /// Every cell in view with its box, row by row. There are none unless it is readable.
    pub fn cells(&self) -> Vec<(Cell, Rect)> {
        let [low, high] = [0.0, 1.0].map(|at| self.to_units(self.area.at(at, at)));
        let mut cells = Vec::new();
        for row in (low.y as usize..=high.y as usize).take_while(|_| self.is_readable) {
            for column in low.x as usize..=high.x as usize + 1 {
                let inside = Point::new(column as f32 + 0.25, row as f32 + 0.5);
                let cell = self.lattice.outline.cell_at(inside);
                cells.extend(cell.and_then(|cell| Some((cell, self.cell_box(cell)?))));
            }
        }
        cells
    }

    /// Whether some of the table is out of view.
    pub fn is_zoomed_in(&self) -> bool {
        self.scale > self.area.width / self.lattice.outline.extent().x * 1.01
    }

    /// The camera that sees just this.
    pub fn camera(&self) -> Camera {
        self.dragged(Point::default())
    }

    /// The camera after the table is dragged `by` pixels.
    pub fn dragged(&self, by: Point) -> Camera {
        let center = self.to_units(self.area.center().shifted(-by.x, -by.y));
        Camera { center, scale: self.scale }
    }

    /// The camera `factor` times closer, with what is at the point `at` staying there.
    pub fn zoomed(&self, at: Point, factor: f32) -> Camera {
        let camera = Camera { scale: self.scale * factor, ..self.camera() };
        let TableView { pitch, scale, .. } = self.lattice.view(self.area, camera);
        let middle = self.area.center();
        let (dx, dy) = ((middle.x - at.x) / pitch.x, (middle.y - at.y) / pitch.y);
        Camera { center: self.to_units(at).shifted(dx, dy), scale }
    }
}
