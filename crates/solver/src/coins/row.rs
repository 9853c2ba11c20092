//! A row of coins within the limits.

use super::Run;
use crate::SplitMix64;

/// Why some values are not a [`Row`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    /// There is no coin.
    #[error("a row needs a coin")]
    Empty,
    /// There are more than [`Row::MOST_COINS`].
    #[error("a row has at most 5,000 coins")]
    TooManyCoins,
    /// A value is beyond ±[`Row::LARGEST_VALUE`].
    #[error("a coin's value is within ±10,000,000,000")]
    ValueTooLarge {
        /// The coin's place.
        place: usize,
    },
}

/// From 1 to 5,000 coins, none so large that a sum could overflow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    values: Vec<i64>,
    sums_before: Vec<i64>,
}

impl Row {
    /// The most coins in a row.
    pub const MOST_COINS: usize = 5_000;
    /// The largest value of a coin, either side of zero.
    pub const LARGEST_VALUE: i64 = 10_000_000_000;

    /// Checks `values` against the limits.
    pub fn new(values: Vec<i64>) -> Result<Self, RowError> {
        if values.is_empty() {
            return Err(RowError::Empty);
        }
        if values.len() > Self::MOST_COINS {
            return Err(RowError::TooManyCoins);
        }
        let mut sums_before = vec![0; values.len() + 1];
        for (place, &value) in values.iter().enumerate() {
            if !Self::allows(value) {
                return Err(RowError::ValueTooLarge { place });
            }
            sums_before[place + 1] = sums_before[place] + value;
        }
        Ok(Self { values, sums_before })
    }

    /// `count` coins worth 1 to 20, the same for the same `seed`.
    pub fn random(count: usize, seed: u64) -> Result<Self, RowError> {
        if count > Self::MOST_COINS {
            return Err(RowError::TooManyCoins);
        }
        let mut random = SplitMix64::new(seed);
        Self::new((0..count).map(|_| 1 + random.below(20) as i64).collect())
    }

    /// Whether a coin may be worth `value`.
    pub const fn allows(value: i64) -> bool {
        -Self::LARGEST_VALUE <= value && value <= Self::LARGEST_VALUE
    }

    /// The coins, from left to right.
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// How many coins there are.
    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// The run of all the coins.
    pub fn whole(&self) -> Run {
        Run::new(0, self.count())
    }

    /// The total of a run's coins, in O(1).
    pub fn sum(&self, run: Run) -> i64 {
        self.sums_before[run.start + run.len] - self.sums_before[run.start]
    }
}
