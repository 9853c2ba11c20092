//! What stands beside the table: the recurrence with its numbers, the result, and the pseudo-code.

use super::row::{cell_room, note};
use crate::games::coins::rules::{Coins, Puzzle, leader};
use crate::games::coins::words;
use crate::number;
use crate::scene::widgets::coin;
use crate::scene::widgets::numeral::fitted;
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, TargetKind};
use perfect_play_solver::coins::{Choice, End, Run};

/// How much of the recurrence shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Reveal {
    /// The end coins.
    Coins,
    /// Also the cells that it reads.
    Sources,
    /// Also the totals, and which is better.
    All,
}

/// Draws a heading, and returns the room under it.
pub fn heading(scene: &mut Scene, area: Rect, text: &str) -> Rect {
    let size = if area.height < 200.0 { 14.0 } else { 19.0 };
    let (line, rest) = area.split_top(size * if area.height < 200.0 { 1.4 } else { 2.2 }, 0.0);
    if let Some(font) = Font::new(size).bold().left().fit(text, line.width) {
        scene.text(Key::new("heading"), line.at(0.0, 0.45), text, font);
    }
    rest
}

/// Draws both sides of the recurrence for `run`, and returns the room under them.
pub fn recurrence(
    scene: &mut Scene,
    area: Rect,
    puzzle: &Puzzle,
    run: Run,
    reveal: Reveal,
) -> Rect {
    let (rows, rest) = two_rows(area);
    for &end in run.ends() {
        side(scene, rows[end as usize], puzzle, run, end, reveal);
    }
    rest
}

/// Draws who has won, over a `remark` if there is one, where the recurrence stood. Returns the room
/// under it.
pub fn result(scene: &mut Scene, area: Rect, coins: &Coins, remark: &str) -> Rect {
    let ([top, bottom], rest) = two_rows(area);
    let (key, totals) = (Key::new("result"), coins.now.held());
    let banner = Rect { height: bottom.bottom() - top.y, ..top };
    let color = leader(totals).map_or(Color::Ink, Color::Player);
    scene.rect(key, banner, 10.0).stroke(color, 2.0);
    let inside = banner.inset(8.0, banner.height * 0.1);
    let share = if remark.is_empty() { 1.0 } else { 0.62 };
    let (line, under) = inside.split_top(inside.height * share, 0.0);
    let (text, font) = (words::game::banner(totals), Font::new(top.height * 0.4 + 9.0).bold());
    scene.label_in(key.part("winner"), line, &text, font).fill(color);
    note(scene, key.part("remark"), under, remark, font.size * 0.6);
    rest
}

/// A row for each end at the top of `area`, and the room under them.
pub fn two_rows(area: Rect) -> ([Rect; 2], Rect) {
    let height = (area.height * 0.145).clamp(31.0, 58.0);
    let gap = (height - 23.0) * 0.3;
    let (left, rest) = area.split_top(height, gap);
    let (right, rest) = rest.split_top(height, 2.0 * gap);
    ([left, right], rest)
}

fn side(scene: &mut Scene, row: Rect, puzzle: &Puzzle, run: Run, end: End, reveal: Reveal) {
    let key = Key::new("side").at(end as usize);
    let choice = if reveal == Reveal::Coins {
        Choice { end, coin: puzzle.coin(run.place(end)), replies: None, total: 0 }
    } else {
        puzzle.table().choice(run, end)
    };
    let is_best = reveal == Reveal::All && puzzle.table().best_ends(run).contains(&end);
    scene.chip(key, row, "", 0.0, if is_best { Chip::FOCUS } else { Chip::PLAIN });
    let total = |room| match reveal {
        Reveal::All => fitted(choice.total, room),
        _ => "?".to_owned(),
    };
    let (name, inside) = (words::game::end_name(run, end), row.inset(8.0, 0.0));
    if cell_room(puzzle) + 4.0 > inside.width * 0.13 {
        // Long numbers need a line of their own.
        let font = Font::new((row.height * 0.3).min(15.0));
        scene.text(key.part("name"), inside.at(0.0, 0.27), &name, font.left()).fill(Color::Muted);
        scene.text(key.part("total"), inside.at(1.0, 0.27), &total(130.0), font.bold().right());
        let [a, b] = [0, 1].map(|index| choice.replies.map(|cells| cells[index].value));
        let (line, replies) =
            (inside.split_top(row.height * 0.46, 0.0).1, (run.len > 2).then_some([a, b]));
        sum(scene, key.part("sum"), line, choice.coin, replies, font);
        return;
    }
    let size = (inside.width / 23.0).min(row.height * 0.46).min(19.0);
    let mut x = inside.x;
    let mut next = |share: f32| {
        x += inside.width * share;
        let center = Point::new(x - inside.width * share / 2.0, row.center().y);
        Rect::around(center, inside.width * share, (row.height - 8.0).min(34.0))
    };
    note(scene, key.part("name"), next(0.225), &name, size - 2.0);
    coin::draw(scene, key.part("coin"), next(0.135), choice.coin);
    let font = Font::new(size);
    let [open, first, second, close] = [0.155, 0.135, 0.135, 0.08].map(&mut next);
    if run.len > 2 {
        scene.label_in(key.part("open"), open, &words::table::plus_smaller()[1], font);
        for (index, cell) in [first, second].into_iter().enumerate() {
            let value = choice.replies.map(|cells| number::whole(cells[index].value));
            let look = if value.is_some() { Chip::SOURCE } else { Chip::EMPTY };
            let cell = cell.inset(((cell.width - cell_room(puzzle) - 6.0) / 2.0).min(3.0), 1.0);
            scene.chip(
                key.at(index),
                cell,
                &value.unwrap_or_default(),
                size.min((cell.width - 10.0) * 12.0 / cell_room(puzzle)),
                look,
            );
        }
    }
    scene.label_in(key.part("close"), close, "=", font);
    let last = next(0.135);
    scene.label_in(key.part("total"), last, &total(last.width), Font::new(size + 5.0).bold());
}

