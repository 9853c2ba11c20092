//! The page with its tools: Share, Present, decks, worksheets and the file picker.

mod coin_file;
mod deck;
mod export;

pub use perfect_play_web::start_page;
