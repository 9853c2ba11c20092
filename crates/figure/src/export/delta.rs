//! An animation's frames as a GIF holds them: only what changed, in a few colours.

use super::palette::Palette;

/// The part of a frame that differs from the frame before.
pub struct Patch {
    /// Its left edge, top edge, width and height.
    pub area: [u16; 4],
    /// Red, green and blue bytes, for a power of two of colours.
    pub palette: Vec<u8>,
    /// Indices into the palette, row by row.
    pub pixels: Vec<u8>,
}

impl Patch {
    /// The index of a pixel that stays as it was.
    pub const UNCHANGED: u8 = 0;
}

/// Remembers one frame, to compare the next with.
#[derive(Default)]
pub struct Delta {
    before: Vec<u32>,
}

impl Delta {
    /// What changes with the next frame: opaque RGBA bytes, in rows of `width` pixels.
    pub fn patch(&mut self, rgba: &[u8], width: usize) -> Patch {
        let (pixels, _) = rgba.as_chunks::<4>();
        // No opaque pixel is 0, so all of the first frame is a change.
        self.before.resize(pixels.len(), 0);
        let mut palette = Palette::new();
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (at, &pixel) in pixels.iter().enumerate() {
            if u32::from_le_bytes(pixel) != self.before[at] {
                palette.count(pixel);
                let (x, y) = (at % width, at / width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
            }
        }
        // A frame that changes nothing still has to pass its time, as one unchanged pixel.
        (left, top) = (left.min(right), top.min(bottom));

        let area = [left, top, right + 1 - left, bottom + 1 - top].map(|side| side as u16);
        let mut patch = Patch { area, palette: palette.choose(), pixels: Vec::new() };
        for y in top..bottom + 1 {
            let row = y * width + left..y * width + right + 1;
            for (&pixel, before) in pixels[row.clone()].iter().zip(&mut self.before[row]) {
                let now = u32::from_le_bytes(pixel);
                let changed = std::mem::replace(before, now) != now;
                patch.pixels.push(if changed { palette.index(pixel) } else { Patch::UNCHANGED });
            }
        }
        patch
    }
}
