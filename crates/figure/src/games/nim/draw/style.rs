//! What the piles and the table do alike.

use super::layout::Layout;
use super::picture::Picture;
use crate::scene::{Color, Font, Key, Rect, Scene, Shapes};
use perfect_play_solver::nim::Pairing;

/// The first of `wordings` that fits in `area`.
pub fn fitted<'scene>(
    scene: &'scene mut Scene,
    key: Key,
    area: Rect,
    wordings: &[String],
    font: Font,
) -> Shapes<'scene> {
    let fits = wordings.iter().find(|text| font.fit(text, area.width).is_some());
    scene.label_in(key, area, fits.map_or("", String::as_str), font)
}

/// The font for every pile's count: `size`, or less if long counts would crowd cells of `width`.
pub fn count_font(picture: &Picture, size: f32, width: f32) -> Font {
    Font::new(size.min(width / if picture.tallest < 1000 { 2.0 } else { 4.4 })).bold()
}

/// The lone groups of one size among `shown`, two by two, and the one that is left over.
/// In threes, two groups in one pile are a pair by themselves.
pub fn partners(
    pairing: &Pairing,
    layout: &Layout,
    size: usize,
) -> (Vec<[usize; 2]>, Option<usize>) {
    let (mut pairs, mut waiting) = (Vec::new(), None);
    for pile in layout.shown.clone().filter(|&pile| pairing.digit(pile, size) == 1) {
        match waiting.take() {
            Some(first) => pairs.push([first, pile]),
            None => waiting = Some(pile),
        }
    }
    (pairs, waiting)
}

/// The outline and the fill that a size has in the piles and in the table.
pub fn hues(size: usize) -> (Color, Color) {
    (Color::Hue(size as u8), Color::HueWash(size as u8))
}
