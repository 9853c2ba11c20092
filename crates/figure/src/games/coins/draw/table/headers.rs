//! The names of a table's rows and columns, in the picture and for screen readers.

use super::layout::RunTable;
use crate::games::coins::words::table as words;
use crate::scene::{Color, Font, Key, Point, Scene, Table};
use crate::{number, numbering};
use perfect_play_solver::coins::Run;

/// Names the rows, and the columns of a grid that has no coins over them.
pub fn axes(scene: &mut Scene, table: &RunTable, gutter: f32) {
    let (whole, font) = (table.whole, Font::new(13.0));
    let every = |pitch: f32, room: f32| {
        let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        strides.into_iter().find(|&stride| stride as f32 * pitch >= room).unwrap_or(2000)
    };
    let stride = every(table.view.pitch.y, if table.view.is_readable { 14.0 } else { 30.0 });
    let left_edge = table.view.to_screen(Point::new(0.0, 0.0)).x.max(table.view.area.x);
    let (origin, start) = (numbering::first(), numbering::shown(whole.start));
    let positions = start..start + whole.len;
    let numbers = if table.is_grid { positions.clone() } else { 1..whole.len + 1 };
    for number in numbers.filter(|number| number.is_multiple_of(stride)) {
        let run = if table.is_grid {
            Run::new(number - origin, 1)
        } else {
            Run::new(whole.start, number)
        };
        let at = Point::new(left_edge - gutter, table.center(run).y);
        if table.view.area.inset(-gutter - 1.0, (table.view.pitch.y * 0.4).max(5.0)).contains(at) {
            let label = if gutter < 50.0 {
                number.to_string()
            } else if table.is_grid {
                words::start_name(number)
            } else {
                words::length_name(number)
            };
            let (font, label) = font.squeeze(&label, gutter);
            scene.text(Key::new("row").at(number), at, &label, font.left()).fill(Color::Muted);
        }
    }
    let stride = every(table.view.pitch.x, 62.0);
    let has_names = table.is_grid && !table.view.fits;
    for number in positions.filter(|number| has_names && number.is_multiple_of(stride)) {
        let across = table.center(Run::new(number - origin, 1)).x;
        let at = Point::new(across, table.view.area.y - 9.0);
        if table.view.area.inset(26.0, -10.0).contains(at) {
            scene
                .text(Key::new("column").at(number), at, &words::end_name(number), font)
                .fill(Color::Muted);
        }
    }
}

/// The cells in view as an s-by-e table. A window on a pyramid goes by length and s instead, as its
/// picture does: by s and e, most of it would be blank.
pub fn as_data(table: &RunTable, cells: &[(Run, Option<i64>)]) -> Table {
    let by_length = !table.view.fits && !table.is_grid;
    let place = |run: &Run| {
        let [first, last] = [run.start, run.last()].map(numbering::shown);
        if by_length { [run.len, first] } else { [first, last] }
    };
    let (mut low, mut high) = ([usize::MAX; 2], [0; 2]);
    for (run, _) in cells {
        let [row, column] = place(run);
        low = [low[0].min(row), low[1].min(column)];
        high = [high[0].max(row + 1), high[1].max(column + 1)];
    }
    let column_name = |number| {
        if by_length { words::start_name(number) } else { words::end_name(number) }
    };
    let mut columns = vec![words::corner(by_length)];
    columns.extend((low[1]..high[1]).map(column_name));
    let mut rows = Vec::new();
    for number in low[0]..high[0] {
        let mut row = vec![String::new(); columns.len()];
        row[0] = if by_length { words::length_name(number) } else { words::start_name(number) };
        rows.push(row);
    }
    for (run, value) in cells {
        let [row, column] = place(run);
        let text = value.map_or_else(words::empty_cell, number::whole);
        rows[row - low[0]][1 + column - low[1]] = text;
    }
    Table { caption: words::caption(), columns, rows }
}
