//! Each view joins the rules, the steps, the words and the drawing.

pub mod grundy;
pub mod map;
pub mod pairing;
mod play;

pub use play::GRUNDY;
