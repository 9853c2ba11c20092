//! The game's keys, from text and back.

use super::position::{Nim, Piles};
use super::take;
use crate::code::Code;
use crate::{Error, Keys, Setting, quote, typed};
use perfect_play_solver::nim::{Base, Rules};
use perfect_play_text::{refusal, t};
use std::num::NonZeroU64;

const DEFAULT_PILES: &str = "8,6,3";
const RULES: [&str; 2] = ["normal", "misere"];
const BASES: [&str; 2] = ["2", "3"];

pub fn read(keys: &Keys) -> Result<Nim, Error> {
    let items = typed::counts(keys.get("piles").unwrap_or(DEFAULT_PILES))?;
    let a_pile = t!("nim-a-pile");
    let coins = items.iter().map(|item| typed::natural(item, 0, u64::MAX, &a_pile));
    let coins = coins.collect::<Result<_, _>>()?;
    let max = match keys.get("max") {
        Some(max) => NonZeroU64::new(typed::natural(max, 1, u64::MAX, &t!("nim-the-max"))?),
        None => None,
    };
    let misere = keys.get("rule") == Some("misère") || keys.choice("rule", &RULES)? == 1;
    let base = [Base::Two, Base::Three][keys.choice("base", &BASES)?];
    let piles = Piles::new(coins, Rules { misere, max }).map_err(|_| {
        let text = quote(&items.join(","));
        refusal!("nim-too-many-piles", text, most = Piles::MOST_PILES, count = items.len())
    })?;
    let nim = match keys.get("take") {
        // Threes are tested on plain piles only.
        Some(text) => Nim::new(take::taking(&piles, text)?, Base::Two),
        None => Nim::new(piles, base),
    };
    Ok(Nim { code: Code::read(keys)?, ..nim })
}

pub fn settings(nim: &Nim) -> Vec<Setting> {
    let (Rules { misere, max }, threes) = (nim.piles.rules(), nim.base == Base::Three);
    let most = max.map(|max| max.get().to_string());
    let counts = nim.piles.grundy().map(|grundy| take::written(grundy.set()));
    vec![
        Setting::new("piles", written_piles(nim.piles.piles()), true),
        Setting::new("rule", RULES[usize::from(misere)], misere),
        Setting::new("max", most.unwrap_or_default(), max.is_some()),
        Setting::new("take", counts.unwrap_or_default(), nim.piles.grundy().is_some()),
        Setting::new("base", BASES[usize::from(threes)], threes),
        nim.code.setting(),
    ]
}

pub fn written_piles(piles: &[u64]) -> String {
    piles.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}
