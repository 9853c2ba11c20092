//! The table's store and its vectorised fill.
//!
//! The mover's lead is `d(s,e) = max(v[s] - d(s+1,e), v[e] - d(s,e-1))`. The runs of one length
//! form a layer, which depends only on the layer below, so four cells are computed at once.
//! Touching fresh memory costs more than that arithmetic, so only the layers of even length are
//! kept: any other cell is one step of the recurrence from them.

use std::ops::Sub;

use wide::{CmpGt, i32x4, i64x4};

use super::Run;

/// The leads of all runs of even length, layer after layer, from the empty runs up.
#[derive(Clone, Debug)]
pub(super) enum Leads {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

impl Leads {
    pub(super) fn new(values: &[i64]) -> Self {
        // A lead adds or subtracts each coin at most once.
        let bound: i64 = values.iter().map(|value| value.abs()).sum();
        if bound <= i64::from(i32::MAX) {
            Self::Narrow(fill(&values.iter().map(|&value| value as i32).collect::<Vec<_>>()))
        } else {
            Self::Wide(fill(values))
        }
    }

    /// The mover's lead on `run`, where `values` are those given to [`Self::new`].
    pub(super) fn get(&self, values: &[i64], run: Run) -> i64 {
        let below = layer_start(values.len(), run.len / 2) + run.start;
        if run.len.is_multiple_of(2) {
            self.kept(below)
        } else {
            (values[run.start] - self.kept(below + 1)).max(values[run.last()] - self.kept(below))
        }
    }

    fn kept(&self, index: usize) -> i64 {
        match self {
            Self::Narrow(leads) => i64::from(leads[index]),
            Self::Wide(leads) => leads[index],
        }
    }
}

/// Where the runs of `pairs` pairs of coins begin, for a row of `coins`.
const fn layer_start(coins: usize, pairs: usize) -> usize {
    pairs * (coins + 2 - pairs)
}

fn fill<L: Lead>(values: &[L]) -> Vec<L> {
    let coins = values.len();
    let mut kept = Vec::with_capacity(layer_start(coins, coins / 2 + 1));
    let mut below = vec![L::default(); coins + 1];
    let mut layer = below.clone();
    kept.extend_from_slice(&below);
    for len in 1..=coins {
        let cells = coins - len + 1;
        fill_layer(&mut layer[..cells], &below, values, &values[len - 1..]);
        if len.is_multiple_of(2) {
            kept.extend_from_slice(&layer[..cells]);
        }
        std::mem::swap(&mut layer, &mut below);
    }
    kept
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
