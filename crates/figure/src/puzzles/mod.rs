//! The front door's game, the puzzles of the ladders, and the puzzle of the day.
//!
//! ```
//! use perfect_play_figure::puzzles::{Attempt, Puzzle};
//!
//! let attempt = Attempt::read("/?moves=L", 0)?.expect("this is the front door");
//! assert_eq!(attempt.puzzle().path(), Puzzle::front_door().path());
//! assert_eq!(attempt.figure().unwrap().moves(), ["L"]);
//! # Ok::<(), perfect_play_figure::Error>(())
//! ```

mod attempt;
mod puzzle;
mod solved;

pub use attempt::Attempt;
pub use puzzle::{Day, Place, Puzzle, showcase_named, showcase_of};
pub use solved::Solved;
