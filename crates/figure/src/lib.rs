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

mod coins;
pub mod contest;
pub mod deck;
mod error;
pub mod export;
mod figure;
mod game;
mod keys;
mod lava;
mod nim;
pub mod number;
mod play;
mod position;
pub mod scene;
mod sentence;
pub mod session;
mod squares;
mod story;
mod territory;
pub mod typed;
mod verdict;

pub use error::{Error, quote};
pub use figure::Figure;
pub use game::{Example, Field, Game, Opponent, View};
pub use keys::{Keys, LONGEST_FIGURE};
pub use perfect_play_solver::{Player, SplitMix64};
pub use play::{Mistake, Play, Review};
pub use position::{Board, Choice, Hint, Position, Setting};
pub use sentence::{Sentence, listed, player_name};
pub use story::{
    Action, Answers, Camera, Chapter, Exercise, Gesture, Offer, Progress, Reply, Story, ViewState,
};
pub use verdict::{Metres, Verdict};

/// Every game, in the order of the page's tabs.
pub static GAMES: &[&Game] = &[&coins::GAME, &nim::GAME, &lava::GAME, &squares::GAME];
