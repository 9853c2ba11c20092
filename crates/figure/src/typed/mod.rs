//! Input as people type and paste it: numbers, lists and lengths.
//!
//! Where a function takes `what`, that is the name of the field, in the current language.

mod list;
mod local;
mod number;
mod text;

pub use list::{counts, joined_moves, list, numbers};
pub use local::{delocalised, localised};
pub(crate) use number::is_whole;
pub use number::{metres, natural, whole, without_km};
pub use text::{answer, choice, plain, unwrapped};
pub(crate) use text::{spaced, without_full_stop};
