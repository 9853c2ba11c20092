//! What the `play` view shows of a position.

use super::picture::{Loose, Picture};
use crate::games::nim::rules::{Nim, Piles, pairs_up, simplest_win, tallest};
use crate::games::nim::words::board as words;
use crate::{Answers, Board, Hint, ViewState};
use perfect_play_solver::nim::{Base, Pairing};

/// Without the table, nothing in the picture gives the method away.
pub fn has_table(piles: &Piles, board: &Board) -> bool {
    pairs_up(piles) && (board.proof || board.hint != Hint::None)
}

pub fn of_position(nim: &Nim, state: &ViewState, board: &Board) -> Picture {
    // Hints speak of twos, whatever the table shows otherwise.
    let base = if board.hint == Hint::None { nim.base } else { Base::Two };
    let mut picture = Picture::new(&nim.piles, base, tallest(&nim.start));
    // At the end, the stage is the winner's.
    picture.loose = nim.last_move.filter(|_| !nim.piles.is_over()).map(Loose::Taken);
    picture.pile = nim.last_move.map(|last| last.pile);
    (picture.is_game, picture.in_play) = (true, true);
    picture.playable = board.playable;
    picture.marks_wins = board.all_moves;
    picture.marks_losses = board.all_moves;
    picture.has_table = has_table(&nim.piles, board);
    let best = simplest_win(&nim.piles);
    if board.hint != Hint::None && best.is_some() {
        picture.size = Pairing::new(&nim.piles, base).largest_unpaired();
    }
    if board.hint == Hint::Move {
        (picture.hinted, picture.lifted) = (best, best);
        picture.pile = best.map(|next| next.pile);
    }
    picture.point_at(state);
    if picture.has_table {
        picture.previews = true;
        picture.solve();
        if let Some(lifted) = picture.lifted {
            picture.footer = words::preview(lifted, &picture.tabled(), base);
        }
    }
    picture
}

/// The position as a worksheet's problem or, with the table and the winning moves, as its key.
pub fn of_problem(nim: &Nim, answers: Answers) -> Picture {
    let is_key = answers == Answers::Shown;
    let board = Board { proof: is_key, ..Board::default() };
    let picture =
        of_position(&Nim::new(nim.piles.clone(), Base::Two), &ViewState::default(), &board);
    Picture { marks_wins: is_key, in_play: false, ..picture }
}
