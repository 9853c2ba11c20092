//! The sentence of each step of the `pairing` view.

use super::terms::{
    Countdown, coins_and_pile, is_limited, players, size, sum, unpaired, winning_moves,
};
use super::{play, take};
use crate::Sentence;
use crate::games::nim::rules::{Piles, only_ones, raises, round, simplest_win};
use crate::games::nim::steps::{MOST_MOVES, Script, Step};
use crate::numbering::shown;
use perfect_play_solver::nim::{
    Base, Change, Construction, Digit, Move, Pairing, base_three_misleads,
};
use perfect_play_text::{all_of, sentence};
use std::iter::repeat_n;

pub fn of_step(script: &Script, step: Step) -> Sentence {
    let piles = script.piles();
    let Some(&first) = script.moves.first() else { return play::status(piles) };
    let (pairing, construction) = (Pairing::new(piles, script.base), script.construction());
    let other_piles = script.counterexample.as_ref().unwrap_or(piles);
    match step {
        Step::Puzzle => {
            play::rules(piles).then(sentence!("nim-step-puzzle", mover = piles.mover()))
        }
        Step::Remainders if piles.grundy().is_some() => take::to_numbers(piles),
        Step::Remainders => match round(piles) {
            Some(round) => sentence!("nim-step-rounds", round),
            None => sentence!("nim-step-no-rounds"),
        },
        Step::Split(0) => how_to_split(piles, script.base).then(split(&pairing, 0)),
        Step::Split(pile) => split(&pairing, pile),
        Step::SplitRest => sentence!("nim-step-split-rest"),
        Step::Pair(column) => pair(&pairing, column),
        Step::PairRest => sentence!("nim-step-pair-rest"),
        Step::Threes => threes(piles),
        Step::Counterexample(Base::Three) => {
            sentence!("nim-step-other-piles").then(threes(other_piles))
        }
        Step::Counterexample(Base::Two) => sentence!("nim-step-in-twos"),
        Step::Verdict if script.base == Base::Three => {
            sentence!("nim-step-back-to-twos").then(verdict(piles))
        }
        Step::Verdict => verdict(piles),
        Step::Lost => lost(piles, first, &script.line[1]),
        Step::Pick => pick(piles, first),
        Step::Digit(index) => digit(construction.digits()[index], index, first),
        Step::DigitRest => sentence!("nim-digits-rest", coins = first.take),
        Step::Xor if piles.grundy().is_some() => take::reach(construction, first),
        Step::Xor => xor(construction, first),
        Step::Departure => departure(piles, first),
        Step::EveryWin => every_win(piles),
        Step::Move(index) => played(script, index),
        Step::Summary => sentence!("nim-step-summary", moves = MOST_MOVES, winner = piles.winner()),
    }
}

fn how_to_split(piles: &Piles, base: Base) -> Sentence {
    let limited = is_limited(piles);
    match base {
        _ if piles.grundy().is_some() => sentence!("take-step-split"),
        Base::Two => sentence!("nim-step-split-twos", limited),
        Base::Three => sentence!("nim-step-split-threes", limited),
    }
}

fn split(pairing: &Pairing, index: usize) -> Sentence {
    let groups = |column| repeat_n(size(pairing.size(column)), pairing.digit(index, column));
    let terms: Vec<_> = (0..pairing.columns()).rev().flat_map(groups).collect();
    let (pile, coins) = (shown(index), pairing.remainders()[index]);
    match terms.len() {
        0 => sentence!("nim-step-split-none", pile),
        1 => sentence!("nim-step-split-one", pile, coins),
        _ => sentence!("nim-step-split", pile, coins, sum = sum(&terms)),
    }
}

/// The piles, counted from 1, that have a group in `column`.
fn holders(pairing: &Pairing, column: usize) -> Vec<usize> {
    let piles = (0..pairing.remainders().len()).filter(|&pile| pairing.digit(pile, column) > 0);
    piles.map(shown).collect()
}

fn pair(pairing: &Pairing, column: usize) -> Sentence {
    let (size, count) = (size(pairing.size(column)), pairing.count(column));
    let holders = holders(pairing, column);
    let piles = all_of(&holders);
    match (count, holders.len()) {
        (0, _) => sentence!("nim-step-pair-none", size),
        (1, _) => sentence!("nim-step-pair-alone", size, piles),
        (2, 1) => sentence!("nim-step-pair-within", size, piles),
        (2, _) => sentence!("nim-step-pair-two", size, piles),
        _ if pairing.is_paired(column) => sentence!("nim-step-pair-even", size, count),
        _ => sentence!("nim-step-pair-odd", size, count),
    }
}

/// What pairing in threes claims, and whether that is right.
pub fn threes(piles: &Piles) -> Sentence {
    let mover = piles.mover();
    let claim = if Pairing::new(piles, Base::Three).all_paired() {
        sentence!("nim-threes-paired", mover)
    } else {
        sentence!("nim-threes-unpaired", mover, sizes = unpaired(piles, Base::Three))
    };
    claim.then(match simplest_win(piles).map(coins_and_pile) {
        _ if !base_three_misleads(piles) => sentence!("nim-threes-agree"),
        Some((coins, pile)) => sentence!("nim-threes-miss-win", mover, coins, pile),
        None => sentence!("nim-threes-miss-loss", mover),
    })
}

