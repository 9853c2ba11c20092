//! The table as colour: the heat map, its legend, and the small map of where the view is.

use super::puzzle::{Coloring, Puzzle};
use super::sheet::Sheet;
use super::words;
use crate::number;
use crate::scene::{Color, Font, Key, Point, Raster, Rect, Scene};
use perfect_play_solver::coins::Run;

/// Shades on a scale. The palette goes on with the background and with empty cells.
const SHADES: u8 = 64;
/// Every pixel is a look-up in a table far larger than any cache, so there are only so many.
const MOST_PIXELS: f32 = 32_000.0;
/// For the left end, either, and the right end.
const MOVE_COLORS: [Color; 3] = [Color::Hue(2), Color::Line, Color::Coin];

/// From cells to shades.
pub struct Scale<'a> {
    puzzle: &'a Puzzle,
    least: i64,
    most: i64,
}

impl<'a> Scale<'a> {
    /// The scale for the table of `whole`, from a sample of its cells. Its ends are round, so that
    /// the legend gives no cell away.
    pub fn new(puzzle: &'a Puzzle, whole: Run) -> Self {
        let mut scale = Self { puzzle, least: 0, most: 1 };
        // An odd stride meets runs of either parity.
        let stride = (whole.len / 32) | 1;
        for shorter in (0..whole.len).step_by(stride) {
            for offset in (0..=shorter).step_by(stride) {
                let measure = scale.measure(Run::new(whole.start + offset, whole.len - shorter));
                (scale.least, scale.most) = (scale.least.min(measure), scale.most.max(measure));
            }
        }
        (scale.least, scale.most) = (-round_up(-scale.least), round_up(scale.most));
        if puzzle.coloring != Coloring::Value {
            scale.most = scale.most.max(-scale.least);
            scale.least = -scale.most;
        }
        scale
    }

    /// A cell's value, or the first player's lead on its coins, or its best end from -1 to 1.
    pub fn measure(&self, run: Run) -> i64 {
        let table = self.puzzle.table();
        match self.puzzle.coloring {
            Coloring::Value => table.value(run),
            Coloring::Lead if (self.puzzle.row.count() - run.len).is_multiple_of(2) => {
                table.lead(run)
            }
            Coloring::Lead => -table.lead(run),
            Coloring::Move => match table.best_ends(run) {
                [end] if run.len > 1 => 2 * *end as i64 - 1,
                _ => 0,
            },
        }
    }

    pub fn color(&self, run: Run) -> Color {
        self.paint(self.shade(run))
    }

    fn shade(&self, run: Run) -> u8 {
        let share = (self.measure(run) - self.least) as f32 / (self.most - self.least) as f32;
        ((share * f32::from(SHADES)) as u8).min(SHADES - 1)
    }

    fn paint(&self, shade: u8) -> Color {
        match self.puzzle.coloring {
            Coloring::Value => Color::Heat(4 * shade),
            Coloring::Lead => Color::Balance(4 * shade),
            Coloring::Move => MOVE_COLORS[usize::from(shade) * 3 / usize::from(SHADES)],
        }
    }

    /// Says what the colours mean, in a strip.
    pub fn legend(&self, scene: &mut Scene, area: Rect) {
        let (key, font) = (Key::new("legend"), Font::new(13.0).left());
        let mut at = area.at(0.0, 0.5);
        let mut entry = |index: usize, shades: &[u8], label: &str| {
            for &shade in shades {
                let swatch = Rect::new(at.x, at.y - 5.0, 10.0, 10.0);
                scene.rect(key.at(index).at(shade.into()), swatch, 0.0).fill(self.paint(shade));
                at.x += 10.0;
            }
            at.x += if shades.is_empty() { 0.0 } else { 5.0 };
            scene.text(key.at(index), at, label, font).fill(Color::Muted);
            at.x += font.width(label) + 8.0;
        };
        entry(0, &[], words::LEGENDS[self.puzzle.coloring as usize]);
        if self.puzzle.coloring == Coloring::Move {
            for (index, label) in words::BEST_ENDS.into_iter().enumerate() {
                entry(index + 1, &[31 * index as u8], label);
            }
        } else {
            entry(1, &[], &number::short(self.least));
            entry(2, &[0, 9, 18, 27, 36, 45, 54, 63], &number::short(self.most));
        }
    }
}

/// The next round number.
fn round_up(size: i64) -> i64 {
    let unit = if size < 10 { 1 } else { 10_i64.pow(size.max(100).ilog10() - 1) };
    (size + unit - 1) / unit * unit
}

/// What `sheet` shows, as a bitmap. With no scale, every cell is empty.
pub fn raster(sheet: &Sheet, scale: Option<&Scale>, is_filled: &dyn Fn(Run) -> bool) -> Raster {
    let area = sheet.area;
    // A best move takes the look-ups of two cells of the row below.
    let is_dear = scale.is_some_and(|scale| scale.puzzle.coloring == Coloring::Move);
    let most = if is_dear { MOST_PIXELS / 2.5 } else { MOST_PIXELS };
    let grain = (area.width * area.height / most).sqrt().max(1.0);
    let (width, height) = ((area.width / grain) as usize, (area.height / grain) as usize);
    let across = area.width / width as f32 / sheet.pitch.x;
    let down = area.height / height as f32 / sheet.pitch.y;
    let corner = sheet.to_units(area.at(0.0, 0.0)).shifted(across / 2.0, down / 2.0);
    // Rows of odd and of even length differ, so skipping rows at random would draw false stripes.
    let skips_rows = usize::from(down > 0.5);
    let mut pixels = vec![SHADES; width * height];
    for (row, line) in pixels.chunks_mut(width.max(1)).enumerate() {
        let (y, mut last) = (corner.y + row as f32 * down, (sheet.whole.len + 1, 0, SHADES));
        let mut column = 0;
        while column < line.len() {
            if let Some(mut run) = sheet.run_at(corner.x + column as f32 * across, y) {
                if run.len > 1 {
                    run.len -= (sheet.whole.len - run.len) & skips_rows;
                }
                if last.0 != run.len || last.1 != run.start {
                    let shade = match scale {
                        Some(scale) if is_filled(run) => scale.shade(run),
                        _ => SHADES + 1,
                    };
                    last = (run.len, run.start, shade);
                }
                line[column] = last.2;
            }
            column += 1;
        }
    }
    let paint = |shade| scale.map_or(Color::Source, |scale| scale.paint(shade));
    let mut palette: Vec<Color> = (0..SHADES).map(paint).collect();
    palette.extend([Color::Surface, Color::Source]);
    Raster { area, width, pixels, palette }
}

/// Frames the small `map`, and marks on it the part that `sheet` shows.
pub fn locate(scene: &mut Scene, map: &Sheet, sheet: &Sheet) {
    let key = Key::new("small map");
    scene.rect(key, map.area.inset(-3.0, -3.0), 4.0).stroke(Color::Line, 1.2);
    let on_map = |at: Point| map.to_screen(sheet.to_units(at));
    let seen = Rect::between(on_map(sheet.area.at(0.0, 0.0)), on_map(sheet.area.at(1.0, 1.0)));
    let seen = Rect::around(seen.center(), seen.width.max(5.0), seen.height.max(5.0));
    scene.rect(key.part("halo"), seen, 1.0).stroke(Color::Surface, 3.5);
    scene.rect(key.part("seen"), seen, 1.0).stroke(Color::Ink, 1.5);
}
