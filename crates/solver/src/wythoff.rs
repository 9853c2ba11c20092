//! Willem Wythoff's game (1907). There are two piles. A move takes any number of coins from one, or
//! the same number from both, and whoever takes the last coin wins.
//!
//! ```
//! use perfect_play_solver::wythoff::{losing_pair, winning_moves};
//!
//! assert_eq!(losing_pair(3), [4, 7]);
//! assert_eq!(winning_moves([9, 12]), [[5, 5]]);
//! ```

use crate::impartial::Impartial;

/// The most coins in a pile. Up to here, every result of this module is exact.
pub const TALLEST: u64 = 1_000_000_000_000_000_000;

/// The game's rules.
#[derive(Clone, Copy, Debug)]
pub struct Wythoff;

impl Impartial for Wythoff {
    fn moves(&self, piles: &[u64]) -> Vec<Vec<u64>> {
        let &[a, b] = piles else { return Vec::new() };
        let from_first = (1..=a).map(|take| vec![a - take, b]);
        let from_second = (1..=b).map(|take| vec![a, b - take]);
        let from_both = (1..=a.min(b)).map(|take| vec![a - take, b - take]);
        from_first.chain(from_second).chain(from_both).collect()
    }
}

/// The lost position whose piles differ by `gap`, which is at most [`TALLEST`]: ⌊gap × φ⌋ and `gap` more.
pub fn losing_pair(gap: u64) -> [u64; 2] {
    // Floating point is already wrong at a gap of 102,334,155.
    let wide = u128::from(gap);
    let smaller = ((wide + (5 * wide * wide).isqrt()) / 2) as u64;
    [smaller, smaller + gap]
}

/// The coins that each winning move takes from the two piles. There are at most three.
pub fn winning_moves([a, b]: [u64; 2]) -> Vec<[u64; 2]> {
    let from_both = a.min(b).saturating_sub(losing_pair(a.abs_diff(b))[0]);
    let moves =
        [[a.saturating_sub(partner(b)), 0], [0, b.saturating_sub(partner(a))], [from_both; 2]];
    moves.into_iter().filter(|&take| take != [0, 0]).collect()
}

/// The one pile that makes a lost position with `pile`.
fn partner(pile: u64) -> u64 {
    // As 1/φ = φ − 1, this is ⌊pile / φ⌋.
    let below = losing_pair(pile)[0] - pile;
    match losing_pair(below + 1) {
        [smaller, larger] if smaller == pile => larger,
        _ => below,
    }
}
