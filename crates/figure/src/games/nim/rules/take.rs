//! Take-away sets, from text and back.

use super::position::{Piles, tallest};
use crate::{Error, quote, typed};
use perfect_play_solver::nim::{Grundy, Period, TakeSet};
use perfect_play_text::{label, labels, refusal, t};
use std::cell::RefCell;
use std::sync::Arc;

const SQUARES: &str = "squares";
/// The row goes at least this far, for the views that show small piles.
pub const LEAST_ROW: u64 = 100;
/// How far a period is looked for. The search looks where the row's length is a power of two.
pub const SEARCHED: u64 = 1 << 16;

thread_local! {
    /// Every change to a figure reads its keys again, and a row of a million numbers is slow to fill.
    static LAST_ROW: RefCell<Option<Arc<Grundy>>> = RefCell::default();
}

/// Reads a list of counts, or `squares`. `what` names the field or the flag.
pub fn read_take_set(text: &str, what: &str) -> Result<TakeSet, Error> {
    let word = typed::unwrapped(text).to_lowercase();
    if word == SQUARES || word == label(labels::TAKE_TYPED_SQUARES) {
        return Ok(TakeSet::squares());
    }
    let count = |item| typed::natural(item, 1, TakeSet::LARGEST, what);
    let counts: Vec<u64> = typed::counts(text)?.into_iter().map(count).collect::<Result<_, _>>()?;
    TakeSet::new(&counts).ok_or_else(|| {
        refusal!(
            "take-too-many",
            what,
            text = quote(text),
            most = TakeSet::MOST_COUNTS,
            count = counts.len()
        )
    })
}

/// `piles`, with the take-away set that `text` names.
pub fn taking(piles: &Piles, text: &str) -> Result<Piles, Error> {
    let (set, rules) = (read_take_set(text, &t!("take-the-counts"))?, piles.rules());
    if rules.max.is_some() {
        return Err(refusal!("take-with-max"));
    }
    if rules.misere && piles.piles().len() > 1 {
        return Err(refusal!("take-with-misere"));
    }
    let too_tall = || refusal!("take-too-tall", most = TakeSet::LARGEST, coins = tallest(piles));
    if tallest(piles) > TakeSet::LARGEST {
        return Err(too_tall());
    }
    piles.taking(row(set, rules.misere, tallest(piles).max(LEAST_ROW))).ok_or_else(too_tall)
}

/// How the row repeats. It is filled afresh, since a longer row from an earlier figure may know more.
pub fn period(grundy: &Grundy) -> Option<Period> {
    let mut row = Grundy::new(grundy.set().clone(), grundy.is_misere());
    if !grundy.set().is_squares() {
        row.grow_to(SEARCHED);
    }
    row.period()
}

pub fn written(set: &TakeSet) -> String {
    if set.is_squares() {
        return SQUARES.to_owned();
    }
    Vec::from_iter(set.counts().iter().map(u32::to_string)).join(",")
}

fn row(set: TakeSet, misere: bool, tallest: u64) -> Arc<Grundy> {
    let last = LAST_ROW.take().filter(|row| *row.set() == set && row.is_misere() == misere);
    let mut row = last.unwrap_or_else(|| Arc::new(Grundy::new(set, misere)));
    if row.get(tallest).is_none() {
        Arc::make_mut(&mut row).grow_to(tallest);
    }
    LAST_ROW.set(Some(row.clone()));
    row
}
