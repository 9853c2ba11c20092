//! Who is ahead, who has won, and who can force what.

use super::Wording;
use crate::Sentence;
use crate::games::territory::steps::study::{Findings, Study, winner};
use perfect_play_solver::Player;
use perfect_play_text::{all_of, is_reader, one_of, sentence, t};

/// More best moves than this are counted, with a few as examples.
const MOST_NAMED: usize = 6;

/// Who is ahead or has won, as a label.
pub fn label(land: &dyn Wording) -> String {
    let (leaders, amount) = (leaders(land), margin(land));
    match (&leaders[..], land.is_over()) {
        ([player], true) => t!("territory-label-wins", player, amount),
        ([player], false) => t!("territory-label-leads", player, amount),
        _ if leaders.len() == land.players() => t!("territory-label-tied"),
        (_, true) => t!("territory-label-tie", players = all_of(leaders)),
        (_, false) => t!("territory-label-share-lead", players = all_of(leaders)),
    }
}

/// Who is ahead or has won.
pub fn sentence(land: &dyn Wording) -> Sentence {
    let (leaders, amount) = (leaders(land), margin(land));
    match (&leaders[..], land.is_over()) {
        ([player], true) => sentence!("territory-wins", player, amount),
        ([player], false) => sentence!("territory-leads", player, amount),
        (_, true) => {
            let amount = land.amount(land.top_two().0 as i32);
            sentence!("territory-tie", players = all_of(leaders), amount)
        }
        _ if leaders.len() == land.players() => sentence!("territory-tied"),
        _ => sentence!("territory-share-lead", players = all_of(leaders)),
    }
}

fn margin(land: &dyn Wording) -> String {
    let (most, next) = land.top_two();
    land.amount((most - next) as i32)
}

/// Each player's name and amount, as a list.
pub fn each_player(players: usize, amount: impl Fn(Player) -> String) -> Sentence {
    let item = |player| sentence!("territory-player-amount", player, amount = amount(player));
    all_of(Player::all(players).map(item))
}

pub fn totals(land: &dyn Wording) -> Sentence {
    let held = |player: Player| land.amount(land.totals()[player.index()] as i32);
    sentence!("territory-totals", totals = each_player(land.players(), held))
}

/// How a finished game ended.
pub fn result(land: &dyn Wording) -> Sentence {
    let (most, least) = land.top_two();
    let score = match land.players() {
        2 if most == least => Sentence::default(),
        2 => {
            let [most, least] = [most, least].map(|total| land.amount(total as i32));
            sentence!("territory-score", most, least)
        }
        _ => totals(land),
    };
    land.why_over().then(sentence(land)).then(score)
}

/// The position, for those who cannot see it.
pub fn description(land: &dyn Wording, study: Option<&Study>) -> Sentence {
    let proved = study.map(|study| read_out(proof(land, study))).unwrap_or_default();
    land.board().then(totals(land)).then(sentence(land)).then(proved)
}

fn read_out(label: String) -> Sentence {
    sentence!("territory-label-read-out", label)
}

/// What is proved, as a label.
pub fn proof(land: &dyn Wording, study: &Study) -> String {
    match (forced(land, &study.found.values), land.guarantee()) {
        (Some(label), _) if without_grid(land, &study.found).is_some() => {
            t!("territory-label-on-grid", label)
        }
        (Some(forced), _) => forced,
        (_, Some((player, 0))) => t!("territory-label-mirror-ties", player),
        (_, Some((player, lead @ 1..))) => {
            t!("territory-label-mirror-wins", player, amount = land.amount(lead))
        }
        _ if study.done => t!("territory-label-unsolved"),
        _ => t!("territory-label-searching"),
    }
}

/// Who can force what, as a label, given each player's value in a game like `land`.
pub fn forced(land: &dyn Wording, values: &[i32]) -> Option<String> {
    Some(match (winner(values), values.len()) {
        (Some(player), _) if land.values_are_leads() => {
            t!("territory-label-forces-lead", player, amount = land.amount(values[player.index()]))
        }
        (Some(player), _) => t!("territory-label-forces-win", player),
        (None, 0) => return None,
        (None, 2) => t!("territory-label-perfect-tie"),
        (None, _) => t!("territory-label-nobody-forces"),
    })
}

/// All that is known of a position.
pub fn verdict(land: &dyn Wording, found: &Findings) -> Sentence {
    if land.is_over() {
        return sentence!("territory-game-over").then(result(land));
    }
    let mover = land.mover();
    let caveat = if found.exact { Sentence::default() } else { sentence!("territory-unsolved") };
    let moves = match &found.best[..] {
        [] if found.exact => sentence!("territory-no-winning-move", mover),
        [] => Sentence::default(),
        best if best.len() > MOST_NAMED => {
            let (count, plots) =
                (best.len(), one_of(best[..3].iter().map(|&plot| land.name(plot))));
            // Where leads count, a move that is not the best may still win.
            if !land.values_are_leads() && found.winner() == Some(mover) {
                sentence!("territory-many-win", mover, count, plots)
            } else {
                sentence!("territory-many-best", mover, count, plots)
            }
        }
        best => {
            let plots = one_of(best.iter().map(|&plot| land.name(plot)));
            sentence!("territory-best", mover, plots)
        }
    };
    caveat
        .then(proved(land, found))
        .then(moves)
        .then(land.scope())
        .then(without_grid(land, found).unwrap_or_default())
}

fn without_grid(land: &dyn Wording, found: &Findings) -> Option<Sentence> {
    land.without_grid(&found.values).filter(|_| land.made() == 0)
}

/// Everyone who holds the most. The reader comes first, so that "You" starts the sentence.
fn leaders(land: &dyn Wording) -> Vec<Player> {
    let mut leaders = land.leaders();
    if let Some(reader) = leaders.iter().position(|&player| is_reader(player)) {
        leaders[..=reader].rotate_right(1);
    }
    leaders
}

fn proved(land: &dyn Wording, found: &Findings) -> Sentence {
    match (forced(land, &found.values), land.guarantee()) {
        (Some(forced), _) if land.players() > 2 && land.values_are_leads() => {
            let leads = each_player(land.players(), |at| land.signed(found.values[at.index()]));
            read_out(forced).then(sentence!("territory-sure-leads", leads))
        }
        (Some(forced), _) => read_out(forced),
        (None, Some((player, lead))) => {
            let outcome = ["loss-by", "tie", "win-by"][(lead.signum() + 1) as usize];
            sentence!("territory-mirror-proved", outcome, player, amount = land.amount(lead.abs()))
        }
        (None, None) => Sentence::default(),
    }
}
