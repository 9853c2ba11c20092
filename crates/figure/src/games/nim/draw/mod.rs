//! The one picture that `pairing` and `play` draw: the piles, and the pairing table beside them.
//!
//! [`of_step`] and [`of_position`] say what it shows, `layout` says where, and the rest paint it.
//! The `grundy` view has a picture of its own, the [`row`].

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
pub mod row;
mod screen;
mod style;
mod table;
mod targets;

pub use emblem::emblem;
pub use layout::height;
pub use of_position::{has_table, of_position, of_problem};
pub use of_step::{of_exercise, of_step};
pub use screen::{gesture, scene};
