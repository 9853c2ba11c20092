//! The two moves of a game in progress, with what each leads to.

use super::formula::{self, Columns};
use crate::games::coins::rules::{Coins, END_NAMES};
use crate::games::coins::words::game as words;
use crate::scene::widgets::numeral::fitted;
use crate::scene::widgets::row::Slots;
use crate::scene::{Color, Font, Key, Point, Rect, Scene, TargetKind};
use crate::{Board, Hint, Sentence};
use perfect_play_solver::coins::End;

/// Beside the table: each move with the coins that it leaves or, once that is asked for, with how
/// the game then ends. Returns the room under them.
pub fn rows(scene: &mut Scene, area: Rect, coins: &Coins, board: &Board) -> Rect {
    let ((rows, rest), run) = (formula::two_rows(area), coins.run());
    let is_judged = board.all_moves || board.hint == Hint::Move;
    for &end in run.ends() {
        let (key, row) = (Key::new("option").at(end as usize), rows[end as usize]);
        let is_best = is_judged && coins.best_ends().contains(&end);
        let room = Columns::new(&coins.puzzle, run, row).start(scene, key, row, end, is_best);
        let outcome = if is_judged {
            verdict(scene, key, room, room.x, coins, end)
        } else {
            let text = words::leaves(run.without(end));
            let (font, shown) =
                Font::new((row.height * 0.44).min(17.0)).left().squeeze(&text, room.width);
            scene.text(key.part("outcome"), room.at(0.0, 0.5), &shown, font).fill(Color::Muted);
            text
        };
        let label = describe(scene, coins, end, &outcome);
        if board.playable {
            scene.target(TargetKind::Choose, END_NAMES[end as usize].to_owned(), row, label);
        }
    }
    rest
}

/// In `area`, under the end coins: how the game ends after each move.
pub fn verdicts(scene: &mut Scene, area: Rect, slots: &Slots, coins: &Coins) {
    let run = coins.run();
    let Some(span) = slots.span(run.places()) else { return };
    // Each keeps to its own side of a line between the two.
    let least = (area.width / 2.0).min(170.0);
    let between = span.center().x.min(area.right() - least).max(area.x + least);
    let sides = <[Rect; 2]>::from(area.split_left(between - area.x - 4.0, 8.0));
    for &end in run.ends() {
        let side = if run.len == 1 { area } else { sides[end as usize] };
        let under = slots.slot(run.place(end)).unwrap_or(span).center().x;
        let outcome = verdict(scene, Key::new("option").at(end as usize), side, under, coins, end);
        describe(scene, coins, end, &outcome);
    }
}

/// A tick or a cross and how the game ends, as near to `x` as `area` allows. Returns the words.
fn verdict(scene: &mut Scene, key: Key, area: Rect, x: f32, coins: &Coins, end: End) -> String {
    const MARK: f32 = 22.0;
    let write = |total| fitted(total, (area.width - MARK) * 0.22);
    let text = words::outcome(coins.after(&[end]).totals(), coins.now.mover(), write);
    let font = Font::new((area.height * 0.75).min(17.0)).left();
    let (font, shown) = font.squeeze(&text, area.width - MARK);
    let width = MARK + font.width(&shown);
    let start =
        Point::new((x - width / 2.0).min(area.right() - width).max(area.x), area.center().y);
    let is_best = coins.best_ends().contains(&end);
    scene.yes_or_no(key.part("mark"), start.shifted(8.0, 0.0), 6.5, is_best);
    scene.text(key.part("outcome"), start.shifted(MARK, 0.0), &shown, font);
    text
}

/// Adds a move to what a screen reader hears, and returns its words.
fn describe(scene: &mut Scene, coins: &Coins, end: End, outcome: &str) -> String {
    let label = words::option(coins.coin(end), end, outcome);
    scene.description =
        Sentence::literal(&scene.description).then(Sentence::literal(&label)).plain();
    label
}
