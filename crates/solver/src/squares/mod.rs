//! Squares in a rectangle: the third open question of Dennis Shasha's "Fighting for Lava".
//!
//! Turn t places a square of side exactly t, or of any side up to t, on whole km. Play ends when
//! the mover has no room, and the most area wins.
//!
//! ```
//! use perfect_play_solver::Player;
//! use perfect_play_solver::search::Stage;
//! use perfect_play_solver::squares::{Position, Sides};
//!
//! let mut search = Position::new(4, 2, Sides::Exact, 2)?.search();
//! assert!(search.finish(Stage::Outcome));
//! assert_eq!(search.winner(), Some(Player::SECOND));
//! # Ok::<(), perfect_play_solver::squares::SetupError>(())
//! ```

pub mod mirror;
mod position;
mod rows;
mod strategy;
mod tree;

pub use position::{MoveError, Position, SetupError, Sides, Square};
pub use strategy::{greedy, random, rule_of_thumb};

/// An exact search of a squares position. [`Position::search`] starts one.
pub type Search = crate::search::Search<Square>;
