//! What the browser keeps between visits. A sandbox or a privacy setting may deny it all.

use std::cell::RefCell;

use perfect_play_figure::puzzles::{Puzzle, Solved};
use perfect_play_player::dom;
use web_sys::Storage;

const SOLVED_KEY: &str = "perfect-play:solved";

thread_local! {
    /// Without storage, wins still count for as long as the page is open.
    static SOLVED: RefCell<Solved> = RefCell::default();
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok().flatten()
}

/// Stores `value`, or with none forgets the key.
pub fn write(key: &str, value: Option<&str>) {
    let _ = storage().map(|storage| match value {
        Some(value) => storage.set_item(key, value),
        None => storage.remove_item(key),
    });
}

/// The puzzles won so far, in this tab or any other.
pub fn solved() -> Solved {
    SOLVED.with_borrow_mut(|solved| {
        solved.merge(&read(SOLVED_KEY).unwrap_or_default());
        solved.clone()
    })
}

pub fn note_win(puzzle: &Puzzle) {
    SOLVED.with_borrow_mut(|solved| solved.add(puzzle));
    write(SOLVED_KEY, Some(&solved().write()));
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok().flatten()
}
