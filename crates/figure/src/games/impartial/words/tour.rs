//! What the watched map says and asks, and the map as a worksheet's problem.

use crate::games::impartial::rules::{Chart, Square};
use crate::{Reply, Sentence, quote};
use perfect_play_text::{all_of, label, labels, sentence};

pub fn puzzle(rules: &Sentence) -> Sentence {
    rules.clone().then(sentence!("map-step-puzzle"))
}

/// Where `square` can move, and why it is therefore won or lost.
pub fn reason(chart: &Chart, square: &Square) -> Sentence {
    let (piles, count) = (all_of(square), chart.moves(square).len());
    match chart.winning_move(square) {
        _ if count == 0 => sentence!("map-step-end", piles, is_lost = chart.is_lost(square)),
        Some(left) => sentence!("map-step-won", piles, left = all_of(left)),
        None => sentence!("map-step-lost", piles, count),
    }
}

pub fn question(square: &Square) -> Sentence {
    sentence!("map-ask", piles = all_of(square))
}

pub fn how_to_answer() -> Sentence {
    sentence!("map-how")
}

pub fn reply(chart: &Chart, square: &Square, answer: &str) -> Reply {
    let said = crate::typed::spaced(answer).to_lowercase();
    // English is understood in every language.
    let has = |list: &str| {
        let known = format!("{list} {}", label(list));
        said.split_whitespace().any(|word| known.split(' ').any(|other| other == word))
    };
    let (says_won, says_lost) = (has(labels::MAP_TYPED_WIN), has(labels::MAP_TYPED_LOSE));
    if says_won == says_lost {
        return Reply::Wrong(sentence!("map-not-win-or-lose", text = quote(answer)));
    }
    match chart.is_lost(square) {
        is_lost if is_lost == says_lost => Reply::Right,
        _ if chart.moves(square).is_empty() => Reply::Wrong(sentence!("map-wrong-end")),
        is_lost => Reply::Wrong(sentence!("map-wrong", is_lost)),
    }
}

pub fn task(rules: &Sentence, chart: &Chart) -> Sentence {
    let squares = sentence!("map-task-squares", count = chart.subject.dimensions());
    rules.clone().then(squares).then(sentence!("map-task"))
}
