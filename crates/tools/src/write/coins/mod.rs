//! A student's recurrence for Burning Coins.

mod table;
mod trial;
mod view;

pub use trial::Findings;
pub use view::view;
