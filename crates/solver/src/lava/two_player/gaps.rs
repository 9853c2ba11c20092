//! The gaps of a segment of up to 255 cells, and all that one move ahead says about them.

use crate::lava::bounds;

/// The lengths of the gaps, longest first.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    count: usize,
    /// A lease lies between any two gaps, so 255 cells hold at most 128 of them.
    lengths: [u8; 128],
}

/// A move: of the gap at `index`, pieces of `long` and `short` cells are left.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub index: u8,
    pub long: u8,
    pub short: u8,
}

impl Gaps {
    /// The bits of a key that [`Self::pack`] may use.
    pub const PACKED_BITS: usize = 96;

    pub fn new(lengths: &[u8]) -> Self {
        let mut gaps = Self { count: 0, lengths: [0; 128] };
        lengths.iter().for_each(|&length| gaps.insert(length));
        gaps
    }

    pub fn lengths(&self) -> &[u8] {
        &self.lengths[..self.count]
    }

    /// The longest gap, or 0.
    pub fn longest(&self) -> u8 {
        self.lengths[0]
    }

    /// The index and length of the first gap of each length.
    pub fn distinct(&self) -> impl Iterator<Item = (u8, u8)> {
        let lengths = self.lengths();
        let is_first = |&index: &usize| index == 0 || lengths[index - 1] != lengths[index];
        (0..self.count).filter(is_first).map(|index| (index as u8, lengths[index]))
    }

    pub fn after(&self, cut: Cut) -> Self {
        let mut next = *self;
        // The longer piece sinks from the place of its gap.
        let mut place = usize::from(cut.index);
        while place + 1 < next.count && next.lengths[place + 1] > cut.long {
            next.lengths[place] = next.lengths[place + 1];
            place += 1;
        }
        next.lengths[place] = cut.long;
        next.count -= usize::from(cut.long == 0);
        next.insert(cut.short);
        next
    }

    /// The gaps as bits, if they fit: each sets the bit of its length plus the gaps after it.
    pub fn pack(&self) -> Option<u128> {
        let bits = self.lengths().iter().rev().zip(0..).map(|(&gap, after)| 1 << (gap + after));
        (usize::from(self.longest()) + self.count <= Self::PACKED_BITS).then(|| bits.sum())
    }

    fn insert(&mut self, length: u8) {
        if length == 0 {
            return;
        }
        let mut place = self.count;
        while place > 0 && self.lengths[place - 1] < length {
            self.lengths[place] = self.lengths[place - 1];
            place -= 1;
        }
        self.lengths[place] = length;
        self.count += 1;
    }
}

/// For each height, how many heights up to it are odd in the sense of [`crate::lava::endgame`].
pub(super) struct OddHeights {
    up_to: [u8; 256],
    /// All the odd heights: the alternating sum.
    total: i32,
}

impl OddHeights {
    pub fn new(gaps: &Gaps) -> Self {
        let (mut up_to, mut height, mut odd) = ([0; 256], 0, 0);
        for (index, &gap) in gaps.lengths().iter().enumerate().rev() {
            while height < gap {
                height += 1;
                odd += u8::from(index % 2 == 0);
                up_to[usize::from(height)] = odd;
            }
        }
        Self { up_to, total: bounds::pairing(gaps.lengths()) }
    }

    /// The cells taken minus the alternating sum that they leave. By the pairing bound the mover
    /// is sure to gain this much.
    ///
    /// The cut flips the heights up to `short` and those from `long` to `gap`.
    pub fn sure_gain(&self, gap: u8, long: u8, short: u8) -> i32 {
        let odd = |height: u8| i32::from(self.up_to[usize::from(height)]);
        2 * (odd(gap) - odd(long) + odd(short) - i32::from(short)) - self.total
    }

    /// Whether some move is sure to gain `need`.
    ///
    /// The sure gain never falls as `long` shrinks, so each `short` needs only the longest lease.
    /// With `long == short` it falls as `short` grows, which tells when to give up on a gap.
    pub fn some_move_gains(&self, gaps: &Gaps, allowance: u8, need: i32) -> bool {
        gaps.distinct().any(|(_, gap)| {
            (0..gap.div_ceil(2)).take_while(|&short| self.sure_gain(gap, short, short) >= need).any(
                |short| {
                    let long = (gap - short).saturating_sub(allowance).max(short);
                    self.sure_gain(gap, long, short) >= need
                },
            )
        })
    }
}
