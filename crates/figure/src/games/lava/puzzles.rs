//! The game's card and its puzzles.

use crate::scene::Scene;
use crate::{Rung, Showcase};

pub const fn showcase(game: &'static crate::Game) -> Showcase {
    Showcase {
        game,
        tab: "Lava",
        tagline: game.credit,
        emblem: Scene::new,
        ladder: LADDER,
        daily: |_| LADDER[1].figure.to_owned(),
        annex: None,
    }
}

const LADDER: &[Rung] = &[
    Rung { title: "Lava", idea: "", figure: "lava?length=5", asks_who_starts: false },
    Rung { title: "Lava", idea: "", figure: "lava?length=7", asks_who_starts: false },
];
