//! Which message Wythoff's game says when. The messages are in `locales/en/wythoff.ftl`.

use super::rules::{Move, Queen};
use crate::{Hint, Sentence};
use perfect_play_text::{all_of, one_of, sentence, t};

/// The arguments of a message about a move: the coins, and `first`, `second` or `both`.
fn coins_and_piles(take: Move) -> (u64, &'static str) {
    match take {
        [coins, 0] => (coins, "first"),
        [0, coins] => (coins, "second"),
        [coins, _] => (coins, "both"),
    }
}

/// "3 from both piles"
fn named(take: Move) -> Sentence {
    let (coins, from) = coins_and_piles(take);
    sentence!("wythoff-move", coins, from)
}

pub fn target(take: Move, wins: Option<bool>) -> String {
    let taken = named(take);
    wins.map_or_else(
        || t!("wythoff-target", taken),
        |wins| t!("wythoff-target-judged", taken, wins),
    )
}

pub fn status(queen: &Queen) -> Sentence {
    match queen.is_over() {
        false => sentence!("wythoff-status", mover = queen.mover),
        true if queen.start == [0, 0] => sentence!("nim-over-empty", winner = queen.winner()),
        true => sentence!("nim-over", winner = queen.winner()),
    }
}

pub fn summary(queen: &Queen) -> Sentence {
    match &queen.winning_moves()[..] {
        _ if queen.is_over() => status(queen),
        [] => sentence!("nim-summary-lost", other = queen.winner()),
        moves => sentence!(
            "nim-summary-won",
            mover = queen.mover,
            moves = one_of(moves.iter().copied().map(named))
        ),
    }
}

pub fn takes(queen: &Queen, take: Move) -> Sentence {
    sentence!("wythoff-takes", mover = queen.mover, taken = named(take))
}

pub fn reason(queen: &Queen, take: Move) -> Sentence {
    let left = queen.after(take);
    let is_won = !left.is_over() && left.winner() == queen.mover;
    let why = is_won.then(|| sentence!("wythoff-leaves-lost", piles = all_of(left.piles)));
    takes(queen, take).then(why.unwrap_or_default())
}

pub fn mistake(queen: &Queen, take: Move) -> Sentence {
    let (left, Some(&better)) = (queen.after(take), queen.winning_moves().first()) else {
        return Sentence::default();
    };
    let piles = all_of(queen.after(better).piles);
    sentence!("wythoff-flaw", piles = all_of(left.piles), other = left.mover).then(sentence!(
        "wythoff-better",
        mover = queen.mover,
        taken = named(better),
        piles
    ))
}

pub fn hint(queen: &Queen, hint: Hint) -> Sentence {
    match (queen.winning_moves().first(), hint) {
        (None, _) => sentence!("nim-hint-hopeless"),
        (Some(&take), Hint::Move) => sentence!(
            "wythoff-hint-move",
            taken = named(take),
            piles = all_of(queen.after(take).piles)
        ),
        (Some(_), _) => sentence!("wythoff-hint-idea"),
    }
}

pub fn heading(queen: &Queen) -> String {
    match queen.is_over() {
        true => t!("nim-has-won", player = queen.winner()),
        false => t!("nim-to-move", player = queen.mover),
    }
}

pub fn description(queen: &Queen) -> String {
    t!("wythoff-description", turn = heading(queen), a = queen.piles[0], b = queen.piles[1])
}
