//! What `play` says in every game.

use super::Review;
use crate::{Sentence, player_name, say};
use perfect_play_solver::Player;

pub const TURNING_POINT: &str = "The game turned";

pub fn to_move(player: Player) -> Sentence {
    say!("{} is to move.", player_name(player))
}

pub fn mistake_unexplained() -> Sentence {
    say!("That is *a mistake*. Try again, or show the proof to see why.")
}

pub fn reviewing() -> Sentence {
    say!("The moves are being reviewed.")
}

pub fn review(review: &Review) -> Sentence {
    match (review.turning_point, review.complete) {
        (Some(step), true) => say!("The game turned at *move {step}*."),
        (Some(step), false) => {
            say!("Among the moves that are solved exactly, the game turned at *move {step}*.")
        }
        (None, false) => {
            say!("Not every move is solved exactly; none of those that are changed who wins.")
        }
        (None, true) if review.mistakes.is_empty() => {
            say!("Nobody made a mistake: that result was in the position from the start.")
        }
        (None, true) => say!("No move changed who wins, but some gave away part of the lead."),
    }
}

pub fn exercise(mover: Option<Player>) -> Sentence {
    match mover {
        Some(player) => say!("{} is to move. Who wins, and how?", player_name(player)),
        None => say!("The game is over. Who has won?"),
    }
}
