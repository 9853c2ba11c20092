//! What is said in a game with a take-away set, where piles count as their Grundy numbers.

use super::terms::{coins_and_pile, players, size, unpaired};
use crate::games::nim::rules::{Piles, pairs_up, simplest_win};
use crate::{Hint, Sentence};
use perfect_play_solver::nim::{Base, Construction, Move, Pairing, TakeSet};
use perfect_play_text::{all_of, one_of, sentence};

pub fn rules(set: &TakeSet, misere: bool) -> Sentence {
    match set.is_squares() {
        true => sentence!("take-rules-squares"),
        false => sentence!("take-rules", counts = one_of(set.counts())),
    }
    .then(sentence!("take-no-move", misere))
}

pub fn result(piles: &Piles) -> Sentence {
    sentence!("take-over", winner = piles.winner(), misere = piles.rules().misere)
}

fn numbers(piles: &Piles) -> Sentence {
    all_of(piles.piles().iter().map(|&coins| piles.worth(coins)))
}

/// Why `piles` are won or lost for the player to move.
pub fn grounds(piles: &Piles) -> Sentence {
    match (piles.piles(), piles.mover_wins()) {
        _ if piles.is_over() => sentence!("take-grounds-end"),
        (&[coins], is_won) if !pairs_up(piles) => sentence!("take-grounds-map", coins, is_won),
        (&[coins], is_won) => {
            sentence!("take-grounds-one", coins, number = piles.worth(coins), is_won)
        }
        (_, false) => sentence!("take-grounds-paired", numbers = numbers(piles)),
        (_, true) => sentence!(
            "take-grounds-unpaired",
            numbers = numbers(piles),
            sizes = unpaired(piles, Base::Two)
        ),
    }
}

pub fn mistake(piles: &Piles, after: &Piles) -> Sentence {
    let Some((coins, pile)) = simplest_win(piles).map(coins_and_pile) else {
        return Sentence::default();
    };
    grounds(after).then(sentence!("take-better", mover = piles.mover(), coins, pile))
}

pub fn hint(piles: &Piles, hint: Hint) -> Sentence {
    let Some(next) = simplest_win(piles) else {
        let no_win = sentence!("nim-hint-no-win", mover = piles.mover());
        return if hint == Hint::Move {
            sentence!("nim-hint-hopeless")
        } else {
            grounds(piles).then(no_win)
        };
    };
    let ((coins, pile), pairing) = (coins_and_pile(next), Pairing::new(piles, Base::Two));
    match piles.piles().len() {
        _ if hint == Hint::Move => {
            let grounds = piles.play(next).map(|after| grounds(&after));
            sentence!("take-hint-move", coins, pile).then(grounds.unwrap_or_default())
        }
        1 => sentence!("take-hint-back"),
        _ => {
            let largest = size(pairing.size(pairing.largest_unpaired().unwrap_or(0)));
            sentence!("take-hint-largest", numbers = numbers(piles), size = largest)
        }
    }
}

pub fn to_numbers(piles: &Piles) -> Sentence {
    sentence!("take-step-numbers", count = piles.piles().len(), numbers = numbers(piles))
}

pub fn reach(Construction { from, to }: Construction, first: Move) -> Sentence {
    let (coins, pile) = coins_and_pile(first);
    sentence!("take-step-reach", pile, coins, from, to, sum = from ^ to)
}

/// What follows "First takes 3 from pile 1." in the game that is played out.
pub fn played(before: &Piles, after: &Piles) -> Sentence {
    let (mover, other) = players(before);
    match before.mover_wins() {
        _ if after.is_over() => sentence!("take-played-won", mover),
        true => sentence!("nim-played-paired", other),
        false => sentence!("nim-played-breaks", sizes = unpaired(after, Base::Two)),
    }
}
