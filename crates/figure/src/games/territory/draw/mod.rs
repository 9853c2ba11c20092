//! The picture of a land, and of an atlas. What each game draws in its own way is its [`Drawing`].

pub mod atlas;
pub mod claims;
mod drawing;
mod overlay;
pub mod picture;
pub mod scoreboard;

pub use drawing::{Drawing, TAP};
pub use overlay::Overlay;
