//! The list of games, for scripts. The browser tests read it, and so cover a new game by themselves.

use perfect_play_figure::puzzles::Puzzle;
use perfect_play_figure::{GAMES, SHOWCASES};
use perfect_play_player::api::to_js;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    views: Vec<&'static str>,
    /// The figure strings of its ladder, each with the person to move.
    puzzles: Vec<String>,
}

/// Each game's `name`, `views` and `puzzles`.
#[wasm_bindgen]
pub fn games() -> Result<JsValue, JsValue> {
    let entries = GAMES.iter().map(|game| {
        let showcases = SHOWCASES.iter().filter(|showcase| showcase.game.name == game.name);
        let ladder = showcases.flat_map(|showcase| Puzzle::ladder(showcase));
        Entry {
            name: game.name,
            views: game.views.iter().map(|view| view.name).collect(),
            puzzles: ladder.map(|puzzle| puzzle.figure(true).to_string()).collect(),
        }
    });
    to_js(&Vec::from_iter(entries))
}
