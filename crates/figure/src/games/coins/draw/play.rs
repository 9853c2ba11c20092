//! The board of the `play` view: the row, the trays, and the cell of the table that the game is in.

use super::panel::{self, Reveal};
use super::{row, table, trays};
use crate::games::coins::rules::{Coins, END_NAMES, read_end};
use crate::games::coins::steps::{Mark, Snapshot};
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, Size, TargetKind};
use crate::{Board, Hint, ViewState};

pub fn scene(coins: &Coins, size: Size, state: &ViewState, board: &Board) -> Scene {
    let (mut scene, puzzle, run) = (Scene::new(size), &*coins.puzzle, coins.run());
    let aimed = state.focus.as_deref().and_then(|id| read_end(id).ok()).filter(|_| board.playable);
    let (strip, mut area);
    if board.proof {
        let mut picture = Snapshot::of_game(coins);
        for &end in run.ends() {
            if aimed == Some(end) || board.hint != Hint::None || board.all_moves {
                picture.marked.push((run.without(end), Mark::Picked));
            }
        }
        (strip, area) = table::draw(&mut scene, &picture, state);
        let pointed = picture.pointed(state);
        if area.height > 200.0 {
            let heading = pointed
                .map_or_else(|| words::game::heading(coins), |_| words::table::heading(pointed));
            area = panel::heading(&mut scene, area, &heading);
        }
        area = match pointed {
            Some(run) => panel::recurrence(&mut scene, area, puzzle, run, Reveal::All),
            None if run.is_empty() => panel::result(&mut scene, area, coins, ""),
            None => options(&mut scene, area, coins, board),
        };
    } else {
        let content = size.content();
        let (top, rest) = content.split_top(content.height * 0.4, 8.0);
        let row = Rect::around(top.center(), top.width, (top.width / 9.0).clamp(60.0, 112.0));
        let whole = puzzle.row.whole();
        strip = Slots::new(row::coin_room(puzzle), whole.places(), run.places(), row, 120.0);
        row::draw(&mut scene, &strip, puzzle, run, run);
        scene.description = words::game::board(coins).plain();
        area = Rect::around(rest.center(), rest.width.min(760.0), rest.height);
        if run.is_empty() {
            area = panel::result(&mut scene, area, coins, "");
        } else if board.all_moves {
            area = options(&mut scene, area, coins, board);
        }
    }
    trays::draw(&mut scene, area, coins);
    let mover = coins.now.mover();
    if board.playable {
        row::offer_ends(&mut scene, &strip, puzzle.row.values(), run, mover);
    }
    for &end in run.ends() {
        let is_hinted = board.hint == Hint::Move && coins.best_ends().contains(&end);
        if let Some(slot) = strip.slot(run.place(end)).filter(|_| is_hinted || aimed == Some(end)) {
            let color = if is_hinted { Color::Good } else { Color::Player(mover) };
            scene.rect(Key::new("ring").at(end as usize), slot, 10.0).stroke(color, 3.0);
        }
    }
    scene
}

/// Each move with the coins that it leaves or, once that is asked for, with how the game then ends.
/// Returns the room under them.
fn options(scene: &mut Scene, area: Rect, coins: &Coins, board: &Board) -> Rect {
    let (rows, rest) = panel::two_rows(area);
    let is_judged = board.all_moves || board.hint == Hint::Move;
    for &end in coins.run().ends() {
        let (key, row) = (Key::new("option").at(end as usize), rows[end as usize]);
        let is_best = is_judged && coins.best_ends().contains(&end);
        scene.chip(key, row, "", 0.0, if is_best { Chip::FOCUS } else { Chip::PLAIN });
        let (name, others) = row.inset(6.0, 4.0).split_left((row.width * 0.22).max(60.0), 0.0);
        let (face, others) = others.split_left(row::coin_room(&coins.puzzle).max(26.0) + 8.0, 4.0);
        let (text, mark) = others.split_left(others.width - 20.0, 0.0);
        row::note(scene, key.part("name"), name, &words::game::end_name(coins.run(), end), 16.0);
        coin::draw(scene, key.part("coin"), face, coins.coin(end));
        let outcome = if is_judged {
            scene.yes_or_no(key.part("mark"), mark.center(), 7.0, is_best);
            words::game::outcome(coins.after(&[end]).totals(), coins.now.mover(), |total| {
                numeral::fitted(total, text.width * 0.22)
            })
        } else {
            words::game::leaves(coins.run().without(end))
        };
        let ink = if is_judged { Color::Ink } else { Color::Muted };
        scene.label_in(key.part("outcome"), text, &outcome, Font::new(16.0)).fill(ink);
        let label = words::game::option(coins.coin(end), end, &outcome);
        scene.description.extend([" ", &label]);
        if board.playable {
            scene.target(TargetKind::Choose, END_NAMES[end as usize].to_owned(), row, label);
        }
    }
    rest
}
