//! What the map says while it is filled in by hand. None of it names the pattern.

use crate::Sentence;
use crate::games::impartial::rules::Trial;
use crate::games::impartial::rules::guess::{Finding, pile_name};
use crate::games::impartial::steps::{Outcome, Sheet};
use perfect_play_text::{all_of, sentence, t};

pub fn status(sheet: &Sheet, rules: &Sentence) -> Sentence {
    if let Some(trial) = &sheet.notes.trial {
        return game(sheet, trial);
    }
    if let Some(finding) = finding(sheet).filter(|_| sheet.has_just_guessed()) {
        return finding;
    }
    let (square, marked) = (sheet.in_hand(), sheet.marked());
    let (piles, has_move) = (all_of(square), !sheet.chart.moves(square).is_empty());
    match sheet.is_marked(square) {
        _ if marked == sheet.chart.squares.len() => sentence!("map-all-found"),
        true => sentence!("map-found-before", piles, is_lost = sheet.chart.is_lost(square)),
        false if marked == 0 && !has_move => rules.clone().then(sentence!("map-first-square")),
        false if has_move => sentence!("map-look", piles),
        false => sentence!("map-look-end", piles),
    }
}

fn game(sheet: &Sheet, trial: &Trial) -> Sentence {
    let (start, now) = (all_of(&trial.line[0]), all_of(trial.now()));
    let has_replied = trial.line.len() > 1 && trial.is_learners_turn();
    let reply = if has_replied { sentence!("map-reply", now) } else { Sentence::default() };
    let is_misere = sheet.chart.subject.game.is_misere();
    reply.then(match sheet.game() {
        Some(_) if has_replied => sentence!("map-move-on"),
        Some(_) => sentence!("map-move-first", start),
        None if trial.line.len() == 1 => sentence!("map-no-game", start, is_misere),
        None => sentence!("map-game-over", has_won = trial.is_learners_turn() == is_misere)
            .then(sentence!("map-game-began", start, learner_starts = trial.learner_starts)),
    })
}

pub fn remark(sheet: &Sheet, outcome: &Outcome) -> Sentence {
    let is_lost = sheet.chart.is_lost(sheet.in_hand());
    match outcome {
        Outcome::Nothing => Sentence::default(),
        Outcome::Right(square) => sentence!("map-right", piles = all_of(square), is_lost),
        Outcome::Wrong if sheet.chart.moves(sheet.in_hand()).is_empty() => {
            sentence!("map-doubt-end")
        }
        Outcome::Wrong => sentence!("map-doubt", is_lost),
    }
}

/// How the guess fares, if there is one.
pub fn finding(sheet: &Sheet) -> Option<Sentence> {
    Some(match sheet.finding.as_ref()? {
        Finding::Holds => {
            let subject = &sheet.chart.subject;
            sentence!("guess-holds", piles = subject.dimensions(), most = subject.tallest())
        }
        Finding::Fails(square) if sheet.chart.subject.square_of(square).is_none() => {
            let is_lost = sheet.chart.is_lost(square);
            sentence!("guess-fails-beyond", piles = all_of(square), is_lost)
        }
        Finding::Fails(square) => {
            sentence!("guess-fails", piles = all_of(square), is_lost = sheet.chart.is_lost(square))
        }
        Finding::Undefined(square) => sentence!("guess-undefined", piles = all_of(square)),
    })
}

pub fn progress(sheet: &Sheet) -> String {
    t!("map-progress", found = sheet.marked(), all = sheet.chart.squares.len())
}

/// A rule that is wrong for every game, and so gives none away.
pub fn example(piles: usize) -> String {
    let sum = Vec::from_iter((0..piles).map(|index| pile_name(index, piles))).join(" + ");
    t!("guess-example", rule = format!("{sum} > 5"))
}
