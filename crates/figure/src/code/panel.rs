//! The dark panel that holds code, with one line in play.

use std::cmp::Reverse;

use super::listing::Line;
use crate::scene::{Color, Font, Key, Rect, Rgb, Scene};

// Code is light on dark in every theme. `www/styles/player-code.css` has these colours too.
const GROUND: Color = Color::Exact(Rgb(0x151A3F));
const INK: Color = Color::Exact(Rgb(0xC9CFF2));
const TITLE_INK: Color = Color::Exact(Rgb(0xFFCF4D));
const ACTIVE_GROUND: Color = Color::Exact(Rgb(0x394070));
const ACTIVE_INK: Color = Color::Exact(Rgb(0xFFFFFF));

const PADDING: f32 = 7.0;
const TOOLBAR: f32 = 30.0;
const LEAST_PITCH: f32 = 16.0;
/// A lower panel would not hold its title and two lines.
const LOWEST: f32 = TOOLBAR + 9.0 + 2.0 * LEAST_PITCH;
/// The letters that one level indents by, and that the rest of a broken line does.
const INDENT: usize = 2;
const HANGING: usize = 4;

/// The strip at the top of a scene's code, where a player puts the controls for it.
pub fn toolbar(scene: &Scene) -> Option<Rect> {
    let key = Key::new("code toolbar");
    scene.shapes.iter().find(|shape| shape.key == key).map(|shape| shape.form.bounds())
}

/// The strip for the title, and the room under it.
fn parts(area: Rect) -> (Rect, Rect) {
    let (bar, body) = area.inset(PADDING, 3.0).split_top(TOOLBAR, 0.0);
    (bar, Rect { height: body.height - 3.0, ..body })
}

/// Fills `area` with the panel and its `title`.
fn frame(scene: &mut Scene, area: Rect, title: &str) {
    let (bar, _) = parts(area);
    scene.rect(Key::new("code"), area, 14.0).fill(GROUND);
    scene.rect(Key::new("code toolbar"), bar, 6.0).fill(GROUND);
    let (font, title) = Font::new(14.0).bold().left().squeeze(title, bar.width - 2.0 * PADDING);
    let at = bar.at(0.0, 0.5).shifted(PADDING, 0.0);
    scene.text(Key::new("code title"), at, &title, font).fill(TITLE_INK);
}

/// The panel with `text` in place of code.
pub fn notice(scene: &mut Scene, area: Rect, title: &str, text: &str) {
    if area.height < LOWEST {
        return;
    }
    let area = Rect { height: area.height.min(120.0), ..area };
    let (body, font) = (parts(area).1.inset(PADDING, 0.0), Font::new(13.0));
    frame(scene, area, title);
    if font.wrap(text, body.width).len() as f32 * font.size * 1.35 <= body.height {
        scene.paragraph(Key::new("code notice"), body, text, font, INK);
    }
}

/// Long lines are broken, and a long listing shows the part around the `active` line. Where there
/// is room for no more, that line stands alone.
pub fn draw(scene: &mut Scene, area: Rect, title: &str, lines: &[Line], active: Option<usize>) {
    if area.height < LOWEST {
        return strip(scene, area, active.map(|active| &lines[active]));
    }
    let (_, body) = parts(area);
    let (room, letter) = (body.width - 2.0 * PADDING, Font::new(20.0).code().width("0") / 20.0);
    let widest = lines.iter().map(|line| INDENT * line.depth + line.text.chars().count()).max();
    let size = (room / letter / widest.unwrap_or(1) as f32).min(15.0);
    let size = size.min(body.height / lines.len().max(1) as f32 - 4.0);
    let font = Font::new(size).code().left();
    let rows = rows(lines, (room / letter / font.size + 0.01) as usize);

    let fitting = ((body.height / LEAST_PITCH) as usize).min(rows.len());
    let pitch = (body.height / fitting.max(1) as f32).min(28.0);
    let spare = (body.height - pitch * fitting as f32 - PADDING).max(0.0);
    frame(scene, Rect { height: area.height - spare, ..area }, title);
    let is_active = |row: &Row| Some(row.line) == active;
    let start = rows.iter().position(is_active).unwrap_or(0);
    let count = rows.iter().filter(|row| is_active(row)).count().min(fitting);
    let first = start.saturating_sub((fitting - count) / 2).min(rows.len() - fitting);
    let band =
        |row: usize| Rect { y: body.y + (row - first) as f32 * pitch, height: pitch, ..body };
    if count > 0 {
        let marked = Rect { height: pitch * count as f32, ..band(start) };
        scene.rect(Key::new("code active"), marked, 6.0).fill(ACTIVE_GROUND);
    }
    for (index, row) in rows.iter().enumerate().skip(first).take(fitting) {
        // Indents are offsets, since SVG collapses spaces.
        let indent = PADDING + row.indent as f32 * letter * font.size;
        let at = band(index).at(0.0, 0.5).shifted(indent, 0.0);
        let (font, text) = font.squeeze(row.text, body.width - indent);
        let ink = if is_active(row) { ACTIVE_INK } else { INK };
        scene.text(Key::new("code line").at(index), at, &text, font).fill(ink);
    }
    if fitting < rows.len() {
        let unit = (body.height - PADDING) / rows.len() as f32;
        let top = body.y + first as f32 * unit;
        let thumb = Rect::new(body.right() + 1.5, top, 3.0, fitting as f32 * unit);
        scene.rect(Key::new("code window"), thumb, 1.5).fill(INK).opacity(0.5);
    }
}

fn strip(scene: &mut Scene, area: Rect, line: Option<&Line>) {
    let strip = Rect { height: area.height.min(36.0), ..area };
    if let Some(line) = line.filter(|_| strip.height >= 20.0) {
        let (font, text) = Font::new(14.0).code().squeeze(&line.text, strip.width - 8.0);
        scene.rect(Key::new("code"), strip, 10.0).fill(GROUND);
        scene.text(Key::new("code strip"), strip.center(), &text, font).fill(ACTIVE_INK);
    }
}

/// A line, or a part of a broken one.
struct Row<'a> {
    line: usize,
    /// In letters.
    indent: usize,
    text: &'a str,
}

fn rows(lines: &[Line], letters: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (line, Line { depth, text }) in lines.iter().enumerate() {
        let (mut indent, mut rest) = (INDENT * depth, text.as_str());
        while let Some(at) = break_in(rest, letters.saturating_sub(indent)) {
            rows.push(Row { line, indent, text: &rest[..at] });
            (indent, rest) = (INDENT * depth + HANGING, &rest[at + 1..]);
        }
        rows.push(Row { line, indent, text: rest });
    }
    rows
}

/// The space at which to break a text of over `letters`: a late one, in the fewest brackets, and
/// if possible between two parts of an expression.
fn break_in(text: &str, letters: usize) -> Option<usize> {
    text.chars().nth(letters)?;
    let (mut brackets, mut spaces) = (0, Vec::new());
    for (at, sign) in text.char_indices().take(letters + 1).skip(1) {
        let (before, after) = text.split_at(at);
        match sign {
            '(' | '[' => brackets += 1,
            ')' | ']' => brackets -= 1,
            ' ' if after != " {" => {
                let is_joint = before.ends_with([',', ')']) || after.starts_with(" && ");
                spaces.push((at < letters / 3, brackets, !is_joint, Reverse(at)));
            }
            _ => {}
        }
    }
    spaces.into_iter().min().map(|(.., Reverse(at))| at)
}
