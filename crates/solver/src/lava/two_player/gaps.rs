//! The gaps of a segment of up to 255 cells, and all that one move ahead says about them.

use crate::lava::bounds;

/// How many places for a lease [`Gaps::sure_gain`] tries at once, in one vector register.
const LANES: usize = 16;

/// The lengths of the gaps, longest first.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    count: u8,
    /// Only a full lease splits a gap, and 255 cells hold at most 22 of those. The rest are 0.
    lengths: [u8; 31],
}

/// A move: of the gap at `index`, pieces of `long` and `short` cells are left.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub index: usize,
    pub long: u8,
    pub short: u8,
}

impl Gaps {
    /// The bits of a key that [`Self::pack`] may use.
    pub const PACKED_BITS: usize = 96;

    pub fn new(lengths: &[u8]) -> Self {
        let mut gaps = Self { count: 0, lengths: [0; 31] };
        lengths.iter().for_each(|&length| gaps.insert(length));
        gaps
    }

    pub fn lengths(&self) -> &[u8] {
        &self.lengths[..self.count.into()]
    }

    /// The longest gap, or 0.
    pub fn longest(&self) -> u8 {
        self.lengths[0]
    }

    pub fn after(&self, cut: Cut) -> Self {
        let mut next = *self;
        // The longer piece sinks from the place of its gap.
        let mut place = cut.index;
        while next.lengths[place + 1] > cut.long {
            next.lengths[place] = next.lengths[place + 1];
            place += 1;
        }
        next.lengths[place] = cut.long;
        next.count -= u8::from(cut.long == 0);
        next.insert(cut.short);
        next
    }

    /// The gaps as bits, a byte each, if they fit.
    pub fn pack(&self) -> Option<u128> {
        let bytes = self.lengths.first_chunk()?;
        (usize::from(self.count) * 8 <= Self::PACKED_BITS).then(|| u128::from_le_bytes(*bytes))
    }

    /// **The sure gain: the mover gains at least this.** It is the most that one move takes, less
    /// the alternating sum that it leaves, which by the pairing bound is all that the other gains.
    ///
    /// A cut flips the [odd heights](crate::lava::endgame) up to `short` and those from `long` to
    /// its gap. With odd(h) of them up to h, and A in all, it is sure of
    /// 2 (odd(gap) - odd(long) + odd(short) - short) - A.
    pub fn sure_gain(&self, allowance: u32) -> i32 {
        let (gaps, all_odd) = (self.lengths(), bounds::pairing(self.lengths()));
        // No cut of a gap does better than odd(gap), which falls from each gap to the next.
        let (mut best, mut odd) = (0, all_odd);
        for (index, &gap) in gaps.iter().enumerate() {
            if index % 2 == 1 {
                odd -= i32::from(gaps[index - 1] - gap);
            }
            if odd <= best || u32::from(gap) <= allowance {
                return 2 * best.max(odd) - all_odd;
            }
            let rest = gap - allowance as u8;
            for first_short in (0..=rest / 2).step_by(LANES) {
                if odd - i32::from(first_short) > best {
                    best = best.max(odd - i32::from(self.least_waste(rest, first_short)));
                }
            }
        }
        2 * best - all_odd
    }

    /// The least odd(long) - odd(short) + short, among some cuts that leave `rest` cells.
    fn least_waste(&self, rest: u8, first_short: u8) -> u8 {
        let shorts: [u8; LANES] =
            std::array::from_fn(|lane| (first_short + lane as u8).min(rest / 2));
        let mut odd_between = [0_u8; LANES];
        for &gap in self.lengths().iter().rev() {
            for (odd, short) in odd_between.iter_mut().zip(shorts) {
                *odd = ((rest - short).min(gap) - short.min(gap)) - *odd;
            }
        }
        odd_between.into_iter().zip(shorts).map(|(odd, short)| odd + short).min().unwrap_or(0)
    }

    fn insert(&mut self, length: u8) {
        if length == 0 {
            return;
        }
        let mut place = usize::from(self.count);
        while place > 0 && self.lengths[place - 1] < length {
            self.lengths[place] = self.lengths[place - 1];
            place -= 1;
        }
        self.lengths[place] = length;
        self.count += 1;
    }
}
