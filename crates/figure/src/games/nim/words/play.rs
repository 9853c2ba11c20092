//! The rules, the verdict, and what is said during a game.

use super::take;
use super::terms::{Countdown, coins_and_pile, is_limited, players, size, unpaired, winning_moves};
use crate::games::nim::rules::{Nim, Piles, only_ones, piles_left, round, simplest_win};
use crate::{Hint, Sentence};
use perfect_play_solver::nim::{Base, Move, Pairing, Rules, Strategy};
use perfect_play_text::{all_of, sentence};

pub fn rules(piles: &Piles) -> Sentence {
    let Rules { misere, max } = piles.rules();
    if let Some(grundy) = piles.grundy() {
        return take::rules(grundy.set(), misere);
    }
    match max {
        None => sentence!("nim-rules"),
        Some(most) => sentence!("nim-rules-max", most = most.get()),
    }
    .then(sentence!("nim-last-coin", misere))
}

pub fn status(piles: &Piles) -> Sentence {
    let winner = piles.winner();
    match (piles.is_over(), piles.rules().misere) {
        (false, _) => sentence!("nim-status", mover = piles.mover()),
        _ if piles.grundy().is_some() => take::result(piles),
        _ if piles.moves_made() == 0 => sentence!("nim-over-empty", winner),
        (true, false) => sentence!("nim-over", winner),
        (true, true) => sentence!("nim-over-misere", winner, loser = winner.other()),
    }
}

pub fn summary(piles: &Piles) -> Sentence {
    let (mover, other) = players(piles);
    if piles.is_over() {
        return status(piles);
    }
    let result = if piles.mover_wins() {
        sentence!("nim-summary-won", mover, moves = winning_moves(piles))
    } else {
        sentence!("nim-summary-lost", other)
    };
    result.then(match piles.nim_sum() {
        _ if piles.grundy().is_some() => take::grounds(piles),
        _ if only_ones(piles) || Countdown::of(piles).is_some() => misere_ending(piles),
        0 => sentence!("nim-summary-paired"),
        sum => sentence!("nim-summary-sum", sum),
    })
}

/// How the game is won once it matters that the last coin loses.
pub fn misere_ending(piles: &Piles) -> Sentence {
    match Countdown::of(piles) {
        Some(countdown) => countdown.sentence(),
        None => sentence!("nim-odd-ones-lose", limited = is_limited(piles)),
    }
}

pub fn takes(piles: &Piles, next: Move) -> Sentence {
    let (coins, pile) = coins_and_pile(next);
    sentence!("nim-takes", mover = piles.mover(), coins, pile)
}

pub fn reason(nim: &Nim, next: Move, strategy: Strategy) -> Sentence {
    let (mover, (coins, pile)) = (nim.piles.mover(), coins_and_pile(next));
    let leaves = |is: fn(&Piles) -> bool| nim.piles.play(next).is_ok_and(|after| is(&after));
    match strategy {
        Strategy::Greedy => sentence!("nim-reason-greedy", mover, coins, pile),
        Strategy::Random(_) => sentence!("nim-reason-random", mover, coins, pile),
        _ if !nim.piles.mover_wins() => sentence!("nim-reason-lost", mover, coins, pile),
        _ if nim.piles.grundy().is_some() => {
            let grounds = nim.piles.play(next).map(|after| take::grounds(&after));
            takes(&nim.piles, next).then(grounds.unwrap_or_default())
        }
        _ if leaves(Piles::is_over) => sentence!("nim-reason-last", mover, coins, pile),
        _ if leaves(only_ones) => sentence!("nim-reason-ones", mover, coins, pile),
        _ if nim.base == Base::Three => sentence!("nim-reason-twos", mover, coins, pile),
        _ => sentence!("nim-reason-pairs", mover, coins, pile),
    }
}

/// Why the piles that a move leaves are a win for the other player.
pub fn flaw(after: &Piles, base: Base) -> Sentence {
    let (other, sizes) = (after.mover(), unpaired(after, Base::Two));
    match base {
        _ if after.grundy().is_some() => take::grounds(after),
        _ if after.is_over() => sentence!("nim-flaw-last-coin"),
        _ if only_ones(after) => sentence!("nim-flaw-ones", other),
        Base::Two => sentence!("nim-flaw", other, sizes),
        Base::Three => sentence!("nim-flaw-twos", other, sizes),
    }
}

pub fn mistake(nim: &Nim, after: &Piles) -> Sentence {
    if after.grundy().is_some() {
        return take::mistake(&nim.piles, after);
    }
    let Some(better) = simplest_win(&nim.piles) else { return Sentence::default() };
    let (mover, (coins, pile)) = (nim.piles.mover(), coins_and_pile(better));
    flaw(after, nim.base).then(if nim.piles.departure().is_some() {
        sentence!("nim-better-ones", mover, coins, pile)
    } else {
        sentence!("nim-better-pairs", mover, coins, pile)
    })
}

/// What the loser's `turn`th move, which left `after`, let the other player do.
pub fn loss(after: &Piles, turn: usize) -> Sentence {
    let other = after.mover();
    if after.grundy().is_some() {
        return sentence!("nim-loss", turn, other, piles = all_of(after.piles()));
    }
    if after.is_over() {
        return match turn {
            1 => sentence!("nim-loss-last-coin-at-once"),
            _ => sentence!("nim-loss-last-coin", turn),
        };
    }
    let replies = after.winning_moves().into_iter().filter_map(|reply| after.play(reply).ok());
    let plainest = replies.map(|replied| piles_left(&replied)).min_by_key(Vec::len);
    match plainest.as_deref() {
        Some([]) => sentence!("nim-loss-one-pile", turn, other),
        Some([1]) => sentence!("nim-loss-one-coin", turn, other),
        Some([left, right]) if left == right && !after.rules().misere => {
            sentence!("nim-loss-copy", turn, other)
        }
        _ => sentence!("nim-loss", turn, other, piles = all_of(piles_left(after))),
    }
}

pub fn hint(piles: &Piles, hint: Hint) -> Sentence {
    if piles.grundy().is_some() {
        return take::hint(piles, hint);
    }
    let no_win = || sentence!("nim-hint-no-win", mover = piles.mover());
    let Some(next) = simplest_win(piles) else {
        return match hint {
            Hint::Move => sentence!("nim-hint-hopeless"),
            _ if only_ones(piles) => misere_ending(piles).then(no_win()),
            _ => sentence!("nim-hint-paired").then(no_win()),
        };
    };
    let (coins, pile) = coins_and_pile(next);
    let finishes = piles.play(next).is_ok_and(|after| after.is_over());
    match (hint, piles.departure()) {
        (Hint::Move, _) if finishes => sentence!("nim-hint-move-all", coins, pile),
        (Hint::Move, Some(_)) => sentence!("nim-hint-move-ones", coins, pile),
        (Hint::Move, None) => sentence!("nim-hint-move", coins, pile),
        _ if finishes => sentence!("nim-hint-finish"),
        _ => idea(piles),
    }
}

/// The simplest idea that leads to the winning move.
fn idea(piles: &Piles) -> Sentence {
    match (&piles_left(piles)[..], round(piles)) {
        (&[coins], Some(round)) if coins > round => sentence!("nim-hint-rounds", round),
        _ if piles.departure().is_some() => sentence!("nim-hint-ones", limited = is_limited(piles)),
        ([_, _], None) => sentence!("nim-hint-copy"),
        _ => {
            let pairing = Pairing::new(piles, Base::Two);
            let largest = pairing.size(pairing.largest_unpaired().unwrap_or(0));
            sentence!("nim-hint-largest", size = size(largest))
        }
    }
}
