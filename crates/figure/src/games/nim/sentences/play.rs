//! The rules, the verdict, and what is said during a game.

use super::{Coins, Number, Size, Take, names, only_ones, subject, unpaired, winning_moves};
use crate::games::nim::Piles;
use crate::games::nim::position::{Nim, simplest_win};
use crate::{Hint, Sentence, player_name, say};
use perfect_play_solver::nim::{Base, Move, Pairing, Rules, Strategy};

pub fn rules(rules: Rules) -> Sentence {
    let outcome = if rules.misere { "loses" } else { "wins" };
    match rules.max {
        None => say!(
            "Each turn, take any number of coins from one pile; whoever takes the last coin \
             *{outcome}*."
        ),
        Some(max) => say!(
            "Each turn, take up to {} from one pile; whoever takes the last coin *{outcome}*.",
            Coins(max.get())
        ),
    }
}

pub fn status(piles: &Piles) -> Sentence {
    let (mover, other) = names(piles);
    match (piles.is_over(), piles.rules().misere) {
        (false, _) => say!("{mover} is to move: choose the coins to take."),
        _ if piles.moves_made() == 0 => {
            say!("There is no coin to take, so *{} wins*.", player_name(piles.winner()))
        }
        (true, false) => say!("*{other} wins* by taking the last coin."),
        (true, true) => say!("{other} took the last coin, so *{mover} wins*."),
    }
}

pub fn summary(piles: &Piles) -> Sentence {
    let (mover, other) = names(piles);
    if piles.is_over() {
        return status(piles);
    }
    let result = if piles.mover_wins() {
        say!("*{mover} wins* by taking {}.", winning_moves(piles))
    } else {
        say!("*{other} wins*, whatever {mover} takes.")
    };
    result.then(match piles.nim_sum() {
        _ if only_ones(piles) => odd_ones_lose(piles),
        0 => say!("Every size of substack pairs up: the nim-sum is 0."),
        sum => say!("The nim-sum is {}.", Number(sum)),
    })
}

pub fn odd_ones_lose(piles: &Piles) -> Sentence {
    say!(
        "No {} is above 1 and the last coin loses, so whoever faces an odd number of 1s loses.",
        subject(piles)
    )
}

pub fn takes(piles: &Piles, next: Move) -> Sentence {
    say!("{} takes *{}*.", names(piles).0, Take(next))
}

pub fn reason(nim: &Nim, next: Move, strategy: Strategy) -> Sentence {
    let (piles, mover, take) = (&nim.piles, names(&nim.piles).0, Take(next));
    match strategy {
        Strategy::Greedy => say!("{mover} takes as many as possible: *{take}*."),
        Strategy::Random(_) => say!("{mover} takes *{take}*, at random."),
        Strategy::Perfect if !piles.mover_wins() => {
            say!("{mover} has no winning move, so takes *{take}* and hopes for a slip.")
        }
        Strategy::Perfect if piles.play(next).is_ok_and(|after| only_ones(&after)) => {
            say!("{mover} takes *{take}*, which leaves an odd number of 1s.")
        }
        Strategy::Perfect if nim.base == Base::Three => {
            say!("{mover} takes *{take}*, which pairs every size in twos, whatever threes say.")
        }
        Strategy::Perfect => say!("{mover} takes *{take}*, which pairs every size."),
    }
}

/// Why the piles that a move leaves are a win for the other player.
pub fn flaw(after: &Piles, base: Base) -> Sentence {
    let (other, sizes) = (names(after).0, unpaired(after, Base::Two));
    match base {
        _ if after.is_over() => say!("That takes the last coin, which loses."),
        _ if only_ones(after) => {
            say!("That leaves an *even* number of 1s, so {other} can avoid the last coin.")
        }
        Base::Two => say!("That leaves the *{sizes}* unpaired, so {other} can win."),
        Base::Three => say!("In twos, that leaves the *{sizes}* unpaired, so {other} can win."),
    }
}

pub fn mistake(nim: &Nim, after: &Piles) -> Sentence {
    let Some(better) = simplest_win(&nim.piles) else { return Sentence::default() };
    let (mover, take) = (names(&nim.piles).0, Take(better));
    flaw(after, nim.base).then(if nim.piles.departure().is_some() {
        say!("{mover} had a win: taking *{take}* leaves an odd number of 1s.")
    } else {
        say!("{mover} had a win: taking *{take}* pairs every size.")
    })
}

pub fn hint(piles: &Piles, hint: Hint) -> Sentence {
    let ((mover, other), subject) = (names(piles), subject(piles));
    let pairing = Pairing::new(piles, Base::Two);
    let largest = Size(pairing.size(pairing.largest_unpaired().unwrap_or(0)));
    match (simplest_win(piles), hint, piles.departure()) {
        (None, Hint::Move, _) => say!(
            "No move wins for {mover} against perfect play. Take little, keep the game long, and \
             watch for a slip by {other}."
        ),
        (None, _, Some(_)) => odd_ones_lose(piles).then(say!("That is {mover}.")),
        (None, _, None) => say!(
            "Every size is paired already, and any move breaks a pair. *{mover} has no winning \
             move* here."
        ),
        (Some(next), Hint::Move, Some(_)) => {
            say!("Take *{}*. That leaves an odd number of 1s, and none larger.", Take(next))
        }
        (Some(next), Hint::Move, None) => say!("Take *{}*. That pairs every size.", Take(next)),
        (Some(_), _, Some(_)) => say!(
            "The last coin loses, and it is time to stop pairing: leave no {subject} above 1, and \
             an *odd* number of 1s."
        ),
        (Some(_), _, None) => say!(
            "Leave every size paired. The largest size without a partner is the *{largest}*, so \
             change a {subject} that has one."
        ),
    }
}
