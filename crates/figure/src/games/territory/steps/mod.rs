//! What happens at each step, with no words and no drawing.

pub mod advice;
pub mod atlas;
pub mod mirror;
pub mod playout;
pub mod study;
