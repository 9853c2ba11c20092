//! Decks: the shelf, the editor, the students' view, and adding a figure to a deck.

mod add;
mod card;
mod class;
mod editor;
mod fields;
mod file;
mod link;
mod notices;
mod page;
mod preview;
mod route;
mod shelf;
mod storage;

pub use add::AddToDeck;
pub use page::DeckPage;
pub use storage::LocalStorage;
