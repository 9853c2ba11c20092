//! Turns SVG into pixels.

use std::error::Error;
use std::sync::{Arc, OnceLock};

use perfect_play_text::t;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::fonts;

pub struct Canvas {
    options: Options<'static>,
    missing_letter: Arc<OnceLock<char>>,
    pixmap: Pixmap,
}

impl Canvas {
    pub fn new((width, height): (usize, usize)) -> Result<Self, Box<dyn Error>> {
        let missing_letter = Arc::default();
        let options = fonts::options(Arc::clone(&missing_letter));
        let pixmap = Pixmap::new(width.try_into()?, height.try_into()?);
        Ok(Self { options, missing_letter, pixmap: pixmap.ok_or_else(|| t!("render-no-area"))? })
    }

    /// Draws `svg` in place of what was there.
    pub fn draw(&mut self, svg: &str) -> Result<&Pixmap, Box<dyn Error>> {
        let tree = Tree::from_str(svg, &self.options)?;
        if let Some(letter) = self.missing_letter.get() {
            return Err(t!("render-no-font", letter = letter.to_string()).into());
        }
        self.pixmap.fill(Color::WHITE);
        resvg::render(&tree, Transform::identity(), &mut self.pixmap.as_mut());
        Ok(&self.pixmap)
    }
}
