//! A picture on a worksheet, where nothing can be scrolled to or rounded.

use super::layout::{self, Layout};
use super::picture::Picture;
use super::screen;
use crate::ViewState;
use crate::games::nim::rules::tallest;
use crate::games::nim::words::board as words;
use crate::scene::{Font, Key, Point, Scene, Size};

/// The width of a worksheet, by which a warning is judged.
const SHEET_WIDTH: f32 = 860.0;
/// From here on, a picture may round a count.
const LEAST_ROUNDED: u64 = 10_000;
const LINE: f32 = 22.0;

/// The picture if all of it fits, and otherwise its piles, or its marked moves, as a list.
pub fn printed(picture: &Picture, width: f32) -> Scene {
    match whole_size(picture, width) {
        Some(size) => screen::scene(picture, size, &ViewState::default()),
        None => list(picture, width),
    }
}

/// Whether a worksheet has room for all of the picture.
pub fn fits(picture: &Picture) -> bool {
    whole_size(picture, SHEET_WIDTH).is_some()
}

fn whole_size(picture: &Picture, width: f32) -> Option<Size> {
    let size = Size::new(width, layout::height(&picture.piles, picture.has_table, width));
    let layout = Layout::new(picture, size, &ViewState::default());
    let has_all_sizes = !picture.has_table || layout.sizes.len() == layout.all_sizes;
    let is_exact = tallest(&picture.piles) < LEAST_ROUNDED;
    (layout.overview.is_none() && has_all_sizes && is_exact).then_some(size)
}

fn list(picture: &Picture, width: f32) -> Scene {
    let lines = match &picture.marked_wins()[..] {
        [] => words::piles(picture.piles.piles()).map(|pile| pile.plain()).collect(),
        wins => Vec::from_iter(wins.iter().map(|&next| words::move_target(next, Some(true)))),
    };
    let font = Font::new(15.0).left();
    let widest = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max) + 24.0;
    let rows = lines.len().div_ceil(((width / widest) as usize).max(1));
    let mut scene = Scene::new(Size::new(width, LINE * rows as f32));
    for (index, line) in lines.iter().enumerate() {
        let at = Point::new(widest * (index / rows) as f32, LINE * ((index % rows) as f32 + 0.5));
        let (font, line) = font.squeeze(line, width - at.x);
        scene.text(Key::new("line").at(index), at, &line, font);
    }
    scene.description = screen::description(picture);
    scene
}
