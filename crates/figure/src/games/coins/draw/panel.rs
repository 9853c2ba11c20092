//! Parts of the panel beside a table: its heading, prose, result, pseudo-code and answers to pick.

use super::formula::two_rows;
use super::row::note;
use crate::code::{self, Line};
use crate::games::coins::rules::{Coins, Puzzle, leader};
use crate::games::coins::words;
use crate::number;
use crate::scene::widgets::numeral::fitted;
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_text::label;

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

/// Draws pseudo-code with one line in play. For real code, it returns the place instead.
pub fn code(
    scene: &mut Scene,
    area: Rect,
    puzzle: &Puzzle,
    lines: words::table::Code,
    active: Option<usize>,
) -> Option<Rect> {
    /// In less room, only the line in play is worth showing.
    const LOWEST: f32 = 120.0;
    if puzzle.code.is_real() {
        return Some(area);
    }
    let lines = Vec::from_iter(lines.into_iter().map(|(depth, text)| Line { depth, text }));
    let area =
        if area.height < LOWEST { Rect { height: area.height.min(36.0), ..area } } else { area };
    code::draw(scene, area, &label(puzzle.code.label()), &lines, active);
    None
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
