//! The steps of the `pairing` view, and the questions that come before some of them.

mod question;
mod script;

pub use question::{Fault, Question};
pub use script::{MOST_MOVES, Script, Step};
