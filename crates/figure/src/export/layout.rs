//! Where the title, the scene and the caption stand in a frame.

use super::caption::Paragraph;
use super::look::Look;
use super::options::Options;
use crate::scene::{Font, Size};
use crate::{Sentence, Story};

/// One layout serves every frame of an animation, so nothing jumps. It is in the scene's units.
pub struct Layout {
    /// The frame's width and height in pixels.
    pub pixels: (usize, usize),
    pub whole: Size,
    pub scene: Size,
    pub title: Paragraph,
    pub caption: Paragraph,
    pub title_top: f32,
    pub scene_top: f32,
    /// The left edge of the title and the caption.
    pub margin: f32,
}

/// What must fit.
pub struct Content<'a> {
    pub story: &'a dyn Story,
    pub title: &'a Sentence,
    pub captions: &'a [Sentence],
}

impl Layout {
    pub fn new(content: &Content<'_>, look: Look, options: &Options) -> Self {
        match options.height {
            Some(height) => Self::framed(content, (look.width, height)),
            None => Self::as_tall_as_needed(content, look, options.video),
        }
    }

    pub fn caption_top(&self) -> f32 {
        self.scene_top + self.scene.height
    }

    fn as_tall_as_needed(content: &Content<'_>, look: Look, is_video: bool) -> Self {
        const CAPTION_SIZE: f32 = 17.0;
        let usual = look.scene_size();
        let height = content.story.height(usual.width).unwrap_or(usual.height);
        let mut layout = Self::stacked(content, Size::new(usual.width, height), CAPTION_SIZE);
        let height = (layout.whole.height * look.width as f32 / usual.width) as usize;
        layout.pixels = (look.width, if is_video { height.next_multiple_of(2) } else { height });
        layout.whole.height = layout.whole.height.max(layout.height_of_frame());
        layout
    }

    /// Magnifies as far as everything still fits, since a clip is mostly watched on a phone.
    fn framed(content: &Content<'_>, pixels: (usize, usize)) -> Self {
        const CAPTION_SIZE: f32 = 20.0;
        /// A scene that is taller than this, for its width, only spreads out.
        const TALLEST: f32 = 1.4;
        let aspect = pixels.0 as f32 / pixels.1 as f32;
        let mut width = match aspect {
            1.3.. => 880.0,
            0.9.. => Size::SMALLEST_WIDE.width,
            _ => 400.0,
        };
        loop {
            let words = Self::stacked(content, Size::new(width, 0.0), CAPTION_SIZE).whole.height;
            let (room, needed) = (width / aspect - words, content.story.height(width));
            if room >= needed.unwrap_or(Size::new(width, 0.0).at_least_smallest().height) {
                let scene = Size::new(width, needed.unwrap_or(room.min(TALLEST * width)));
                let mut layout = Self { pixels, ..Self::stacked(content, scene, CAPTION_SIZE) };
                let above = (room - scene.height) / 2.0;
                layout.title_top += above;
                layout.scene_top += above;
                layout.whole.height = layout.height_of_frame();
                return layout;
            }
            width += 20.0;
        }
    }

    /// The three parts from the top down, with room for the longest caption.
    fn stacked(content: &Content<'_>, scene: Size, caption_size: f32) -> Self {
        let margin = if scene.is_narrow() { 14.0 } else { 24.0 };
        let paragraph = |font| Paragraph { font, room: scene.width - 2.0 * margin };
        let title = paragraph(Font::new(1.4 * caption_size).bold());
        let caption = paragraph(Font::new(caption_size));
        let scene_top = title.height(content.title);
        let below = content.captions.iter().map(|text| caption.height(text)).fold(0.0, f32::max);
        let whole = Size::new(scene.width, scene_top + scene.height + below);
        Self { pixels: (0, 0), whole, scene, title, caption, title_top: 0.0, scene_top, margin }
    }

    fn height_of_frame(&self) -> f32 {
        self.whole.width * self.pixels.1 as f32 / self.pixels.0 as f32
    }
}
