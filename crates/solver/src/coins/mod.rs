//! Burning Coins, from ETH Zürich's Algorithms Lab. Two players alternately take the leftmost or
//! the rightmost coin of a row, and each wants the largest total.
//!
//! Four methods find the same value: the plain and the memoised recursion ([`Trace`]), the
//! [`Table`] of all runs, and the linear-time [`Shortcut`]. [`Work`] compares them.
//! Places in a row count from 0.

mod leads;
mod mistake;
mod position;
mod recursion;
mod row;
mod run;
mod shortcut;
mod strategy;
mod table;
mod work;

pub use mistake::Mistake;
pub use position::{NoCoinLeft, Position};
pub use recursion::{Event, Node, NodeKind, Trace};
pub use row::{Row, RowError};
pub use run::{End, Run};
pub use shortcut::{Fuse, Judge, Pick, Piece, Shortcut};
pub use strategy::{Strategy, greedy_end, parity_end, parity_sums, perfect_end};
pub use table::{Cell, Choice, Table};
pub use work::{Count, Work};
