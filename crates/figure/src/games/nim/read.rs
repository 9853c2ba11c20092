//! Piles, rules and moves, from text and back.

use super::position::Nim;
use super::{Piles, sentences::errors};
use crate::{Error, Keys, Position, Setting, typed};
use perfect_play_solver::nim::{Base, Move, Rules};
use std::num::NonZeroU64;

const DEFAULT_PILES: &str = "8,6,3";
const RULES: [&str; 2] = ["normal", "misere"];
const BASES: [&str; 2] = ["2", "3"];

pub fn start(keys: &Keys) -> Result<Box<dyn Position>, Error> {
    let items = typed::numbers(keys.get("piles").unwrap_or(DEFAULT_PILES))?;
    let mut piles = Vec::new();
    for item in &items {
        piles.push(typed::natural(item, 0, u64::MAX, errors::A_PILE)?);
    }
    let max = match keys.get("max") {
        Some(max) => NonZeroU64::new(typed::natural(max, 1, u64::MAX, errors::THE_MAX)?),
        None => None,
    };
    let misere = keys.get("rule") == Some("misère") || keys.choice("rule", &RULES)? == 1;
    let base = [Base::Two, Base::Three][keys.choice("base", &BASES)?];
    let piles = Piles::new(piles, Rules { misere, max });
    Ok(Box::new(Nim::new(piles.map_err(|_| errors::too_many_piles(&items))?, base)))
}

pub fn settings(piles: &Piles, base: Base) -> Vec<Setting> {
    let (Rules { misere, max }, threes) = (piles.rules(), base == Base::Three);
    let most = max.map(|max| max.get().to_string());
    vec![
        Setting::new("piles", written_piles(piles.piles()), true),
        Setting::new("rule", RULES[usize::from(misere)], misere),
        Setting::new("max", most.unwrap_or_default(), max.is_some()),
        Setting::new("base", BASES[usize::from(threes)], threes),
    ]
}

/// The move that `text` names, if it is legal, and the piles that it leaves.
pub fn legal_move(piles: &Piles, text: &str) -> Result<(Move, Piles), Error> {
    let plain = typed::plain(text);
    let number = |part| typed::natural(part, 0, u64::MAX, "").ok();
    let parts = plain.split_once(':').and_then(|(pile, take)| number(pile).zip(number(take)));
    let (place, take) = parts.ok_or_else(|| errors::not_a_move(text))?;
    let next = Move { pile: usize::try_from(place).unwrap_or(0).wrapping_sub(1), take };
    let after = piles.play(next).map_err(|cause| errors::illegal(text, cause, piles))?;
    Ok((next, after))
}

pub fn written_move(next: Move) -> String {
    format!("{}:{}", next.pile + 1, next.take)
}

pub fn written_piles(piles: &[u64]) -> String {
    piles.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}
