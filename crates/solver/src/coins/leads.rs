//! The table's store and its vectorised fill.
//!
//! The mover's lead is `d(s,e) = max(v[s] - d(s+1,e), v[e] - d(s,e-1))`. The runs of one length
//! form a layer, which depends only on the layer below, so four cells are computed at once.
//! Touching fresh memory costs more than that arithmetic, so only every eighth layer is kept: any
//! other cell is a small triangle of the recurrence above one of them.

use std::ops::Sub;

use wide::{CmpGt, i32x4, i64x4};

use super::Run;

const KEPT_EVERY: usize = 8;

/// The leads of all runs, in as few bits as they need.
#[derive(Clone, Debug)]
pub(super) enum Leads {
    Narrow(Layers<i32>),
    Wide(Layers<i64>),
}

/// The layers that are filled so far.
#[derive(Clone, Debug)]
pub(super) struct Layers<L> {
    values: Vec<L>,
    /// The kept layers, one after another, from the empty runs up.
    kept: Vec<L>,
    /// The layer that was filled last, and the length of its runs.
    top: Vec<L>,
    len: usize,
}

impl Leads {
    /// With only the empty runs filled.
    pub(super) fn new(values: &[i64]) -> Self {
        // A lead adds or subtracts each coin at most once.
        let bound: i64 = values.iter().map(|value| value.abs()).sum();
        if bound <= i64::from(i32::MAX) {
            Self::Narrow(Layers::new(values.iter().map(|&value| value as i32).collect()))
        } else {
            Self::Wide(Layers::new(values.to_vec()))
        }
    }

    /// Fills whole layers until about `cells` more cells are done, or all of them.
    pub(super) fn fill(&mut self, cells: usize) {
        match self {
            Self::Narrow(layers) => fill(layers, cells),
            Self::Wide(layers) => fill(layers, cells),
        }
    }

    /// The length of the longest runs that are filled.
    pub(super) fn filled_len(&self) -> usize {
        match self {
            Self::Narrow(layers) => layers.len,
            Self::Wide(layers) => layers.len,
        }
    }

    /// The mover's lead on a filled `run`, where `values` are those given to [`Self::new`].
    pub(super) fn get(&self, values: &[i64], run: Run) -> i64 {
        let height = run.len % KEPT_EVERY;
        let foot = layer_start(values.len(), run.len / KEPT_EVERY) + run.start;
        let coins = &values[run.start..run.start + run.len];
        let mut cells = [0; KEPT_EVERY];
        for (offset, cell) in cells[..=height].iter_mut().enumerate() {
            *cell = self.kept(foot + offset);
        }
        for width in (1..height + 1).rev() {
            let rights = &coins[run.len - width..];
            for at in 0..width {
                cells[at] = (coins[at] - cells[at + 1]).max(rights[at] - cells[at]);
            }
        }
        cells[0]
    }

    fn kept(&self, index: usize) -> i64 {
        match self {
            Self::Narrow(layers) => i64::from(layers.kept[index]),
            Self::Wide(layers) => layers.kept[index],
        }
    }
}

/// Where the kept layer of this `index` begins, for a row of `coins`.
const fn layer_start(coins: usize, index: usize) -> usize {
    index * (coins + 1) - KEPT_EVERY * index * index.saturating_sub(1) / 2
}

impl<L: Copy + Default> Layers<L> {
    fn new(values: Vec<L>) -> Self {
        let top = vec![L::default(); values.len() + 1];
        Self { values, kept: top.clone(), top, len: 0 }
    }
}

fn fill<L: Lead>(Layers { values, kept, top, len }: &mut Layers<L>, mut budget: usize) {
    let coins = values.len();
    kept.reserve_exact(layer_start(coins, coins / KEPT_EVERY + 1) - kept.len());
    let mut layer = top.clone();
    while *len < coins && budget > 0 {
        let cells = coins - *len;
        fill_layer(&mut layer[..cells], top, values, &values[*len..]);
        *len += 1;
        if len.is_multiple_of(KEPT_EVERY) {
            kept.extend_from_slice(&layer[..cells]);
        }
        std::mem::swap(&mut layer, top);
        budget = budget.saturating_sub(cells);
    }
}

// A browser swaps in optimised wasm only between calls, so the hot loop is a function of its own.
#[inline(never)]
fn fill_layer<L: Lead>(layer: &mut [L], below: &[L], lefts: &[L], rights: &[L]) {
    let (quads, rest) = layer.as_chunks_mut();
    let count = quads.len();
    let [left, after_left, right, after_right] =
        [lefts, &below[1..], rights, below].map(|cells| cells.as_chunks().0);
    // Slices of one known length let the compiler drop the loop's bounds checks.
    let (left, after_left) = (&left[..count], &after_left[..count]);
    let (right, after_right) = (&right[..count], &after_right[..count]);
    for at in 0..count {
        quads[at] = L::best_of_four(left[at], after_left[at], right[at], after_right[at]);
    }
    for (cell, at) in rest.iter_mut().zip(4 * count..) {
        *cell = (lefts[at] - below[at + 1]).max(rights[at] - below[at]);
    }
}

trait Lead: Copy + Default + Ord + Sub<Output = Self> {
    /// `max(a - b, c - d)`, lane by lane.
    fn best_of_four(a: [Self; 4], b: [Self; 4], c: [Self; 4], d: [Self; 4]) -> [Self; 4];
}

impl Lead for i32 {
    #[inline(always)]
    fn best_of_four(a: [i32; 4], b: [i32; 4], c: [i32; 4], d: [i32; 4]) -> [i32; 4] {
        (i32x4::new(a) - i32x4::new(b)).max(i32x4::new(c) - i32x4::new(d)).to_array()
    }
}

impl Lead for i64 {
    #[inline(always)]
    fn best_of_four(a: [i64; 4], b: [i64; 4], c: [i64; 4], d: [i64; 4]) -> [i64; 4] {
        let (left, right) = (i64x4::new(a) - i64x4::new(b), i64x4::new(c) - i64x4::new(d));
        left.cmp_gt(right).blend(left, right).to_array()
    }
}
