//! The row, a game on it, and how people write its moves, cells and answers.

mod position;
mod puzzle;
mod reading;

pub use position::{Coins, leader};
pub use puzzle::{COLORINGS, Coloring, LAYOUTS, Puzzle, written};
pub use reading::{
    END_NAMES, cell_id, move_id, read_cell, read_cells, read_end, read_ends, read_number,
};
