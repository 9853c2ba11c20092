//! Input as people type and paste it: numbers, lists and lengths.
//!
//! Where a function takes `what`, that is the name of the field, in the current language.

mod list;
mod number;
mod text;

pub use list::{counts, joined_moves, list, numbers};
pub(crate) use number::is_whole;
pub use number::{metres, natural, whole, without_km};
pub(crate) use text::without_full_stop;
pub use text::{answer, choice, plain, unwrapped};
