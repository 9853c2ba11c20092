//! The names of a table's rows and columns, in the picture and for screen readers.

use super::sheet::Sheet;
use super::words;
use crate::number;
use crate::scene::{Color, Font, Key, Point, Scene, Table};
use perfect_play_solver::coins::Run;

/// Names the rows, and the columns of a grid that has no coins over them.
pub fn axes(scene: &mut Scene, sheet: &Sheet) {
    let (whole, font) = (sheet.whole, Font::new(13.0));
    let every = |pitch: f32, room: f32| {
        let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        strides.into_iter().find(|&stride| stride as f32 * pitch >= room).unwrap_or(2000)
    };
    let stride = every(sheet.pitch.y, if sheet.is_readable { 14.0 } else { 30.0 });
    let left_edge = sheet.to_screen(Point::new(0.0, 0.0)).x.max(sheet.area.x);
    let first = if sheet.is_grid { whole.start } else { 0 };
    for number in (stride..=first + whole.len).step_by(stride).filter(|&number| number > first) {
        let run =
            if sheet.is_grid { Run::new(number - 1, 1) } else { Run::new(whole.start, number) };
        let at = Point::new(left_edge - sheet.gutter, sheet.center(run).y);
        if sheet.area.inset(-sheet.gutter - 1.0, (sheet.pitch.y * 0.4).max(5.0)).contains(at) {
            let label = if sheet.gutter < 50.0 {
                number.to_string()
            } else {
                words::row_name(number, sheet.is_grid)
            };
            scene.text(Key::new("row").at(number), at, &label, font.left()).fill(Color::Muted);
        }
    }
    let stride = every(sheet.pitch.x, 62.0);
    for number in
        (stride..=first + whole.len).step_by(stride).filter(|_| sheet.is_grid && !sheet.fits)
    {
        let at = Point::new(sheet.center(Run::new(number - 1, 1)).x, sheet.area.y - 9.0);
        if sheet.area.inset(26.0, -10.0).contains(at) {
            scene
                .text(Key::new("column").at(number), at, &words::column_name(number), font)
                .fill(Color::Muted);
        }
    }
}

/// The cells in view as an s-by-e table. A window on a pyramid goes by length and s instead, as its
/// picture does: by s and e, most of it would be blank.
pub fn as_data(sheet: &Sheet, cells: &[(Run, Option<i64>)]) -> Table {
    let by_length = !sheet.fits && !sheet.is_grid;
    let place = |run: &Run| {
        if by_length { [run.len, run.start + 1] } else { [run.start + 1, run.last() + 1] }
    };
    let (mut low, mut high) = ([usize::MAX; 2], [0; 2]);
    for (run, _) in cells {
        let [row, column] = place(run);
        low = [low[0].min(row), low[1].min(column)];
        high = [high[0].max(row + 1), high[1].max(column + 1)];
    }
    let column_name = |number| {
        if by_length { words::row_name(number, true) } else { words::column_name(number) }
    };
    let mut columns = vec![words::CORNERS[usize::from(by_length)].to_owned()];
    columns.extend((low[1]..high[1]).map(column_name));
    let mut rows = Vec::new();
    for number in low[0]..high[0] {
        let mut row = vec![String::new(); columns.len()];
        row[0] = words::row_name(number, !by_length);
        rows.push(row);
    }
    for (run, value) in cells {
        let [row, column] = place(run);
        let text = value.map_or(words::EMPTY_CELL.to_owned(), number::whole);
        rows[row - low[0]][1 + column - low[1]] = text;
    }
    Table { caption: words::CAPTION.to_owned(), columns, rows }
}
