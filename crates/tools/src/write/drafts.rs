//! The texts to start from, and what a student has made of each.

use perfect_play_figure::deck::Storage;
use perfect_play_player::ui::Choices;
use perfect_play_text::t;

use super::task::Game;
use crate::deck::LocalStorage;

const KEY: &str = "perfect-play:write";

/// One draft for each starter, so that choosing another loses nothing.
pub struct Drafts {
    game: Game,
    drafts: Vec<Draft>,
    chosen: usize,
    /// Whether the last change reached the browser's storage.
    pub is_kept: bool,
}

struct Draft {
    name: &'static str,
    label: String,
    starter: String,
    text: String,
    /// What starting again has just replaced.
    replaced: Option<String>,
}

macro_rules! starter {
    ($file:literal) => {
        include_str!(concat!("../../../../www/starters/", $file, ".txt"))
    };
}

fn starters(game: Game) -> Vec<(&'static str, String, &'static str)> {
    match game {
        Game::Coins => vec![
            ("stub", t!("write-starter-stub"), starter!("coins-stub")),
            ("greedy", t!("write-starter-greedy"), starter!("coins-greedy")),
            ("max", t!("write-starter-max"), starter!("coins-max")),
            ("base", t!("write-starter-base"), starter!("coins-base")),
        ],
        Game::Nim => vec![
            ("stub", t!("write-starter-stub"), starter!("nim-stub")),
            ("greedy", t!("write-starter-greedy"), starter!("nim-greedy")),
            ("largest", t!("write-starter-largest"), starter!("nim-largest")),
        ],
    }
}

/// What the function is for, as a comment to put above it.
fn comment(game: Game, name: &str) -> String {
    let text = match (game, name) {
        (Game::Coins, "stub") => t!("write-comment-coins-stub"),
        (Game::Coins, _) => t!("write-comment-coins"),
        (Game::Nim, _) => t!("write-comment-nim"),
    };
    text.lines().flat_map(|line| ["// ", line, "\n"]).collect()
}

fn key(game: Game, name: &str) -> String {
    format!("{KEY}:{}:{name}", game.name())
}

impl Drafts {
    pub fn open(game: Game) -> Self {
        let stored = |name| LocalStorage.get(&key(game, name)).ok().flatten();
        let drafts = Vec::from_iter(starters(game).into_iter().map(|(name, label, starter)| {
            let starter = comment(game, name) + starter;
            let text = stored(name).unwrap_or_else(|| starter.clone());
            Draft { name, label, starter, text, replaced: None }
        }));
        let last = stored("chosen").unwrap_or_default();
        let chosen = drafts.iter().position(|draft| draft.name == last).unwrap_or(0);
        Self { game, drafts, chosen, is_kept: true }
    }

    pub fn choices(&self) -> Choices {
        self.drafts.iter().map(|draft| (draft.name.to_owned(), draft.label.clone())).collect()
    }

    pub fn name(&self) -> &'static str {
        self.drafts[self.chosen].name
    }

    pub fn text(&self) -> &str {
        &self.drafts[self.chosen].text
    }

    pub fn is_changed(&self) -> bool {
        self.text() != self.drafts[self.chosen].starter
    }

    pub fn can_undo(&self) -> bool {
        self.drafts[self.chosen].replaced.is_some()
    }

    pub fn choose(&mut self, name: &str) {
        self.chosen = self.drafts.iter().position(|draft| draft.name == name).unwrap_or(0);
        let _ = LocalStorage.set(&key(self.game, "chosen"), name);
    }

    pub fn write(&mut self, text: String) {
        let draft = &mut self.drafts[self.chosen];
        self.is_kept = LocalStorage.set(&key(self.game, draft.name), &text).is_ok();
        (draft.text, draft.replaced) = (text, None);
    }

    /// Puts the starter back, or else the text that it has just replaced.
    pub fn reset_or_undo(&mut self) {
        let draft = &mut self.drafts[self.chosen];
        let (text, replaced) = match draft.replaced.take() {
            Some(own) => (own, None),
            None => (draft.starter.clone(), Some(draft.text.clone())),
        };
        self.write(text);
        self.drafts[self.chosen].replaced = replaced;
    }
}
