//! Sets of cells as one word a row, where bit x is column x.

/// The columns from `from` up to but not including `to`, where `from < to`.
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
