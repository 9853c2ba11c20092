//! Each view joins the rules, the steps, the words and the drawing.

pub mod pairing;
mod play;
