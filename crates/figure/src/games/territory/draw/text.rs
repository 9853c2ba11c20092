//! Text that stays in its room, however long the names and the language are.

use crate::scene::{Align, Font, Key, Point, Rect, Scene, Shapes};

/// From one line to the next, in ems.
const PITCH: f32 = 1.3;

/// `text` on one line in the middle of `area`'s height. It shrinks, and is then cut short.
pub fn line<'a>(scene: &'a mut Scene, key: Key, area: Rect, text: &str, font: Font) -> Shapes<'a> {
    let (start, (font, text)) = (scene.shapes.len(), font.squeeze(text, area.width));
    let x = match font.align {
        Align::Left => area.x,
        Align::Center => area.center().x,
        Align::Right => area.right(),
    };
    if !text.is_empty() {
        scene.text(key, Point::new(x, area.center().y), &text, font);
    }
    scene.since(start)
}

/// `text` on as many lines as `area` holds, from its top. The last is cut short if need be.
pub fn lines<'a>(scene: &'a mut Scene, key: Key, area: Rect, text: &str, font: Font) -> Shapes<'a> {
    let (start, pitch) = (scene.shapes.len(), PITCH * font.size);
    let mut lines = font.wrap(text, area.width);
    let most = ((area.height / pitch) as usize).max(1);
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    for (index, text) in lines.iter().enumerate() {
        let row = Rect { y: area.y + index as f32 * pitch, height: pitch, ..area };
        line(scene, key.at(index), row, text, font);
    }
    scene.since(start)
}

/// The cell at `index` when `area` is cut into so many columns and rows, in reading order.
pub fn cell(area: Rect, (columns, rows): (usize, usize), index: usize) -> Rect {
    let (width, height) = (area.width / columns as f32, area.height / rows as f32);
    let (across, down) = ((index % columns) as f32, (index / columns) as f32);
    Rect::new(area.x + across * width, area.y + down * height, width, height)
}
