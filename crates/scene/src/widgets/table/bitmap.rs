//! A table as colour.

use super::outline::Cell;
use super::view::TableView;
use crate::{Color, Raster};

impl TableView {
    /// What is in view as a bitmap of at most `most_pixels`, on the background. `shade` gives a
    /// cell's place in `palette`, and is told whether the pixels are too coarse to meet every row.
    pub fn raster(
        &self,
        most_pixels: f32,
        mut palette: Vec<Color>,
        shade: impl Fn(Cell, bool) -> u8,
    ) -> Raster {
        let area = self.area;
        let grain = (area.width * area.height / most_pixels).sqrt().max(1.0);
        let (width, height) = ((area.width / grain) as usize, (area.height / grain) as usize);
        let across = area.width / width as f32 / self.pitch.x;
        let down = area.height / height as f32 / self.pitch.y;
        let corner = self.to_units(area.at(0.0, 0.0)).shifted(across / 2.0, down / 2.0);
        let background = palette.len() as u8;
        palette.push(Color::Surface);
        let mut pixels = vec![background; width * height];
        for (row, line) in pixels.chunks_mut(width.max(1)).enumerate() {
            let mut last = (None, background);
            for (column, pixel) in line.iter_mut().enumerate() {
                let at = corner.shifted(column as f32 * across, row as f32 * down);
                let cell = self.lattice.outline.cell_at(at);
                if cell != last.0 {
                    last = (cell, cell.map_or(background, |cell| shade(cell, down > 0.5)));
                }
                *pixel = last.1;
            }
        }
        Raster { area, width, pixels, palette }
    }
}
