//! The recurrence for one cell: a row for each end, with the cells that it reads in their colours.

use super::looks;
use super::row::{cell_room, coin_room};
use crate::games::coins::rules::Puzzle;
use crate::games::coins::words;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Color, Font, Key, Rect, Scene};
use perfect_play_solver::coins::{End, Run};

/// How much of the recurrence shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reveal {
    /// The end coins.
    Coins,
    /// Also the cells that it reads.
    Sources,
    /// Also the totals, and which is better.
    All,
}

/// A row for each end at the top of `area`, and the room under them.
pub fn two_rows(area: Rect) -> ([Rect; 2], Rect) {
    let height = (area.height * 0.145).clamp(30.0, 54.0);
    let gap = (height - 20.0) * 0.25;
    let (left, rest) = area.split_top(height, gap);
    let (right, rest) = rest.split_top(height, 2.0 * gap);
    ([left, right], rest)
}

/// What the rows of both ends start with: the end's name, and its coin.
pub struct Columns<'a> {
    puzzle: &'a Puzzle,
    run: Run,
    font: Font,
    name_width: f32,
}

impl<'a> Columns<'a> {
    pub fn new(puzzle: &'a Puzzle, run: Run, row: Rect) -> Self {
        let font = Font::new((row.height * 0.44).min(row.width / 24.0).min(17.0));
        let widths = End::BOTH.map(|end| font.bold().width(&words::game::end_name(run, end)));
        Self { puzzle, run, font, name_width: widths[0].max(widths[1]).min(row.width * 0.16) }
    }

    /// Draws the row's ground, name and coin. Returns the room to their right.
    pub fn start(&self, scene: &mut Scene, key: Key, row: Rect, end: End, is_best: bool) -> Rect {
        let ground = if is_best { Color::FocusFill } else { Color::Panel };
        scene.rect(key, row, (row.height * 0.3).min(14.0)).fill(ground);
        let gap = ((row.width - 230.0) * 0.055).clamp(4.0, 16.0);
        let (name, rest) = row.inset(gap + 3.0, 0.0).split_left(self.name_width, gap);
        let text = words::game::end_name(self.run, end);
        let (font, text) = self.font.bold().left().squeeze(&text, name.width + 0.5);
        scene.text(key.part("name"), name.at(0.0, 0.5), &text, font).fill(Color::Muted);
        let side = (row.height * 0.72).max(25.0);
        let (slot, rest) = rest.split_left(side.max(coin_room(self.puzzle) + 6.0), gap * 0.8);
        let face = Rect::around(slot.center(), slot.width, side);
        coin::draw(scene, key.part("coin"), face, self.puzzle.coin(self.run.place(end)));
        rest
    }
}

/// Draws both sides of the recurrence for `run`, and returns the room under them.
pub fn draw(scene: &mut Scene, area: Rect, puzzle: &Puzzle, run: Run, reveal: Reveal) -> Rect {
    let (rows, rest) = two_rows(area);
    let columns = Columns::new(puzzle, run, rows[0]);
    for &end in run.ends() {
        let (key, row) = (Key::new("side").at(end as usize), rows[end as usize]);
        let is_best = reveal == Reveal::All && puzzle.table().best_ends(run).contains(&end);
        let room = columns.start(scene, key, row, end, is_best);
        terms(scene, key, room, &columns, end, reveal);
    }
    rest
}

/// `+ the smaller of [9] [12] = 12`, as far as it is revealed.
fn terms(scene: &mut Scene, key: Key, area: Rect, columns: &Columns, end: End, reveal: Reveal) {
    let Columns { puzzle, run, font, .. } = *columns;
    let choice = puzzle.table().choice(run, end);
    let (digits, total_font) =
        (cell_room(puzzle) / Font::SMALLEST, Font::new(font.size + 4.0).bold());
    let mut cell_width = (digits * font.size + 14.0).max(font.size * 2.3).max(area.height * 0.95);
    let mut total_width = (digits + 1.3) * total_font.size;
    let [long, short] = words::table::plus_smaller();
    let fits = font.width(&long) + 2.0 * cell_width + total_width + 14.0 <= area.width;
    let (font, phrase) = font.left().squeeze(if fits { &long } else { &short }, area.width * 0.6);
    let (words_area, rest) = area.split_left(font.width(&phrase), 8.0);
    let shrink = ((rest.width - 6.0) / (2.0 * cell_width + total_width)).min(1.0);
    (cell_width, total_width) = (cell_width * shrink, total_width * shrink);

    if let Some([far, near]) = choice.replies {
        scene.text(key.part("plus"), words_area.at(0.0, 0.5), &phrase, font);
        let mut slot = Rect {
            width: cell_width,
            ..rest.inset(0.0, (area.height * 0.19).min(area.height / 2.0 - 12.0))
        };
        // In the order in which they stand in the table.
        for (index, cell) in [near, far].into_iter().enumerate() {
            let is_shown = reveal != Reveal::Coins;
            let look = if is_shown { looks::source(run, cell.run) } else { looks::EMPTY };
            let area = slot.inset((cell_width * 0.07).min(3.0), 0.0);
            scene.chip(key.at(index), area, "", 0.0, look);
            if is_shown {
                let font = Font::new(font.size + 1.0).bold();
                numeral::draw(
                    scene,
                    key.at(index).part("value"),
                    area.inset(1.0, 0.0),
                    cell.value,
                    font,
                    look.ink,
                );
            }
            slot.x += cell_width;
        }
    }
    let total = match reveal {
        Reveal::All => numeral::fitted(choice.total, total_width - 12.0),
        _ => "?".to_owned(),
    };
    let (font, text) = total_font.right().squeeze(&format!("= {total}"), total_width + 5.0);
    scene.text(key.part("total"), area.at(1.0, 0.5), &text, font);
}
