//! The Perfect Play page: everything around the player.

mod page;

pub use page::start_page;
