//! Everything that Nim says, in whole sentences, and the ways in which it writes numbers.

pub mod asking;
pub mod errors;
pub mod labels;
pub mod play;
pub mod story;

use super::Piles;
use crate::{listed, number, player_name};
use perfect_play_solver::nim::{Base, Departure, Move, Pairing};
use std::fmt::{Display, Formatter, Result};

/// `1,500`
struct Number(u64);

/// `1 coin`, `2 coins`
struct Coins(u64);

/// `3 from pile 1`
struct Take(Move);

/// A size of substack: `8`, or `2^40` where the number would be long.
struct Size(u64);

impl Display for Number {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(&number::count(self.0))
    }
}

impl Display for Coins {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "{} {}", Number(self.0), if self.0 == 1 { "coin" } else { "coins" })
    }
}

impl Display for Take {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "{} from pile {}", Number(self.0.take), self.0.pile + 1)
    }
}

impl Display for Size {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let base = if self.0.is_multiple_of(2) { 2 } else { 3 };
        match self.0 {
            0..10_000 => Number(self.0).fmt(out),
            _ => write!(out, "{base}^{}", self.0.ilog(base)),
        }
    }
}

/// The names of the player to move and of the other one.
fn names(piles: &Piles) -> (&'static str, &'static str) {
    (player_name(piles.mover()), player_name(piles.mover().other()))
}

fn only_ones(piles: &Piles) -> bool {
    piles.departure() == Some(Departure::OnlyOnes)
}

/// What the table splits: a pile, or under a limit its remainder.
fn subject(piles: &Piles) -> &'static str {
    if piles.rules().max.is_some() { "remainder" } else { "pile" }
}

/// The sizes that do not pair up, largest first, each followed by `suffix`.
fn unpaired_sizes(piles: &Piles, base: Base, suffix: &str) -> Vec<String> {
    let pairing = Pairing::new(piles, base);
    let unpaired = (0..pairing.columns()).rev().filter(|&column| !pairing.is_paired(column));
    unpaired.map(|column| format!("{}{suffix}", Size(pairing.size(column)))).collect()
}

/// `8s, 4s and 1s`
fn unpaired(piles: &Piles, base: Base) -> String {
    listed(&unpaired_sizes(piles, base, "s"), "and")
}

/// `8 + 4 + 1`, with the middle of a long sum left out.
fn sum(terms: &[String]) -> String {
    match terms {
        [first, second, _, _, _, _, .., last] => format!("{first} + {second} + … + {last}"),
        _ => terms.join(" + "),
    }
}

/// Every winning move, or as many as a sentence has room for.
fn winning_moves(piles: &Piles) -> String {
    let mut moves: Vec<_> =
        piles.winning_moves().into_iter().map(|next| Take(next).to_string()).collect();
    let fitting = 110 / moves.iter().fold(22, |longest, next| longest.max(next.len() + 2));
    if moves.len() > fitting {
        let more = format!("one of {} more", moves.len() - fitting + 1);
        moves.truncate(fitting - 1);
        moves.push(more);
    }
    listed(&moves, "or")
}
