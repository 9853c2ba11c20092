//! The numbers, sums and lists that messages are given.

use crate::games::nim::rules::{Piles, piles_left, round};
use crate::numbering::shown;
use crate::{Sentence, number};
use perfect_play_solver::Player;
use perfect_play_solver::nim::{Base, Move, Pairing};
use perfect_play_text::{all_of, one_of, sentence};

/// The player to move, and the other one.
pub fn players(piles: &Piles) -> (Player, Player) {
    (piles.mover(), piles.mover().other())
}

pub fn is_limited(piles: &Piles) -> bool {
    piles.rules().max.is_some()
}

/// The coins that a move takes, and its pile as people count.
pub fn coins_and_pile(next: Move) -> (u64, usize) {
    (next.take, shown(next.pile))
}

/// The size of a group: `8`, or `2^40` where the number would be long.
pub fn size(coins: u64) -> String {
    let base = if coins.is_multiple_of(2) { 2 } else { 3 };
    match coins {
        0..10_000 => number::count(coins),
        _ => format!("{base}^{}", coins.ilog(base)),
    }
}

/// The sizes that do not pair up, largest first.
pub fn unpaired_sizes(piles: &Piles, base: Base) -> Vec<String> {
    let pairing = Pairing::new(piles, base);
    let unpaired = (0..pairing.columns()).rev().filter(|&column| !pairing.is_paired(column));
    unpaired.map(|column| size(pairing.size(column))).collect()
}

/// `8s, 4s and 1s`
pub fn unpaired(piles: &Piles, base: Base) -> Sentence {
    all_of(unpaired_sizes(piles, base).iter().map(|size| sentence!("nim-sizes", size)))
}

/// `8 + 4 + 1`, with the middle of a long sum left out.
pub fn sum(terms: &[String]) -> String {
    match terms {
        [first, second, _, _, _, _, .., last] => format!("{first} + {second} + … + {last}"),
        _ => terms.join(" + "),
    }
}

/// Every winning move, or as many as a sentence has room for.
pub fn winning_moves(piles: &Piles) -> Sentence {
    let moves = piles.winning_moves();
    let room = match moves.iter().map(|next| next.take).max() {
        None | Some(..1000) => 5,
        Some(..1_000_000_000) => 3,
        Some(_) => 2,
    };
    let named = if moves.len() > room { room - 1 } else { moves.len() };
    let items = moves[..named].iter().map(|&next| {
        let (coins, pile) = coins_and_pile(next);
        sentence!("nim-move", coins, pile)
    });
    let count = moves.len() - named;
    one_of(items.chain((count > 0).then(|| sentence!("nim-more-moves", count))))
}

/// What the winner leaves of a lone pile, move after move, when the last coin loses and a move
/// is limited: `first`, and then a round less each time, down to 1.
pub struct Countdown {
    pub first: u64,
    round: u64,
}

impl Countdown {
    /// None unless there are at least two counts to leave.
    pub fn of(piles: &Piles) -> Option<Self> {
        let (&[coins], round) = (&piles_left(piles)[..], round(piles)?) else { return None };
        let first = coins.checked_sub(2)? / round * round + 1;
        (piles.rules().misere && first > round).then_some(Self { first, round })
    }

    pub fn sentence(&self) -> Sentence {
        const MOST_LISTED: u64 = 5;
        let (first, rounds) = (self.first, self.first / self.round);
        if rounds > MOST_LISTED {
            let second = first - self.round;
            return sentence!("nim-counts-to-leave-many", first, second, last = 1);
        }
        let rest = all_of((0..rounds).rev().map(|count| count * self.round + 1));
        sentence!("nim-counts-to-leave", first, rest)
    }
}
