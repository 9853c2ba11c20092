//! The Perfect Play page, the inside of its custom element, and its JavaScript API.
//!
//! Nothing here knows a game's rules. The `player` puts a clock and controls around a
//! [`Session`](perfect_play_figure::session::Session), and its `stage` draws that session's scenes.
//! The `page` and the `embed` are two frames for that one player.

mod api;
mod coin_file;
mod controls;
mod crash;
mod deck;
mod dom;
mod embed;
mod export;
mod host;
mod page;
mod player;
mod same;
mod stage;
mod text_field;
