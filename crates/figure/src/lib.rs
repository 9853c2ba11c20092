//! Figures that show why a game is won.
//!
//! Data flows one way: text → [`Figure`] → [`Story`] → [`Scene`](scene::Scene) → page or file.
//!
//! ```
//! use perfect_play_figure::scene::Size;
//! use perfect_play_figure::{Figure, ViewState};
//!
//! let figure: Figure = "Nim?piles=8 6 3".parse()?;
//! assert_eq!(figure.to_string(), "nim?piles=8,6,3");
//! assert_eq!(figure.solve().best.unwrap(), ["1:3"]);
//!
//! let (story, state) = (figure.story(), ViewState::default());
//! assert!(story.sentence(story.last_step(), &state).plain().contains("First wins"));
//! let scene = story.scene(9, Size::new(1200.0, 440.0), &state);
//! assert_eq!(scene.tables[0].rows[0][..4], ["8s", "1", "0", "0"]);
//! # Ok::<(), perfect_play_figure::Error>(())
//! ```

mod aids;
mod by_hand;
pub mod code;
mod compat;
pub mod contest;
pub mod deck;
pub mod export;
mod field;
mod figure;
mod forward;
mod games;
mod keys;
mod numbering;
mod opponent;
mod play;
mod position;
pub mod puzzles;
mod score;
pub mod session;
mod showcase;
mod story;
pub mod typed;
mod verdict;

pub use aids::{Help, Hint};
pub use by_hand::{Entered, Guessing};
pub use field::Field;
pub use figure::{Example, Figure, Game, View};
pub use games::{FRONT_DOOR, GAMES, SHOWCASES, read_take_set};
pub use keys::{Keys, LONGEST_FIGURE};
pub use opponent::Opponent;
pub use perfect_play_scene as scene;
pub use perfect_play_solver::{Player, SplitMix64};
pub use perfect_play_text::{Error, Sentence, listed, number, player_name, quote};
pub use play::{Ending, Mistake, Play, Review};
pub use position::{Board, Choice, Position, Setting};
pub use showcase::{Annex, Rung, Showcase};
pub use story::{
    Action, Answers, Camera, Chapter, Exercise, Gesture, Offer, Progress, Reply, Story, ViewState,
};
pub use verdict::{Metres, Verdict};
