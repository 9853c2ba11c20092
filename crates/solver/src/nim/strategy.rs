//! Ways to choose a move. Each gives none when no move is left.

use super::{Move, Position};
use crate::SplitMix64;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// See [`perfect_move`].
    Perfect,
    /// See [`greedy_move`].
    Greedy,
    /// Any pile and any amount, drawn from this seed and the turn.
    Random(u64),
}

impl Strategy {
    /// Its move in `position`.
    pub fn choose(self, position: &Position) -> Option<Move> {
        match self {
            Self::Perfect => perfect_move(position),
            Self::Greedy => greedy_move(position),
            Self::Random(seed) => {
                let mut random = SplitMix64::for_turn(seed, position.moves_made());
                let nth = random.below(largest_moves(position).count() as u64);
                let most = largest_moves(position).nth(nth as usize)?;
                let take = position.nth_take(random.below(position.take_count(most.take)));
                Some(Move { take, ..most })
            }
        }
    }
}

/// The first winning move. A mover who is lost plays what is hardest to answer, among each pile's four
/// smallest moves, which keep the game long: one that copying does not answer, then one with the
/// fewest winning answers, then the smallest, then the first.
pub fn perfect_move(position: &Position) -> Option<Move> {
    const SMALL_MOVES: usize = 4;
    if let Some(&winning) = position.winning_moves().first() {
        return Some(winning);
    }
    let small_moves = largest_moves(position).flat_map(|most| {
        position.takes(most.take).take(SMALL_MOVES).map(move |take| Move { take, ..most })
    });
    small_moves.min_by_key(|&next| {
        let answers = position.play(next).map(|after| after.winning_moves()).unwrap_or_default();
        (answers.iter().any(|answer| answer.take == next.take), answers.len(), next.take)
    })
}

/// As many coins as a move can take, from the first pile that has them.
pub fn greedy_move(position: &Position) -> Option<Move> {
    largest_moves(position).reduce(|best, next| if next.take > best.take { next } else { best })
}

/// The largest move in each pile that has one.
fn largest_moves(position: &Position) -> impl Iterator<Item = Move> {
    let most = |(pile, &coins)| Some(Move { pile, take: position.takes(coins).next_back()? });
    position.piles().iter().enumerate().filter_map(most)
}