fn verdict(piles: &Piles) -> Sentence {
    let ((mover, other), winner) = (players(piles), piles.winner());
    if let Some(countdown) = Countdown::of(piles) {
        return countdown.sentence().then(if piles.mover_wins() {
            sentence!("nim-verdict-counts-won", winner)
        } else {
            sentence!("nim-verdict-counts-lost", mover, winner, first = countdown.first)
        });
    }
    if only_ones(piles) {
        return play::misere_ending(piles).then(match Pairing::new(piles, Base::Two).count(0) {
            1 => sentence!("nim-verdict-one-one", winner),
            count => sentence!("nim-verdict-ones", count, winner),
        });
    }
    let verdict = match piles.nim_sum() {
        0 => sentence!("nim-verdict-paired", mover, other),
        sum => sentence!("nim-verdict-unpaired", mover, sum),
    };
    if piles.rules().misere && piles.departure().is_none() {
        return verdict.then(sentence!("nim-verdict-misere-same"));
    }
    verdict
}

fn lost(piles: &Piles, tried: Move, after: &Piles) -> Sentence {
    let ((mover, other), (coins, pile)) = (players(piles), coins_and_pile(tried));
    match only_ones(piles) {
        _ if after.is_over() && piles.rules().misere => sentence!("nim-lost-only-coin", mover),
        true => sentence!("nim-lost-ones", mover, other, coins, pile),
        false => sentence!("nim-lost", mover, coins, pile, sizes = unpaired(after, Base::Two)),
    }
}

fn pick(piles: &Piles, first: Move) -> Sentence {
    let pairing = Pairing::new(piles, Base::Two);
    let column = pairing.largest_unpaired().unwrap_or(0);
    let (holders, pile) = (holders(&pairing, column), shown(first.pile));
    sentence!("nim-pick", size = size(pairing.size(column))).then(match holders.len() {
        1 => sentence!("nim-pick-only", pile),
        _ => sentence!("nim-pick-any", pile, piles = all_of(holders)),
    })
}

fn digit(digit: Digit, index: usize, first: Move) -> Sentence {
    let (size, pile) = (size(digit.size), shown(first.pile));
    match digit.change {
        Change::Drop if index == 0 => sentence!("nim-drop-first", size, pile),
        Change::Drop => sentence!("nim-drop", size, pile),
        Change::PutBack => sentence!("nim-put-back", size, pile, coins = digit.size),
    }
}

fn xor(Construction { from, to }: Construction, first: Move) -> Sentence {
    let (coins, pile) = coins_and_pile(first);
    sentence!("nim-xor", pile, coins, from, to, sum = from ^ to)
}

fn departure(piles: &Piles, first: Move) -> Sentence {
    let (coins, pile) = coins_and_pile(first);
    if only_ones(piles) {
        sentence!("nim-depart-ones", coins, pile, other = piles.mover().other())
    } else {
        sentence!("nim-depart", coins, pile, limited = is_limited(piles))
    }
}

fn every_win(piles: &Piles) -> Sentence {
    let (wins, moves) = (piles.winning_moves(), winning_moves(piles));
    let count = wins.len();
    if count == 1 {
        sentence!("nim-only-win", moves, other = piles.mover().other())
    } else if wins.iter().any(|&next| raises(piles, next)) {
        sentence!("nim-wins", count, moves).then(match piles.grundy() {
            Some(_) => sentence!("take-wins-raising"),
            None => sentence!("nim-wins-raising"),
        })
    } else if piles.departure().is_some() || piles.grundy().is_some() {
        sentence!("nim-wins", count, moves)
    } else {
        sentence!("nim-wins-each-pile", count, moves)
    }
}

fn played(script: &Script, index: usize) -> Sentence {
    let (before, next, after) = (&script.line[index], script.moves[index], &script.line[index + 1]);
    if before.grundy().is_some() {
        return play::takes(before, next).then(take::played(before, after));
    }
    let last = script.moves[..index].last().filter(|last| last.pile == next.pile);
    let round =
        last.map(|last| last.take + next.take).filter(|&both| before.rules().remainder(both) == 0);
    let (mover, other) = players(before);
    play::takes(before, next).then(match (before.mover_wins(), only_ones(after), round) {
        (true, ..) if after.is_over() => sentence!("nim-played-won", mover),
        (false, ..) if after.is_over() => sentence!("nim-played-lost", other),
        (true, _, Some(round)) => sentence!("nim-played-round", round),
        (true, true, _) if only_ones(before) || is_limited(before) => {
            sentence!("nim-played-odd", other)
        }
        (true, true, _) => sentence!("nim-played-departs"),
        (true, false, _) => sentence!("nim-played-paired", other),
        (false, true, _) => sentence!("nim-played-even", other),
        (false, false, _) if only_ones(before) => sentence!("nim-played-raises"),
        (false, false, _) => sentence!("nim-played-breaks", sizes = unpaired(after, Base::Two)),
    })
}
