//! A student's player for Nim.

mod duel;
mod matches;
mod turn;
mod view;

pub use duel::Duel;
pub use matches::Matches;
pub use view::MatchesView;
