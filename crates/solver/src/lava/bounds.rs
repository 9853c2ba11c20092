//! Bounds on what the mover gains on the other player, in a game of two.
//!
//! Gaps are given by their lengths, longest first.

/// The alternating sum A: the first gap, minus the second, plus the third, and so on.
///
/// **The pairing bound: the mover gains at most A.** The other player pairs the first gap with the
/// second, the third with the fourth and so on, cell by cell from the left, which leaves A cells
/// unpaired. They answer a lease by taking the partners of its paired cells, as their larger
/// allowance permits. The pieces of the two gaps then pair up as before, and the mover has gained
/// only the unpaired cells that are gone. If the lease has no paired cell, they take the last cell
/// of any gap, which gains them one and unpairs at most one. So the mover's gain plus the unpaired
/// cells never exceeds A.
pub(super) fn pairing<T: Copy + Into<u64>>(gaps: &[T]) -> i32 {
    gaps.iter().rev().fold(0, |rest, &gap| gap.into() as i32 - rest)
}

/// **The greedy bound: the mover gains at least this,** which is 0 or less.
///
/// The mover takes a full allowance for as long as some gap is longer than it, and then gains
/// A >= 0 in the endgame. A round before that costs at most the km by which the other player's
/// allowance is larger, and only if that player takes more than the mover did. Such a round takes
/// more than two allowances, all from gaps that are longer than the allowance now.
pub(super) fn greedy<T: Copy + Into<u64>>(gaps: &[T], allowance: u64, km: u64) -> i32 {
    let long_gaps = gaps.iter().map(|&gap| gap.into()).take_while(|&gap| gap > allowance);
    let (mut cells, mut round, mut loss) = (long_gaps.sum::<u64>(), 2 * allowance, 0);
    while cells > round {
        cells -= round + 1;
        round += 4 * km;
        loss += km;
    }
    -(loss as i32)
}
