//! Rules and exact solvers. No drawing, no words, no web.
//!
//! Solve a row of Burning Coins:
//!
//! ```
//! use perfect_play_solver::coins::{End, Position, Row, Table};
//!
//! let table = Table::new(Row::new(vec![8, 15, 3, 7])?);
//! let start = Position::start(table.row());
//! assert_eq!(table.totals(start), [22, 11]);
//! assert_eq!(table.best_ends(start.run()), [End::Right]); // the 7, not the 8
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Find and play the winning move in Nim:
//!
//! ```
//! use perfect_play_solver::nim::{Move, Position, Rules};
//!
//! let position = Position::new(vec![8, 6, 3], Rules::default())?;
//! let take_three = Move { pile: 0, take: 3 };
//! assert_eq!(position.winning_moves(), [take_three]);
//! assert!(!position.play(take_three)?.mover_wins());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod atlas;
pub mod coins;
mod compat;
pub mod impartial;
pub mod lava;
pub mod nim;
mod player;
mod random;
pub mod search;
pub mod shrink;
pub mod squares;
pub mod wythoff;

#[allow(deprecated)]
pub use compat::sort_by_key;
pub use player::Player;
pub use random::SplitMix64;