/// A coin plus the smaller of two replies, as far as they are known, in as many digits as fit.
pub fn sum(
    scene: &mut Scene,
    key: Key,
    area: Rect,
    coin: i64,
    replies: Option<[Option<i64>; 2]>,
    font: Font,
) {
    let mut text = words::table::sum(coin, replies, number::whole);
    if font.fit(&text, area.width).is_none() {
        text = words::table::sum(coin, replies, number::short);
    }
    scene.label_in(key, area, font.fit(&text, area.width).map_or("…", |_| &text), font);
}

/// Pseudo-code with one line in play. Where all of it does not fit, that line stands alone.
pub fn code(scene: &mut Scene, area: Rect, lines: &[(usize, String)], active: Option<usize>) {
    let key = Key::new("code");
    let longest = lines.iter().map(|(depth, line)| depth + line.chars().count()).max().unwrap_or(1)
        as f32
        + 1.5;
    let size = ((area.width - 20.0) / (0.6 * longest)).min(15.0);
    let pitch = ((area.height - 12.0) / lines.len() as f32).min(28.0);
    let font = Font::new(size.min(pitch - 3.0)).code().left();
    if size < Font::SMALLEST || pitch < 15.0 {
        if let Some(active) = active {
            let strip = Rect { height: area.height.min(30.0), ..area };
            scene.rect(key, strip, 6.0).fill(Color::Panel);
            scene.label_in(key.part("line"), strip, &lines[active].1, Font::new(13.0).code());
        }
        return;
    }
    let panel = Rect { height: pitch * lines.len() as f32 + 12.0, ..area };
    scene.rect(key, panel, 8.0).fill(Color::Panel);
    let line = |index: usize| {
        Rect::new(area.x + 4.0, area.y + 6.0 + index as f32 * pitch, area.width - 8.0, pitch)
    };
    if let Some(active) = active {
        scene.rect(key.part("active"), line(active), 5.0).fill(Color::FocusFill);
    }
    for (index, (depth, text)) in lines.iter().enumerate() {
        // Indents are offsets, since SVG collapses spaces.
        let indent = *depth as f32 * font.size;
        let at = line(index).at(0.0, 0.5).shifted(6.0 + indent, 0.0);
        let ink = if active == Some(index) { Color::Ink } else { Color::Muted };
        scene.text(key.at(index), at, text, font).fill(ink);
    }
}

/// Offers numbers to pick an answer from, smallest first.
pub fn offer_numbers(scene: &mut Scene, area: Rect, numbers: &[i64]) {
    let (mut floor, pitch) = (i64::MIN, area.width / numbers.len() as f32);
    let mut slot = Rect { width: pitch - 6.0, height: area.height.min(48.0), ..area };
    while let Some(value) = numbers.iter().copied().filter(|&value| value > floor).min() {
        let key = Key::new("guess").nth(value as u64);
        scene.chip(key, slot, &fitted(value, slot.width - 4.0), 20.0, Chip::SOURCE);
        scene.target(TargetKind::Choose, value.to_string(), slot, number::whole(value));
        (floor, slot.x) = (value, slot.x + pitch);
    }
}
