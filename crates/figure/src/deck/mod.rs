//! A teacher's deck of figures: its text form (see `docs/deck-format.md`), the shelf that keeps
//! decks, and a deck as a worksheet.
//!
//! ```
//! use perfect_play_figure::deck::{Deck, Slide};
//!
//! let slide = Slide { figure: "nim?piles=8,6,3".into(), ..Slide::default() };
//! let deck = Deck { title: "Monday".into(), slides: vec![slide] };
//! assert_eq!(deck.write().parse(), Ok(deck));
//! ```

mod change;
mod format;
mod record;
mod shelf;
mod slide;
mod tour;
mod variants;
mod worksheet;

pub use change::{Change, Draft, Id, Words};
pub use format::{Deck, Slide};
pub use record::{FileCopy, Record};
pub use shelf::{Shelf, Storage};
pub use tour::Tour;
pub use worksheet::{Problem, Worksheet};
