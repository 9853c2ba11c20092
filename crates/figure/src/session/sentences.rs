//! What a session says in every game.

use crate::{Error, Sentence, error, say};

pub fn right() -> Sentence {
    say!("*Right.*")
}

pub fn not_your_turn() -> Error {
    error!("It is not your turn. Undo, or wait for the computer's move.")
}
