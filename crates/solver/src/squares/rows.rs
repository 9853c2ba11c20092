//! Sets of cells as one word a row, where bit x is column x.

/// The columns from `from` up to but not including `to`.
pub(super) fn span(from: u32, to: u32) -> u64 {
    (u64::MAX >> 64u32.saturating_sub(to)) & (u64::MAX << from)
}

/// Turns the top left corners at which one side fits into those at which the next side fits.
pub(super) fn erode(rows: &mut [u64]) {
    let mut below = 0;
    for row in rows.iter_mut().rev() {
        let wide = *row & (*row >> 1);
        *row = wide & below;
        below = wide;
    }
}

/// Whether a square of `side` at one of these corners, of which there is at least one, leaves no
/// room for the next side.
///
/// A square at x is in the way of next corners from x - side to x + side - 1, and likewise for y.
/// It is in the way of them all exactly if it is in the way of every corner in their bounding box.
pub(super) fn can_block(corners: &[u64], side: u32) -> bool {
    let (mut columns, mut rows, mut below) = (0, 0u64, 0);
    for row in corners.iter().rev() {
        let wide = row & (row >> 1);
        columns |= wide & below;
        rows = rows << 1 | u64::from(wide & below != 0);
        below = wide;
    }
    let blockers = |next: u64| {
        let last = 63 - next.leading_zeros();
        span((last + 1).saturating_sub(side), next.trailing_zeros() + side + 1)
    };
    if rows == 0 {
        return true;
    }
    let (columns, rows) = (blockers(columns), blockers(rows));
    corners.iter().enumerate().any(|(y, row)| rows >> y & 1 == 1 && row & columns != 0)
}

/// Removes the given columns from `count` rows, starting at row `top`.
pub(super) fn clear(rows: &mut [u64], top: u32, count: u32, columns: u64) {
    rows.iter_mut().skip(top as usize).take(count as usize).for_each(|row| *row &= !columns);
}

/// The top left corners in row `y` at which a square of `side` lies within the cells.
pub(super) fn corners(rows: &[u64], y: u32, side: u32) -> u64 {
    let Some(band) = rows.get(y as usize..(y + side) as usize) else { return 0 };
    let tall = band.iter().fold(u64::MAX, |tall, row| tall & row);
    (1..side).fold(tall, |wide, _| wide & (wide >> 1))
}

/// The side of the largest square within the cells, or `limit` if that is less.
pub(super) fn largest_side(rows: &[u64], limit: u32) -> u32 {
    let mut side = 0;
    for y in 0..rows.len() as u32 {
        while side < limit && corners(rows, y, side + 1) != 0 {
            side += 1;
        }
    }
    side
}

/// Row `y` of a set of cells that a whole rectangle's symmetries carry to all its cells.
pub(super) fn one_of_each_kind(width: u32, height: u32, y: u32) -> u64 {
    if 2 * y >= height {
        return 0;
    }
    span(if width == height { y } else { 0 }, width.div_ceil(2))
}

/// How many cells there are.
pub(super) fn count(rows: &[u64]) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

/// Whether a half-turn maps the cells to themselves, about a centre cell that is not among them.
pub(super) fn pair_up(rows: &[u64], width: u32) -> bool {
    let turned = rows.iter().rev().map(|row| row.reverse_bits() >> (64 - width));
    width % 2 == 1
        && rows.len() % 2 == 1
        && rows[rows.len() / 2] >> (width / 2) & 1 == 0
        && turned.eq(rows.iter().copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SplitMix64;

    #[test]
    fn a_square_can_block_just_when_some_place_for_it_leaves_no_room() {
        let (mut random, mut seen) = (SplitMix64::new(1), [0; 2]);
        for _ in 0..2_000 {
            // Some rectangles touch the last column, where shifts could overflow.
            let (left, side) = (52 * random.below(2) as u32, 1 + random.below(4) as u32);
            let mut free = vec![span(left, left + 12); 4 + random.below(6) as usize];
            for _ in 0..random.below(12) {
                let (x, y) = (left + random.below(12) as u32, random.below(9) as u32);
                clear(&mut free, y, 1, 1 << x);
            }
            let rows = 0..free.len() as u32;
            let places: Vec<_> = rows.clone().map(|y| corners(&free, y, side)).collect();
            let blocks = |x: u32, y: u32| {
                let mut rest = free.clone();
                clear(&mut rest, y, side, span(x, x + side));
                largest_side(&rest, side + 1) <= side
            };
            if count(&places) > 0 {
                let fits = |x: u32, y: u32| places[y as usize] >> x & 1 == 1;
                let expected = rows.clone().any(|y| (0..64).any(|x| fits(x, y) && blocks(x, y)));
                assert_eq!(can_block(&places, side), expected, "{free:?} {side}");
                seen[usize::from(expected)] += 1;
            }
        }
        assert!(seen.iter().all(|&cases| cases > 100), "{seen:?}");
    }
}
