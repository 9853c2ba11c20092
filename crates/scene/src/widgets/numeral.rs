//! Numbers in boxes that may be too small for them.

use crate::{Color, Font, Key, Rect, Scene};
use perfect_play_text::number;

/// The room that any rounded number needs in the smallest type.
pub const ROUNDED_WIDTH: f32 = 44.0;

/// The room that `value` needs in full, in the smallest type.
pub fn width(value: i64) -> f32 {
    text_width(&number::whole(value))
}

/// `value` in full if that fits in `room`, and else rounded.
pub fn fitted(value: i64, room: f32) -> String {
    let exact = number::whole(value);
    if text_width(&exact) <= room { exact } else { number::short(value) }
}

/// Writes `value` in `area`: in full, on two lines if need be, and rounded only as a last resort.
pub fn draw(scene: &mut Scene, key: Key, area: Rect, value: i64, font: Font, ink: Color) {
    let exact = number::whole(value);
    let fits = |text: &str| text_width(text) <= area.width;
    let lines = split_at_millions(&exact).filter(|lines| {
        !fits(&exact) && area.height >= 26.0 && lines.iter().all(|line| fits(line))
    });
    let Some(lines) = lines else {
        scene.label_in(key, area, &fitted(value, area.width), font).fill(ink);
        return;
    };
    let size = (area.height * 0.33).min(area.width / 4.2).min(15.0);
    let font = Font { bold: font.bold, ..Font::new(size) };
    for (index, line) in lines.into_iter().enumerate() {
        let at = area.center().shifted(0.0, (index as f32 - 0.5) * (font.size + 0.5));
        scene.text(key.at(index), at, line, font).fill(ink);
    }
}

fn text_width(text: &str) -> f32 {
    Font::new(Font::SMALLEST).bold().width(text)
}

/// A written number of over six digits, cut before the last six.
fn split_at_millions(written: &str) -> Option<[&str; 2]> {
    let mut digits = written.rmatch_indices(|letter: char| letter.is_ascii_digit());
    let (cut, _) = digits.nth(5)?;
    digits.next().map(|_| written.split_at(cut).into())
}
