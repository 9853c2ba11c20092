//! Where an atlas's places are on the page. Both of its charts are grids of places.

use crate::Sentence;
use crate::games::territory::steps::atlas::{Chart, Place, Plan, Results};
use crate::games::territory::words::Wording;
use crate::games::territory::words::atlas::AtlasWording;
use crate::scene::{Color, Font, Key, Point, Rect, Scene, Size};
use perfect_play_solver::Player;

/// The room for the numbers beside a chart, and under it.
const LEFT: f32 = 30.0;
const BELOW: f32 = 20.0;
/// The height of a line of notes.
pub const LINE: f32 = 19.0;
/// The least width of notes that stand beside the chart.
const PANEL: f32 = 250.0;

/// What a chart is drawn from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub plan: &'a Plan,
    pub results: &'a Results,
    pub words: &'a dyn AtlasWording,
    /// One game of the atlas, for its units.
    pub land: &'a dyn Wording,
    pub games: &'a dyn Games,
}

/// What a chart asks about one of its games.
pub trait Games {
    /// Whether selecting it opens it.
    fn can_open(&self, place: Place) -> bool;
    /// Its name and its result.
    fn caption(&self, place: Place) -> Sentence;
}

impl Subject<'_> {
    /// The opacity of a game's mark. One that cannot be opened is pale.
    pub fn strength(&self, place: Place) -> f32 {
        if self.games.can_open(place) { 1.0 } else { 0.4 }
    }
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
    /// The chart of `step`, as wide as what is known.
    pub fn new(atlas: Subject<'a>, step: usize, size: Size) -> Self {
        let (plan, chart) = (atlas.plan, atlas.plan.charts[step]);
        // Two players are known much further than more, and would squeeze the rest of a map.
        let sets_width = |row| match chart {
            Chart::Leads => row == plan.players,
            Chart::Winners => plan.is_symmetric || row > 2,
        };
        let known = atlas.results.places().into_iter().filter(|place| sets_width(place.row));
        let columns = known.fold(plan.columns, |most, place| place.column.max(most));
        Self::with_columns(atlas, chart, columns, size)
    }

    pub fn with_columns(atlas: Subject<'a>, chart: Chart, columns: u32, size: Size) -> Self {
        let plan = atlas.plan;
        let (first_row, rows) = match chart {
            Chart::Leads => (plan.players, 1),
            Chart::Winners if plan.is_symmetric => (1, columns),
            Chart::Winners => (*plan.rows.start(), plan.rows.clone().count() as u32),
        };
        let (room, notes) = rooms(size, plan.is_symmetric);
        // One line above and one below are for the names of the axes.
        let room = room.inset(0.0, LINE).split_left(LEFT, 0.0).1;
        let (mut strip, mut cell, mut height) = (columns, Size::default(), 0.0);
        for strips in 1..=if chart == Chart::Leads || plan.is_symmetric { 1 } else { 3 } {
            let (count, strips) = (columns.div_ceil(strips), strips as f32);
            let wide = (room.width - 10.0) / count as f32;
            let high = (room.height / strips - BELOW) / rows as f32;
            if wide.min(high) > 1.25 * cell.width.min(cell.height) {
                let stretch = if plan.is_symmetric { 1.0 } else { 1.7 };
                let high = if chart == Chart::Leads { high } else { high.min(stretch * wide) };
                (strip, cell) = (count, Size::new(wide.min(stretch * high), high));
                height = strips * (high * rows as f32 + BELOW);
            }
        }
        let plot =
            Rect::around(room.center().shifted(-5.0, 0.0), cell.width * strip as f32, height);
        let font = Font::new(if size.is_narrow() || size.height < 300.0 { 12.0 } else { 14.0 });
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

    /// The place so many columns and rows on, or the nearest that the chart has.
    pub fn moved(&self, place: Place, columns: i32, rows: i32) -> Place {
        let row = place.row.saturating_add_signed(rows).min(self.first_row + self.rows - 1);
        let column = place.column.saturating_add_signed(columns).min(self.columns);
        Place { column: column.max(1), row: row.max(self.first_row) }
    }

    /// The players that the chart shows.
    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all(match (self.chart, self.atlas.plan.players) {
            (Chart::Leads, 2) => 1,
            (Chart::Winners, _) if !self.atlas.plan.is_symmetric => Player::MOST,
            (_, players) => players as usize,
        })
    }

    /// A number or a name on an axis.
    pub fn label(&self, scene: &mut Scene, key: Key, at: Point, text: &str, font: Font) {
        scene.text(key, at, text, font).fill(Color::Muted);
    }
}

/// The room for the chart, and above or beside it that for the notes.
fn rooms(size: Size, is_square: bool) -> (Rect, Rect) {
    let content = size.content();
    if size.is_narrow() || (!is_square && size.height >= 300.0) {
        let (notes, room) = content.split_top(if size.is_narrow() { 84.0 } else { 68.0 }, 0.0);
        return (room, notes);
    }
    let widest = content.width - PANEL - 16.0;
    let width = if is_square { widest.min(content.height) } else { widest };
    let both = Rect::around(content.center(), (width + 400.0).min(content.width), content.height);
    let (room, notes) = both.split_left(width, 16.0);
    (room, Rect::around(notes.center(), notes.width, 7.0 * LINE))
}
