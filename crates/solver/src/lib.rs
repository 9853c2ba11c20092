//! Rules and exact solvers. No drawing, no words, no web.

mod player;
mod random;
mod sort;

pub use player::Player;
pub use random::SplitMix64;
pub use sort::sort_by_key;
