//! The one bitmap that a scene may hold.

use super::{Color, Rect, Theme};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// A bitmap of indexed colours, stretched over `area` without smoothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    /// Where it is drawn.
    pub area: Rect,
    /// Pixels in a row.
    pub width: usize,
    /// Indices into `palette`, row by row.
    pub pixels: Vec<u8>,
    /// At most 256 colours.
    pub palette: Vec<Color>,
}

impl Raster {
    /// Its rows.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    /// Its palette as red, green and blue bytes.
    pub fn palette_bytes(&self, theme: Theme) -> Vec<u8> {
        self.palette.iter().flat_map(|&color| theme.rgb(color).channels()).collect()
    }

    /// The bitmap as a GIF in a `data:` URL.
    pub fn data_url(&self, theme: Theme) -> String {
        let (width, height) = (self.width as u16, self.height() as u16);
        let buffer = self.pixels.as_slice().into();
        let frame = gif::Frame { width, height, buffer, ..gif::Frame::default() };
        let mut file = Vec::new();
        let written = gif::Encoder::new(&mut file, width, height, &self.palette_bytes(theme))
            .and_then(|mut encoder| encoder.write_frame(&frame));
        debug_assert!(written.is_ok(), "a raster has whole rows and at most 256 colours");
        format!("data:image/gif;base64,{}", STANDARD.encode(file))
    }
}
