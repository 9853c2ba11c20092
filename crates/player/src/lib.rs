//! The player, the inside of the custom element, and the JavaScript API: all that an embed needs.
//!
//! Nothing here knows a game's rules. The [`player`] puts a clock and controls around a
//! [`Session`](perfect_play_figure::session::Session), and its [`stage`] draws that session's scenes.

// Only the page and its tools use this crate, and Yew's properties explain themselves.
#![allow(missing_docs)]

pub mod api;
pub mod crash;
pub mod dom;
mod embed;
pub mod host;
pub mod player;
pub mod same;
pub mod stage;
pub mod ui;
