//! Moves, from text and back.

use super::position::Piles;
use super::spoken::{self, Phrase};
use crate::{Error, numbering, quote, typed};
use perfect_play_solver::nim::{IllegalMove, Move};
use perfect_play_text::{one_of, refusal};

/// The canonical form, `PILE:TAKE`.
pub fn written(next: Move) -> String {
    format!("{}:{}", numbering::shown(next.pile), next.take)
}

/// The move that `text` names, if it is legal, and the piles that it leaves.
pub fn legal(piles: &Piles, text: &str) -> Result<(Move, Piles), Error> {
    let plain = typed::plain(text);
    let next = match canonical(&plain) {
        Some(next) => next,
        None => described(piles, spoken::phrase(&plain).unwrap_or_default(), text)?,
    };
    let after = piles.play(next).map_err(|cause| illegal(piles, next, cause, text))?;
    Ok((next, after))
}

fn canonical(text: &str) -> Option<Move> {
    let number = |part| typed::natural(part, 0, u64::MAX, "").ok();
    let (place, take) = text.split_once(':')?;
    Some(Move { pile: index(number(place)?), take: number(take.trim_end_matches('.'))? })
}

/// The index of the pile at `place`, as people count. Before the first, it is that of no pile.
fn index(place: u64) -> usize {
    usize::try_from(place).map_or(usize::MAX, |place| place.wrapping_sub(numbering::first()))
}

fn described(piles: &Piles, mut phrase: Phrase, text: &str) -> Result<Move, Error> {
    let text = quote(text);
    // The bare number is the pile's size in "9 to 8", and the amount in "1 from pile 1".
    let names_pile = phrase.place.or(phrase.size).or(phrase.source).is_some();
    let meant =
        if phrase.leave.is_some() && !names_pile { &mut phrase.size } else { &mut phrase.take };
    if phrase.bare.is_some_and(|bare| meant.replace(bare).is_some())
        || (phrase.take.or(phrase.leave).is_none() && !phrase.takes_all)
    {
        return Err(refusal!("nim-not-a-move", text));
    }
    let pile = named_pile(piles, &phrase, &text)?;
    let Some(&coins) = piles.piles().get(pile) else { return Ok(Move { pile, take: 0 }) };
    let take = phrase.take.unwrap_or(coins.saturating_sub(phrase.leave.unwrap_or(0)));
    let stated_size = phrase.size.or(phrase.source.filter(|_| phrase.place.is_some()));
    let leaves_that = phrase.leave.is_none_or(|leave| coins.checked_sub(take) == Some(leave));
    if !leaves_that || stated_size.is_some_and(|size| size != coins) {
        return Err(refusal!("nim-numbers-disagree", text, coins));
    }
    Ok(Move { pile, take })
}

/// Piles of one size are alike, so a size names the first of them.
fn named_pile(piles: &Piles, phrase: &Phrase, text: &str) -> Result<usize, Error> {
    let all = piles.piles();
    let of_size = |coins| all.iter().position(|&size| size == coins);
    let no_pile_of = |coins: u64| refusal!("nim-no-pile-of", text, coins);
    match (phrase.place, phrase.size, phrase.source) {
        (Some(place), ..) => Ok(index(place)),
        (_, Some(coins), _) => of_size(coins).ok_or_else(|| no_pile_of(coins)),
        (.., Some(number)) => match (all.get(index(number)), of_size(number)) {
            (Some(&coins), Some(_)) if coins != number => Err(refusal!("nim-which-pile", text)),
            (Some(_), _) => Ok(index(number)),
            (None, pile) => pile.ok_or_else(|| no_pile_of(number)),
        },
        _ => {
            let mut left = (0..all.len()).filter(|&pile| all[pile] > 0);
            let only = left.next().filter(|_| left.next().is_none());
            only.ok_or_else(|| refusal!("nim-not-a-move", text))
        }
    }
}

fn illegal(piles: &Piles, next: Move, cause: IllegalMove, text: &str) -> Error {
    let text = quote(text);
    match cause {
        IllegalMove::NoSuchPile => {
            let (first, last) = (numbering::first(), numbering::shown(piles.piles().len() - 1));
            refusal!("nim-no-such-pile", text, first, last)
        }
        IllegalMove::TakesNothing => refusal!("nim-takes-nothing", text),
        IllegalMove::MoreThanPile(coins) => refusal!("nim-more-than-pile", text, coins),
        IllegalMove::MoreThanMax(_) if piles.grundy().is_some() => {
            match &Vec::from_iter(piles.takes(piles.piles()[next.pile]))[..] {
                [] => refusal!("take-pile-stuck", text),
                counts => {
                    refusal!("take-not-allowed", text, coins = next.take, counts = one_of(counts))
                }
            }
        }
        IllegalMove::MoreThanMax(most) => refusal!("nim-more-than-max", text, most),
    }
}
