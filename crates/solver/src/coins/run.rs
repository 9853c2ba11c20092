//! Runs of neighbouring coins, and the order in which a table fills them.

use std::ops::Range;

/// A move: the end from which a coin is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The leftmost coin. The last coin of all counts as this one.
    Left,
    /// The rightmost coin.
    Right,
}

impl End {
    /// Both ends, in board order. `end as usize` is an end's place here.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The opposite end.
    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Neighbouring coins of a row; perhaps none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The place of the leftmost coin: the `s` of `f(s,e)`.
    pub start: usize,
    /// How many coins there are.
    pub len: usize,
}

impl Run {
    /// `len` coins from the place `start` on.
    pub const fn new(start: usize, len: usize) -> Self {
        Self { start, len }
    }

    /// Whether it has no coin.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The place of the rightmost coin: the `e` of `f(s,e)`. For an empty run, its start.
    pub const fn last(self) -> usize {
        self.start + self.len.saturating_sub(1)
    }

    /// The places of its coins.
    pub const fn places(self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// Whether `inner` lies wholly in this run.
    pub const fn contains(self, inner: Self) -> bool {
        self.start <= inner.start && inner.start + inner.len <= self.start + self.len
    }

    /// The legal moves, in board order. A lone coin has only a left end.
    pub fn ends(self) -> &'static [End] {
        &End::BOTH[..self.len.min(2)]
    }

    /// The place of the coin at `end`.
    pub const fn place(self, end: End) -> usize {
        match end {
            End::Left => self.start,
            End::Right => self.last(),
        }
    }

    /// What is left once the coin at `end` is gone. An empty run stays as it is.
    pub const fn without(self, end: End) -> Self {
        match end {
            End::Left if self.len > 0 => Self::new(self.start + 1, self.len - 1),
            _ => Self::new(self.start, self.len.saturating_sub(1)),
        }
    }

    /// How many non-empty runs lie in this one: the cells of its table.
    pub const fn cell_count(self) -> usize {
        triangle(self.len)
    }

    /// The run whose cell is filled after `index` others, in O(1). A table fills from short runs
    /// to long ones, and from left to right.
    pub fn cell_at(self, index: usize) -> Option<Self> {
        // Counted back from the last cell, the layers have 1, 2, 3... cells.
        let later = self.cell_count().checked_sub(index)?.checked_sub(1)?;
        let layers_later = ((8 * later + 1).isqrt() - 1) / 2;
        let from_right = later - triangle(layers_later);
        Some(Self::new(self.start + layers_later - from_right, self.len - layers_later))
    }

    /// How many cells are filled before that of `inner`: the inverse of [`Self::cell_at`].
    pub fn cell_index(self, inner: Self) -> Option<usize> {
        (self.contains(inner) && !inner.is_empty()).then(|| {
            self.cell_count() - triangle(self.len - inner.len + 1) + inner.start - self.start
        })
    }
}

const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}
