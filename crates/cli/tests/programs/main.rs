//! `perfect-play check` and `arena` on real programs, our own listings among them.

mod arena;
mod check;
mod listings;
mod support;
