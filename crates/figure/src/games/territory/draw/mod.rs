//! The picture of a land, and of an atlas. What each game draws in its own way is its [`Drawing`].

pub mod atlas;
pub mod claims;
mod drawing;
pub mod marks;
mod overlay;
pub mod picture;
pub mod scoreboard;
pub mod text;

pub use drawing::{Drawing, Rooms, TAP};
pub use overlay::Overlay;
