//! The game's card and its puzzles.

use crate::scene::Scene;
use crate::{Rung, Showcase};

pub const fn showcase(game: &'static crate::Game) -> Showcase {
    Showcase {
        game,
        tab: "Coins",
        tagline: game.credit,
        emblem: Scene::new,
        ladder: LADDER,
        daily: |_| LADDER[1].figure.to_owned(),
        annex: None,
    }
}

const LADDER: &[Rung] = &[
    Rung { title: "Coins", idea: "", figure: "coins?row=3,6,4,0,2", asks_who_starts: false },
    Rung { title: "Coins", idea: "", figure: "coins?row=8,15,3,7", asks_who_starts: false },
];
