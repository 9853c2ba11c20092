//! What every atlas says.

use crate::games::territory::sentences::forced;
use crate::games::territory::{Land, Topic};
use crate::{Sentence, player_name, say};
use perfect_play_solver::Player;

pub const LABEL: &str = "Atlas";
pub const QUESTION: &str = "The question";
pub const FINDING: &str = "What is computed";
pub const NOBODY: &str = "Nobody";
pub const THE_ANSWER: &str = "The answer";
pub const HIDDEN: &str = "No result is shown yet.";
pub const SOURCE: &str = "Exact results, from a live search or a data file. A blank is not \
                          computed. Select a game to play it.";
pub const LEAD_AXIS: &str = "lead, km";
pub const CONTROLS: &str = "The chart. Arrows go from game to game, Enter opens one to play.";
pub const COLUMNS: [&str; 2] = ["Game", "With perfect play"];

/// Who can force what, given each player's value.
pub fn outcome(land: &dyn Land, values: &[i32]) -> String {
    let Some(forced) = forced(land, values) else { return "Not computed".to_owned() };
    if land.players() == 2 || !land.values_are_leads() {
        return forced;
    }
    let leads: Vec<_> = values.iter().map(|&lead| land.signed(lead)).collect();
    format!("{forced} (sure leads: {})", leads.join(", "))
}

pub fn caption(game: &str, outcome: &str) -> String {
    format!("{game}: {outcome}.")
}

pub fn cursor(caption: &str) -> Sentence {
    say!("{caption} Enter opens it.")
}

pub fn ask(game: &str) -> Sentence {
    say!("Try one game first: {game}. *Who can force a win*, whatever anyone else does?")
}

/// Why `named`, or nobody, is not the one who can force a win.
pub fn wrong(land: &dyn Land, named: Option<Player>) -> Sentence {
    match named {
        Some(player) => say!("{} can be stopped.", player_name(player)),
        None => say!("Somebody can. Try each first move."),
    }
    .then(land.say(Topic::Idea))
}

pub fn description(title: &str, source: &str) -> String {
    format!("A chart. {title}. {source}")
}

pub fn task() -> Sentence {
    say!(
        "Play the smallest games on paper, as well as you can for each side, and mark the results on the chart."
    )
}

pub fn never_above(lead: &str) -> String {
    format!("No game shown has a lead over {lead}")
}
