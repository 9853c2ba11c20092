//! The pattern that Nim's map shows, under each of its rules.

use super::terms::Countdown;
use crate::Sentence;
use crate::games::nim::rules::take::{LEAST_ROW, period};
use crate::games::nim::rules::{Piles, round};
use perfect_play_text::sentence;

pub fn pattern(piles: &Piles) -> Sentence {
    let (count, misere) = (piles.piles().len(), piles.rules().misere);
    if piles.grundy().is_some() {
        return if count == 1 { lost_piles(piles) } else { sentence!("nim-pattern-grundy", count) };
    }
    let rule = match (count, round(piles)) {
        (1, Some(round)) => {
            let countdown = Countdown::of(piles).map(|countdown| countdown.sentence());
            return sentence!("nim-pattern-rounds", round, misere)
                .then(countdown.unwrap_or_default());
        }
        (1, None) => return sentence!("nim-pattern-one", misere),
        (_, Some(round)) => sentence!("nim-pattern-remainders", count, round),
        (_, None) => sentence!("nim-pattern", count),
    };
    let exception =
        misere.then(|| sentence!("nim-pattern-misere", limited = round(piles).is_some()));
    rule.then(exception.unwrap_or_default())
}

/// The first lost piles of a take-away set, and how they go on.
fn lost_piles(piles: &Piles) -> Sentence {
    let lost = (0..=LEAST_ROW).filter(|&coins| piles.worth(coins) == 0);
    let first = Vec::from_iter(lost.take(8).map(|coins| coins.to_string()));
    let listed = match first.len() {
        0 => sentence!("nim-pattern-none", most = LEAST_ROW),
        _ => sentence!("nim-pattern-list", first = first.join(", ")),
    };
    listed.then(match piles.grundy().and_then(period) {
        Some(period) => {
            sentence!("nim-pattern-period", start = period.start, length = period.length)
        }
        None => sentence!("nim-pattern-no-period"),
    })
}
