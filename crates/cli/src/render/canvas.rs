//! Turns SVG into pixels, with fonts of its own so that every machine draws the same.

use std::error::Error;

use perfect_play_text::t;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// All are under the SIL Open Font License: see `www/fonts`.
const FONTS: [&[u8]; 3] = [
    include_bytes!("../../../../www/fonts/Nunito-Medium.ttf"),
    include_bytes!("../../../../www/fonts/Nunito-ExtraBold.ttf"),
    include_bytes!("../../../../www/fonts/LiberationMono-Regular.ttf"),
];

pub struct Canvas {
    options: Options<'static>,
    pixmap: Pixmap,
}

impl Canvas {
    pub fn new((width, height): (usize, usize)) -> Result<Self, Box<dyn Error>> {
        let mut options = Options::default();
        for font in FONTS {
            options.fontdb_mut().load_font_data(font.to_vec());
        }
        let pixmap = Pixmap::new(width.try_into()?, height.try_into()?);
        Ok(Self { options, pixmap: pixmap.ok_or_else(|| t!("render-no-area"))? })
    }

    /// Draws `svg` in place of what was there.
    pub fn draw(&mut self, svg: &str) -> Result<&Pixmap, Box<dyn Error>> {
        let tree = Tree::from_str(svg, &self.options)?;
        self.pixmap.fill(Color::WHITE);
        resvg::render(&tree, Transform::identity(), &mut self.pixmap.as_mut());
        Ok(&self.pixmap)
    }
}
