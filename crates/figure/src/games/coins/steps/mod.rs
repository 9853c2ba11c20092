//! What happens at each step of each view, as plain data.

mod recursion;
mod shortcut;
mod snapshot;
mod table;
mod work;

pub use recursion::{Moment, Recursion, Tally};
pub use shortcut::{Fusing, Stage};
pub use snapshot::{Mark, Snapshot, guesses};
pub use table::{Filling, Question};
pub use work::{Method, work};
