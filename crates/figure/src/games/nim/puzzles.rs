//! The game's card and its puzzles.

use crate::scene::Scene;
use crate::{Rung, Showcase};

pub const fn showcase(game: &'static crate::Game) -> Showcase {
    Showcase {
        game,
        tab: "Nim",
        tagline: game.credit,
        emblem: Scene::new,
        ladder: LADDER,
        daily: |_| LADDER[1].figure.to_owned(),
        annex: None,
    }
}

const LADDER: &[Rung] = &[
    Rung { title: "Nim", idea: "", figure: "nim?piles=7", asks_who_starts: false },
    Rung { title: "Nim", idea: "", figure: "nim?piles=3,5", asks_who_starts: false },
];
