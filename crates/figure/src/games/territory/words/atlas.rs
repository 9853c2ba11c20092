//! What every atlas says, and what each game's atlas puts in its own words.

use super::{Wording, standing};
use crate::games::territory::steps::atlas::{Chart, Place, Results};
use crate::{Sentence, number};
use perfect_play_solver::Player;
use perfect_play_text::{all_of, name_of, sentence, t};

/// The words for one game's atlas.
pub trait AtlasWording {
    /// The title of each step's chapter.
    fn chapters(&self) -> &'static [&'static str];
    /// The rules of all its games, for a worksheet.
    fn rules(&self) -> Sentence;
    /// What the columns and the rows count.
    fn axes(&self) -> [String; 2];
    fn column_name(&self, column: u32) -> String;
    /// The game at a place.
    fn game_name(&self, place: Place) -> String;
    fn title(&self, chart: Chart) -> String;
    /// The question at step 0, and later what `results` show.
    fn finding(&self, step: usize, results: &Results) -> Sentence;
}

/// Who can force what, given each player's value in a game like `land`.
pub fn outcome(land: &dyn Wording, values: &[i32]) -> String {
    match standing::forced(land, values) {
        None => t!("territory-atlas-not-computed"),
        Some(outcome) if values.len() > 2 && land.values_are_leads() => {
            let leads = all_of(values.iter().map(|&lead| land.signed(lead)));
            t!("territory-atlas-with-leads", outcome, leads)
        }
        Some(outcome) => outcome,
    }
}

/// The `game` that starts as `land`, and what is known of it.
pub fn caption(game: String, land: &dyn Wording, values: &[i32]) -> Sentence {
    let caption = sentence!("territory-atlas-caption", game, outcome = outcome(land, values));
    caption.then(land.without_grid(values).unwrap_or_default())
}

/// The answer to a printed chart, which has only the games at `places`.
pub fn key(land: &dyn Wording, chart: Chart, places: &[Place], results: &Results) -> Sentence {
    let known: Option<Vec<_>> = places.iter().map(|&place| results.at(place)).collect();
    let Some(known) = known else { return sentence!("territory-atlas-key-unfinished") };
    if chart == Chart::Leads {
        let leads = all_of(known.iter().map(|values| land.amount(values[0])));
        return sentence!("territory-atlas-key-leads", first = Player::FIRST, leads);
    }
    let wins = candidates(Player::MOST).filter_map(|winner| {
        let count = places.iter().filter(|&&place| results.winner(place) == winner).count();
        let (name, amount) = (winner_name(winner), number::count(count as u64));
        (count > 0).then(|| sentence!("territory-atlas-key-wins", name, amount))
    });
    sentence!("territory-atlas-key-winners", count = places.len(), wins = all_of(wins))
}

/// A winner's name.
pub fn winner_name(winner: Option<Player>) -> String {
    winner.map_or_else(|| t!("territory-atlas-nobody"), name_of)
}

/// Who may be able to force a win: each player, and then nobody.
pub fn candidates(players: usize) -> impl Iterator<Item = Option<Player>> {
    Player::all(players).map(Some).chain([None])
}

/// Why `named`, or nobody, is not the one who can force a win.
pub fn wrong(land: &dyn Wording, named: Option<Player>) -> Sentence {
    let verdict = match named {
        Some(player) => sentence!("territory-atlas-can-be-stopped", player),
        None => sentence!("territory-atlas-somebody-can"),
    };
    verdict.then(land.idea())
}
