//! Rules and exact solvers. No drawing, no words, no web.

mod player;
mod random;

pub use player::Player;
pub use random::SplitMix64;
