//! The steps of the `pairing` and `grundy` views, and the questions that come before some of them.

mod question;
mod row;
mod script;

pub use question::{Fault, Question};
pub use row::{Row, RowStep};
pub use script::{MOST_MOVES, Script, Step};
