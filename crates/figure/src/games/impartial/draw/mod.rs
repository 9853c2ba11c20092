//! A map, and the card beside it with the position in hand.
//!
//! `picture` says what it shows, [`Layout`] says where the squares go, and the rest paint it.

mod card;
pub mod coins;
mod layout;
mod picture;
mod screen;
pub mod squares;

pub use card::{CARD_INK, backing};
pub use layout::Layout;
pub use picture::{Picture, of_sheet, of_step};
pub use screen::{gesture, printed, scene};
