//! A coin seen from above, with its value.

use super::numeral;
use crate::{Color, Font, Key, Rect, Scene, Shapes};
use perfect_play_text::number;

/// A smaller coin has no room for the circle that is stamped on it.
const SMALLEST_STAMPED: f32 = 30.0;

/// A coin as high as `slot`. It widens within the slot for a long number.
pub fn draw<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    painted(scene, key, slot, value, [Color::Coin, Color::CoinEdge, Color::CoinInk])
}

/// A coin that is not in play.
pub fn faded<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    painted(scene, key, slot, value, [Color::FocusFill, Color::Line, Color::Muted])
}

/// A ring around that coin, which has no paint until given one.
pub fn ring<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    let coin = bounds(slot, value);
    let gap = (coin.height * 0.065).clamp(2.5, 7.0);
    scene.rect(key, coin.inset(-gap, -gap), coin.height / 2.0 + gap)
}

/// Where a coin was.
pub fn gap(scene: &mut Scene, key: Key, slot: Rect) {
    let radius = slot.width.min(slot.height) / 2.0 - 2.0;
    scene.circle(key, slot.center(), radius).stroke(Color::Line, 1.2).dashed(true);
}

/// A coin with nothing on it yet. Returns its face.
pub fn blank(scene: &mut Scene, key: Key, area: Rect) -> Rect {
    disc(scene, key, area, Color::Coin, Color::CoinEdge)
}

fn bounds(slot: Rect, value: i64) -> Rect {
    let height = slot.height.min(slot.width);
    let needed = Font::new(height * 0.26).bold().width(&number::whole(value)) + 10.0;
    Rect::around(slot.center(), needed.min(height * 1.4 + 20.0).max(height).min(slot.width), height)
}

/// The face, over the sliver of the side that shows below it.
fn disc(scene: &mut Scene, key: Key, area: Rect, fill: Color, side: Color) -> Rect {
    let depth = (area.height * 0.05).max(1.5);
    let face = Rect { height: area.height - depth, ..area.inset(depth / 2.0, 0.0) };
    // The side is a stroke, since as a fill its colour is the shine of a stack.
    let rim = Rect { y: face.y + depth, ..face }.inset(depth, depth);
    scene.rect(key.part("side"), rim, rim.height / 2.0).stroke(side, 2.0 * depth);
    scene.rect(key, face, face.height / 2.0).fill(fill);
    face
}

fn painted<'a>(
    scene: &'a mut Scene,
    key: Key,
    slot: Rect,
    value: i64,
    [fill, side, ink]: [Color; 3],
) -> Shapes<'a> {
    let (start, area) = (scene.shapes.len(), bounds(slot, value));
    let face = disc(scene, key, area, fill, side);
    let font = Font::new((area.height * 0.44).max(area.height * 0.3 + 5.0)).bold();
    let stamp = face.inset(face.height * 0.1, face.height * 0.1);
    let mut room = stamp.inset(stamp.height * 0.12, 0.0);
    if area.height >= SMALLEST_STAMPED && numeral::width(value) * 1.1 <= room.width {
        let line = scene.rect(key.part("stamp"), stamp, stamp.height / 2.0);
        line.stroke(side, (face.height * 0.022).max(1.0)).opacity(0.5);
    } else {
        let margin = if area.width > numeral::width(value).min(50.0) + 8.0 { 4.0 } else { 1.0 };
        room = Rect { y: area.y + (face.height - area.height) / 2.0, ..area.inset(margin, 0.0) };
    }
    numeral::draw(scene, key.part("value"), room, value, font, ink);
    scene.since(start)
}
