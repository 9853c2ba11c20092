//! The board of the `play` view: the row, the trays, and the cell of the table that the game is in.

use super::board::Picture;
use super::panel::{self, Reveal};
use super::pieces::{self, Strip};
use super::position::{Coins, NAMES, read_end};
use super::words;
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, Size, TargetKind};
use crate::{Board, Hint, ViewState};

/// The full table, with the game's path so far.
pub fn proof(coins: &Coins) -> Picture<'static> {
    let mut picture = Picture::new(coins.clone(), coins.puzzle.row.whole());
    let run = picture.walk(&coins.taken);
    picture.focus = (!run.is_empty()).then_some(run);
    picture.path.extend(picture.focus);
    picture.filled = Some(Box::new(|_| true));
    picture.shows_sources = false;
    picture
}

pub fn draw(coins: &Coins, size: Size, state: &ViewState, board: &Board) -> Scene {
    let (mut scene, puzzle, run) = (Scene::new(size), &*coins.puzzle, coins.run());
    let aimed = state.focus.as_deref().and_then(|id| read_end(id).ok()).filter(|_| board.playable);
    let (strip, mut area);
    if board.proof {
        let mut picture = proof(coins);
        for &end in run.ends() {
            if aimed == Some(end) || board.hint != Hint::None || board.all_moves {
                picture.marked.push((run.without(end), Chip::SOURCE));
            }
        }
        (strip, area) = picture.draw(&mut scene, state);
        let pointed = picture.pointed(state);
        if area.height > 200.0 {
            let heading = words::heading(coins, pointed);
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
        strip = Strip::new(puzzle.coin_room, whole, run, row, 120.0);
        strip.draw(&mut scene, puzzle, run, run);
        scene.description = words::board(coins);
        area = Rect::around(rest.center(), rest.width.min(760.0), rest.height);
        if run.is_empty() {
            area = panel::result(&mut scene, area, coins, "");
        } else if board.all_moves {
            area = options(&mut scene, area, coins, board);
        }
    }
    pieces::trays(&mut scene, area, coins);
    let mover = coins.now.mover();
    if board.playable {
        strip.offer_ends(&mut scene, puzzle.row.values(), run, mover);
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
        let (face, others) = others.split_left(coins.puzzle.coin_room.max(26.0) + 8.0, 4.0);
        let (text, mark) = others.split_left(others.width - 20.0, 0.0);
        pieces::note(scene, key.part("name"), name, words::take_name(coins.run(), end), 16.0);
        pieces::coin(scene, key.part("coin"), face, coins.coin(end));
        let outcome = if is_judged {
            scene.yes_or_no(key.part("mark"), mark.center(), 7.0, is_best);
            words::ends_in(coins.after(&[end]).totals(), coins.now.mover(), text.width * 0.22)
        } else {
            words::leaves(coins.run().without(end))
        };
        let ink = if is_judged { Color::Ink } else { Color::Muted };
        scene.label_in(key.part("outcome"), text, &outcome, Font::new(16.0)).fill(ink);
        let label = words::option(coins.coin(end), end, &outcome);
        scene.description.extend([" ", &label]);
        if board.playable {
            scene.target(TargetKind::Choose, NAMES[end as usize].to_owned(), row, label);
        }
    }
    rest
}
