//! What messages in several views are given.

use crate::games::coins::rules::END_NAMES;
use crate::numbering;
use perfect_play_solver::coins::{End, Run};
use perfect_play_text::{number, t};

/// The variant of a message for `end`.
pub fn side(end: End) -> &'static str {
    END_NAMES[end as usize]
}

/// A run's first and last position.
pub fn positions(run: Run) -> (usize, usize) {
    (numbering::shown(run.start), numbering::shown(run.last()))
}

/// `f(3, 7)`. A comma separates the two positions, so none marks thousands.
pub fn cell_name(run: Run) -> String {
    let (first, last) = positions(run);
    t!("coins-cell", first = first.to_string(), last = last.to_string())
}

/// Values for a screen reader. A long list keeps its ends.
pub fn listed_values(values: &[i64]) -> String {
    const KEPT: usize = 10;
    let write = |values: &[i64]| Vec::from_iter(values.iter().copied().map(number::whole));
    let items = match values.len().saturating_sub(2 * KEPT) {
        0 => write(values),
        count => {
            [write(&values[..KEPT]), vec![t!("list-more", count)], write(&values[KEPT + count..])]
                .concat()
        }
    };
    items.join("; ")
}
