//! The game with its proof: the cell of the table that it is in, its two moves, and the trays.

use super::formula::{self, Reveal};
use super::trays::Trays;
use super::{options, panel, row, table};
use crate::games::coins::rules::Coins;
use crate::games::coins::steps::{Mark, Snapshot};
use crate::games::coins::words;
use crate::scene::{Scene, Size};
use crate::{Board, Hint, ViewState};

pub fn scene(coins: &Coins, size: Size, state: &ViewState, board: &Board) -> Scene {
    let (mut scene, mut snapshot, run) = (Scene::new(size), Snapshot::of_game(coins), coins.run());
    for &end in run.ends() {
        if row::aimed(state, board) == Some(end) || board.hint != Hint::None || board.all_moves {
            snapshot.marked.push((run.without(end), Mark::Picked));
        }
    }
    let (slots, mut area) = table::draw(&mut scene, &snapshot, state);
    let pointed = snapshot.pointed(state);
    if area.height > 200.0 {
        let heading =
            pointed.map_or_else(|| words::game::heading(coins), |_| words::table::heading(pointed));
        area = panel::heading(&mut scene, area, &heading);
    }
    area = match pointed {
        Some(run) => formula::draw(&mut scene, area, &coins.puzzle, run, Reveal::All),
        None if run.is_empty() => panel::result(&mut scene, area, coins, ""),
        None => options::rows(&mut scene, area, coins, board),
    };
    Trays::of(coins).draw(&mut scene, area);
    row::offer_moves(&mut scene, &slots, coins, state, board);
    scene
}
