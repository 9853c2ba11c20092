//! The lava lease, from Dennis Shasha's column "Fighting for Lava".
//!
//! Turn t takes one free, unbroken section of up to t km, until nothing is free. A player's lead is
//! their total minus the best other total. All lengths here are whole cells of a grid.
//!
//! ```
//! use perfect_play_solver::Player;
//! use perfect_play_solver::lava::{Lease, Position, mirror};
//!
//! let mut position = Position::new(5, 1, 2)?;
//! position.play(Lease { from: 2, to: 3 })?;
//! position.play(Lease { from: 0, to: 2 })?;
//! assert_eq!(mirror::next_move(&position), Some(Lease { from: 3, to: 5 }));
//! assert_eq!(mirror::guarantee(&position), Some((Player::FIRST, 1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
pub mod certificate;
mod crowd;
pub mod endgame;
pub mod mirror;
mod position;
mod strategy;
mod tree;
pub(crate) mod two_player;

pub use position::{Lease, MoveError, Position, SetupError};
pub use strategy::{greedy, random, rule_of_thumb};

/// An exact search of a lava position. [`Position::search`] starts one.
pub type Search = crate::search::Search<Lease>;
