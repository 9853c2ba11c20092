//! What stopped a student's code, and how to say it.

use perfect_play_text::t;
use serde::Deserialize;

use super::task::Game;

/// The seconds that code gets for one answer.
pub const PATIENCE_SECONDS: u32 = 3;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Fault {
    pub kind: Kind,
    /// The exception, the wrong value, or the whole reason for an illegal move.
    #[serde(default)]
    pub text: String,
    /// From 1.
    pub line: Option<usize>,
    /// What code printed that never came back.
    #[serde(skip)]
    pub log: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An exception, or an error of syntax.
    Thrown,
    Deep,
    /// It returned the wrong kind of thing.
    Type,
    /// Its brackets do not pair up.
    Brackets,
    /// It has no function of the right name.
    Missing,
    Endless,
    Illegal,
    /// The host or the browser does not allow the sandbox.
    Forbidden,
}

impl From<Kind> for Fault {
    fn from(kind: Kind) -> Self {
        Self { kind, text: String::new(), line: None, log: Vec::new() }
    }
}

impl Fault {
    pub fn message(&self, game: Game) -> String {
        let text = &self.text;
        let fault = match (self.kind, game) {
            (Kind::Thrown, _) => t!("write-thrown", text),
            (Kind::Deep, _) => t!("write-deep"),
            (Kind::Brackets, _) => t!("write-brackets"),
            (Kind::Type, Game::Coins) => t!("write-not-a-number", text),
            (Kind::Type, Game::Nim) => t!("write-not-a-move", text),
            (Kind::Missing, Game::Coins) => t!("write-missing", head = "function f(s, e)"),
            (Kind::Missing, Game::Nim) => t!("write-missing", head = "function move(piles)"),
            (Kind::Endless, _) => t!("write-endless", seconds = PATIENCE_SECONDS),
            (Kind::Illegal, _) => text.clone(),
            (Kind::Forbidden, _) => t!("write-forbidden"),
        };
        self.line.map_or(fault.clone(), |line| t!("write-at-line", line, fault))
    }
}
