//! A pile taken apart, from the bottom up.

use super::picture::{Loose, Picture};
use perfect_play_solver::nim::Pairing;
use std::ops::Range;

/// What a part takes besides its coins, in rows: its outline and the gap above it.
pub const PADDING: f32 = 0.55;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Coins that are not split yet.
    Whole,
    /// Whole rounds of `max + 1`.
    Rounds,
    /// All substacks of sizes above or below those that the table shows.
    OtherSizes,
    /// A substack of this size.
    Substack(usize),
    Held,
    Taken,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub kind: Kind,
    pub coins: u64,
}

/// The parts of `pile`, with a substack of its own for each of `sizes`.
pub fn of(picture: &Picture, pile: usize, sizes: Range<usize>) -> Vec<Part> {
    let pairing = Pairing::new(&picture.piles, picture.base);
    let mut parts = Vec::new();
    let mut add = |kind, coins| parts.extend((coins > 0).then_some(Part { kind, coins }));
    let mut left = picture.piles.piles()[pile];
    if picture.shows_remainders {
        add(Kind::Rounds, left - pairing.remainders()[pile]);
        left = pairing.remainders()[pile];
    }
    if pile < picture.split {
        let smaller = left.checked_rem(pairing.size(sizes.end)).unwrap_or(left);
        add(Kind::OtherSizes, left - smaller);
        left = smaller;
        for size in (sizes.start..sizes.end.min(pairing.columns())).rev() {
            for _ in 0..pairing.digit(pile, size) {
                add(Kind::Substack(size), pairing.size(size));
                left -= pairing.size(size);
            }
        }
    }
    add(if pile < picture.split { Kind::OtherSizes } else { Kind::Whole }, left);
    match picture.loose {
        Some(Loose::Held(next)) if next.pile == pile => add(Kind::Held, next.take),
        Some(Loose::Taken(last)) if last.pile == pile => add(Kind::Taken, last.take),
        _ => {}
    }
    parts
}

/// How many rows of coins `parts` are high, `across` to a row.
pub fn rows(parts: &[Part], across: u64) -> f32 {
    parts.iter().map(|part| part.coins.div_ceil(across) as f32 + PADDING).sum()
}

/// About as many rows as a pile of `coins` needs in a whole game, so that the scale holds still.
pub fn most_rows(coins: u64, across: u64, picture: &Picture) -> f32 {
    let parts = picture.piles.rules().most_from(coins).max(1).ilog2() + 1;
    let short_rows = if across > 1 { 1.0 } else { 0.0 };
    coins.div_ceil(across) as f32 + short_rows + PADDING * parts as f32
}
