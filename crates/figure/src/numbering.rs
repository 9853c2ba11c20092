//! Whether people count a figure's positions from 1 or, beside real code, from 0.
//!
//! Like the players' names, this is entered for a scope and not passed down.

use std::cell::Cell;

thread_local! {
    static FIRST: Cell<usize> = const { Cell::new(1) };
}

/// The number of the first position.
pub fn first() -> usize {
    FIRST.get()
}

/// The number that people see for the coin or pile at `index`.
pub fn shown(index: usize) -> usize {
    index + first()
}

/// Positions count from 0 until this is dropped.
#[must_use = "the numbering ends when this is dropped"]
pub struct FromZero {
    earlier: usize,
}

impl FromZero {
    pub fn enter() -> Self {
        Self { earlier: FIRST.replace(0) }
    }
}

impl Drop for FromZero {
    fn drop(&mut self) {
        FIRST.set(self.earlier);
    }
}
