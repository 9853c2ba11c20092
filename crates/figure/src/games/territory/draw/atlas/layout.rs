//! Where an atlas's places are on the page. Both of its charts are grids of places.

use crate::games::territory::steps::atlas::{Chart, Place, Plan, Results};
use crate::games::territory::words::Wording;
use crate::games::territory::words::atlas::AtlasWording;
use crate::scene::{Font, Point, Rect, Size};
use crate::{Gesture, ViewState};

/// The room for the numbers beside a chart, and under it.
const LEFT: f32 = 34.0;
const BELOW: f32 = 20.0;
/// The height of a line of notes.
pub const LINE: f32 = 19.0;

/// What a chart is drawn from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub plan: &'a Plan,
    pub results: &'a Results,
    pub words: &'a dyn AtlasWording,
    /// One game of the atlas, for its units.
    pub land: &'a dyn Wording,
}

pub struct Layout<'a> {
    pub atlas: Subject<'a>,
    pub chart: Chart,
    pub size: Size,
    /// The first row, and how many rows and columns there are.
    pub first_row: u32,
    pub rows: u32,
    pub columns: u32,
    /// A long map is cut into strips of so many columns, one under the other.
    pub strip: u32,
    pub cell: Size,
    /// The box around all cells.
    pub plot: Rect,
    pub notes: Rect,
    pub font: Font,
}

impl<'a> Layout<'a> {
    pub fn new(atlas: Subject<'a>, step: usize, size: Size) -> Self {
        let (plan, chart) = (atlas.plan, atlas.plan.charts[step]);
        let players = plan.players;
        // Two players are known much further than more, and would squeeze the rest of a map.
        let sets_width = |row| match chart {
            Chart::Leads => row == players,
            Chart::Winners => plan.is_symmetric || row > 2,
        };
        let known = atlas.results.places().into_iter().filter(|place| sets_width(place.row));
        let columns = known.fold(plan.columns, |most, place| place.column.max(most));
        let (first_row, rows) = match chart {
            Chart::Leads => (players, 1),
            Chart::Winners if plan.is_symmetric => (1, columns),
            Chart::Winners => (*plan.rows.start(), plan.rows.clone().count() as u32),
        };
        let content = size.content();
        let (room, notes) = if plan.is_symmetric && !size.is_narrow() {
            let side = content.height.min(content.width - 300.0);
            let both = Rect::around(content.center(), (side + 400.0).min(content.width), side);
            let (room, notes) = both.split_left(side, 24.0);
            (room, Rect::around(notes.center(), notes.width, 7.0 * LINE))
        } else {
            let lines = if size.is_narrow() { 5.2 } else { 3.5 };
            let (notes, room) = content.split_top(lines * LINE, 4.0);
            (room, notes)
        };
        // One line above and one below are for the names of the axes.
        let room = room.inset(0.0, LINE).split_left(LEFT, 0.0).1;
        let (mut strip, mut cell, mut height) = (columns, Size::default(), 0.0);
        for strips in 1..=if chart == Chart::Leads || plan.is_symmetric { 1 } else { 3 } {
            let (count, strips) = (columns.div_ceil(strips), strips as f32);
            let (wide, high) =
                ((room.width - 8.0) / count as f32, (room.height / strips - BELOW) / rows as f32);
            if wide.min(high) > 1.25 * cell.width.min(cell.height) {
                let stretch = if plan.is_symmetric { 1.0 } else { 1.7 };
                let high = if chart == Chart::Leads { high } else { high.min(stretch * wide) };
                (strip, cell) = (count, Size::new(wide.min(stretch * high), high));
                height = strips * (high * rows as f32 + BELOW);
            }
        }
        let plot =
            Rect::around(room.center().shifted(-4.0, 0.0), cell.width * strip as f32, height);
        let font = Font::new(if size.is_narrow() { 12.0 } else { 14.0 });
        Self { atlas, chart, size, first_row, rows, columns, strip, cell, plot, notes, font }
    }

    pub fn places(&self) -> Vec<Place> {
        let place =
            |at| Place { column: at % self.columns + 1, row: self.first_row + at / self.columns };
        (0..self.rows * self.columns).map(place).collect()
    }

    /// A place's box. Rows count upwards.
    pub fn area(&self, Place { column, row }: Place) -> Rect {
        let Size { width, height } = self.cell;
        let (strip, across) = ((column - 1) / self.strip, (column - 1) % self.strip);
        let down = strip * self.rows + (self.first_row + self.rows - 1 - row);
        let y = self.plot.y + down as f32 * height + strip as f32 * BELOW;
        Rect::new(self.plot.x + across as f32 * width, y, width, height)
    }

    pub fn place_at(&self, point: Point) -> Option<Place> {
        self.places().into_iter().find(|&place| self.area(place).contains(point))
    }

    /// The place so many columns and rows on, or the nearest that the chart has.
    pub fn moved(&self, place: Place, columns: i32, rows: i32) -> Place {
        let row = place.row.saturating_add_signed(rows).min(self.first_row + self.rows - 1);
        let column = place.column.saturating_add_signed(columns).min(self.columns);
        Place { column: column.max(1), row: row.max(self.first_row) }
    }

    /// Moves the view's focus as `gesture` asks, and returns its place.
    pub fn follow(&self, state: &mut ViewState, gesture: Gesture) -> Option<Place> {
        let place = match (gesture, self.focus(state)) {
            (Gesture::Hover(to) | Gesture::Drag { to, .. } | Gesture::Release { to, .. }, _) => {
                self.place_at(to)
            }
            (Gesture::Arrow { dx, dy, .. }, Some(place)) => Some(self.moved(place, dx, -dy)),
            (_, focus) => focus.or(Some(self.moved(Place { column: 0, row: 0 }, 0, 0))),
        };
        state.focus = place.map(|place| format!("{}:{}", place.column, place.row));
        place
    }

    pub fn focus(&self, state: &ViewState) -> Option<Place> {
        let (column, row) = state.focus.as_ref()?.split_once(':')?;
        Some(self.moved(Place { column: column.parse().ok()?, row: row.parse().ok()? }, 0, 0))
    }
}
