//! The counts that a move may take, where not every count is allowed.

/// A take-away set: some counts, or all the square numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeSet {
    /// Rising, and never empty.
    counts: Vec<u32>,
    is_squares: bool,
}

impl TakeSet {
    /// The most counts that can be listed.
    pub const MOST_COUNTS: usize = 100;
    /// The largest count, and the tallest pile to play on.
    pub const LARGEST: u64 = 1_000_000;

    /// None unless there are 1 to 100 `counts`, each from 1 to 1,000,000. Order and repeats do not matter.
    pub fn new(counts: &[u64]) -> Option<Self> {
        if !(1..=Self::MOST_COUNTS).contains(&counts.len()) {
            return None;
        }
        let mut rising = Vec::new();
        for &count in counts {
            let count = (1..=Self::LARGEST).contains(&count).then_some(count as u32)?;
            if let Err(place) = rising.binary_search(&count) {
                rising.insert(place, count);
            }
        }
        Some(Self { counts: rising, is_squares: false })
    }

    /// 1, 4, 9, 16 and so on.
    pub fn squares() -> Self {
        let roots = 1..=Self::LARGEST.isqrt() as u32;
        Self { counts: roots.map(|root| root * root).collect(), is_squares: true }
    }

    /// Whether these are [`squares`](Self::squares).
    pub const fn is_squares(&self) -> bool {
        self.is_squares
    }

    /// The counts, smallest first.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The counts that can be taken from `pile`, smallest first.
    pub fn within(&self, pile: u64) -> &[u32] {
        &self.counts[..self.counts.partition_point(|&count| u64::from(count) <= pile)]
    }
}
