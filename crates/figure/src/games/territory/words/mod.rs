//! What lava and squares say alike. What each says in its own words is its [`Wording`].

pub mod atlas;
pub mod mirror;
pub mod moves;
pub mod standing;
mod wording;

pub use wording::Wording;
