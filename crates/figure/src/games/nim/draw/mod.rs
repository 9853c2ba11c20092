//! The one picture that both views draw: the piles, and the pairing table beside them.
//!
//! [`of_step`] and [`of_position`] say what it shows, `layout` says where, and the rest paint it.

mod captions;
mod emblem;
mod grid;
mod layout;
mod of_position;
mod of_step;
mod overview;
pub mod paper;
mod parts;
mod picture;
mod piles;
mod placement;
mod screen;
mod style;
mod table;
mod targets;

pub use emblem::emblem;
pub use layout::height;
pub use of_position::{has_table, of_position, of_problem};
pub use of_step::{of_exercise, of_step};
pub use screen::{gesture, scene};
