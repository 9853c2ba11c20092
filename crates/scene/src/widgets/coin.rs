//! A coin seen from above, with its value.

use super::numeral;
use crate::{Color, Font, Key, Rect, Scene, Shapes};
use perfect_play_text::number;

/// A coin as high as `slot`. It widens within the slot for a long number.
pub fn draw<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    painted(scene, key, slot, value, [Color::Coin, Color::CoinEdge, Color::CoinInk])
}

/// A coin that is not in play.
pub fn faded<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    painted(scene, key, slot, value, [Color::FocusWash, Color::Line, Color::Muted])
}

fn painted<'a>(
    scene: &'a mut Scene,
    key: Key,
    slot: Rect,
    value: i64,
    [fill, rim, ink]: [Color; 3],
) -> Shapes<'a> {
    let (start, label) = (scene.shapes.len(), numeral::fitted(value, slot.width - 4.0));
    let height = slot.height.min(slot.width);
    let font = Font::new(height * 0.3 + 5.0).bold();
    let needed = Font::new(height * 0.28).bold().width(&number::whole(value)) + 10.0;
    let face = Rect::around(
        slot.center(),
        needed.min(height * 1.4 + 20.0).max(height).min(slot.width),
        height,
    );
    scene.rect(key, face, height / 2.0).fill(fill).stroke(rim, 1.6);
    let margin = if face.width > (font.width(&label) * 0.8 + 12.0).min(58.0) { 4.0 } else { 1.0 };
    numeral::draw(scene, key.part("value"), face.inset(margin, 0.0), value, font, ink);
    scene.since(start)
}

/// Where a coin was.
pub fn gap(scene: &mut Scene, key: Key, slot: Rect) {
    let radius = slot.width.min(slot.height) / 2.0 - 2.0;
    scene.circle(key, slot.center(), radius).stroke(Color::Line, 1.2).dashed(true);
}
