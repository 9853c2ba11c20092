//! Parts of the panel beside a table: its heading, prose, result, pseudo-code and answers to pick.

use super::formula::two_rows;
use super::row::note;
use crate::games::coins::rules::{Coins, leader};
use crate::games::coins::words;
use crate::number;
use crate::scene::widgets::numeral::fitted;
use crate::scene::{Chip, Color, Font, Key, Rect, Rgb, Scene, TargetKind};

// Code is light on dark in every theme.
const CODE_GROUND: Color = Color::Exact(Rgb(0x151A3F));
const CODE_INK: Color = Color::Exact(Rgb(0xC9CFF2));
const ACTIVE_GROUND: Color = Color::Exact(Rgb(0x394070));
const ACTIVE_INK: Color = Color::Exact(Rgb(0xFFFFFF));

/// A lower panel needs all its room for what is under the heading.
pub const LOWEST_HEADED: f32 = 128.0;

/// Draws a heading, and returns the room under it.
pub fn heading(scene: &mut Scene, area: Rect, text: &str) -> Rect {
    let (size, height) = if area.height < 240.0 { (14.0, 20.0) } else { (20.0, 44.0) };
    let (line, rest) = area.split_top(height, 0.0);
    let (font, text) = Font::new(size).bold().left().squeeze(text, line.width);
    scene.text(Key::new("heading"), line.at(0.0, 0.45), &text, font);
    rest
}

/// A paragraph in the largest type that fits, or nothing. Returns the room under it.
pub fn prose(scene: &mut Scene, area: Rect, text: &str) -> Rect {
    let largest = if scene.size.is_narrow() { 15 } else { 17 };
    let mut fonts = (12..=largest).rev().map(|size: u8| Font::new(size.into()));
    let fits =
        |font: &Font| font.wrap(text, area.width).len() as f32 * font.size * 1.35 <= area.height;
    let Some(font) = fonts.find(fits) else { return area };
    let used = scene.paragraph(Key::new("prose"), area, text, font, Color::Muted);
    area.split_top(used, 14.0).1
}

/// Draws who has won, over a `remark` if there is one, where the formula stood. Returns the room
/// under it.
pub fn result(scene: &mut Scene, area: Rect, coins: &Coins, remark: &str) -> Rect {
    let ([top, bottom], rest) = two_rows(area);
    let (key, totals) = (Key::new("result"), coins.now.held());
    let banner = Rect { height: bottom.bottom() - top.y, ..top };
    scene.rect(key, banner, 14.0).fill(Color::FocusFill);
    let inside = banner.inset(8.0, banner.height * 0.1);
    let (line, under) =
        inside.split_top(inside.height * if remark.is_empty() { 1.0 } else { 0.62 }, 0.0);
    let font = Font::new(top.height * 0.4 + 9.0).bold();
    let (font, text) = font.squeeze(&words::game::banner(totals), line.width);
    let ink = leader(totals).map_or(Color::Ink, Color::Player);
    scene.text(key.part("winner"), line.center(), &text, font).fill(ink);
    note(scene, key.part("remark"), under, remark, top.height * 0.24 + 5.5);
    rest
}

/// Pseudo-code with one line in play. Where all of it does not fit, that line stands alone.
pub fn code(scene: &mut Scene, area: Rect, lines: &[(usize, String)], active: Option<usize>) {
    const PADDING: f32 = 10.0;
    let key = Key::new("code");
    let indent = |depth: usize| depth as f32 * 1.1;
    let ems = |(depth, line): &(usize, String)| {
        indent(*depth) + Font::new(20.0).code().width(line) / 20.0
    };
    let size = ((area.width - 3.0 * PADDING) / lines.iter().map(ems).fold(1.0, f32::max)).min(15.0);
    let pitch = ((area.height - 2.0 * PADDING) / lines.len() as f32).min(30.0);
    if size < Font::SMALLEST || pitch < 15.0 {
        let strip = Rect { height: area.height.min(36.0), ..area };
        let line = active.map(|active| &lines[active].1).filter(|_| strip.height >= 20.0);
        if let Some(line) = line {
            let (font, line) = Font::new(14.0).code().squeeze(line, strip.width - 8.0);
            scene.rect(key, strip, 10.0).fill(CODE_GROUND);
            scene.text(key.part("line"), strip.center(), &line, font).fill(ACTIVE_INK);
        }
        return;
    }
    let font = Font::new(size.min(pitch - 3.0)).code().left();
    let panel = Rect { height: pitch * lines.len() as f32 + 2.0 * PADDING, ..area };
    scene.rect(key, panel, 14.0).fill(CODE_GROUND);
    let band = |index: usize| Rect {
        y: area.y + PADDING + index as f32 * pitch,
        height: pitch,
        ..area.inset(7.0, 0.0)
    };
    if let Some(active) = active {
        scene.rect(key.part("active"), band(active), 6.0).fill(ACTIVE_GROUND);
    }
    for (index, (depth, line)) in lines.iter().enumerate() {
        // Indents are offsets, since SVG collapses spaces.
        let at = band(index).at(0.0, 0.5).shifted(PADDING + indent(*depth) * font.size, 0.0);
        let ink = if active == Some(index) { ACTIVE_INK } else { CODE_INK };
        scene.text(key.at(index), at, line, font).fill(ink);
    }
}

/// Offers numbers to pick an answer from, smallest first.
pub fn offer_numbers(scene: &mut Scene, area: Rect, numbers: &[i64]) {
    let mut offered = numbers.to_vec();
    offered.sort_unstable();
    offered.dedup();
    let pitch = (area.width + 6.0) / numbers.len() as f32;
    let mut slot = Rect { width: pitch - 6.0, height: area.height.min(52.0), ..area };
    for value in offered {
        let key = Key::new("guess").nth(value as u64);
        let look = Chip::marked(Color::Surface, Color::Ink);
        scene.chip(key, slot, &fitted(value, slot.width - 4.0), 20.0, look);
        scene.target(TargetKind::Choose, value.to_string(), slot, number::whole(value));
        slot.x += pitch;
    }
}
