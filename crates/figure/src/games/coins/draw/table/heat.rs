//! The table as colour: the heat map and its legend.

use super::layout::RunTable;
use crate::games::coins::rules::{Coloring, Puzzle};
use crate::games::coins::steps::Snapshot;
use crate::games::coins::words::table as words;
use crate::number;
use crate::scene::{Color, Font, Key, Raster, Rect, Scene};
use perfect_play_solver::coins::Run;

/// Shades on a scale. The palette goes on with empty cells.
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
        let unsolved = whole.len.saturating_sub(puzzle.ready_len(whole));
        for shorter in (unsolved..whole.len).step_by(stride) {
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
            // The title gives way, since the colours and their names matter more.
            let room = if index == 0 { area.width - 200.0 } else { area.right() - at.x };
            let (font, label) = font.squeeze(label, room);
            scene.text(key.at(index), at, &label, font).fill(Color::Muted);
            at.x += font.width(&label) + 8.0;
        };
        entry(0, &[], &words::legend(self.puzzle.coloring));
        if self.puzzle.coloring == Coloring::Move {
            for (index, label) in words::best_ends().iter().enumerate() {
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

/// What `table` shows, as a bitmap. With no scale, every cell is empty.
pub fn raster(table: &RunTable, scale: Option<&Scale>, snapshot: &Snapshot) -> Raster {
    // A best move takes the look-ups of two cells of the row below.
    let is_dear = scale.is_some_and(|scale| scale.puzzle.coloring == Coloring::Move);
    let most_pixels = if is_dear { MOST_PIXELS / 2.5 } else { MOST_PIXELS };
    let paint = |shade| scale.map_or(Color::Source, |scale| scale.paint(shade));
    let palette = (0..SHADES).map(paint).chain([Color::Source]).collect();
    table.view.raster(most_pixels, palette, |cell, skips_rows| {
        let mut run = table.run(cell);
        // Rows of odd and of even length differ, so skipping rows at random would draw false stripes.
        if skips_rows && run.len > 1 {
            run.len -= (table.whole.len - run.len) % 2;
        }
        scale.filter(|_| snapshot.is_filled(run)).map_or(SHADES, |scale| scale.shade(run))
    })
}
