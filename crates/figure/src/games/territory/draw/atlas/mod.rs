//! An atlas's charts, the way to select one of its games, and the small game of its quiz.

pub mod chart;
mod layout;
mod leads;
mod notes;
pub mod quiz;
pub mod selection;
mod winners;

pub use layout::{Games, Layout, Subject};
