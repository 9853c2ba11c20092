//! The finder's picture of a position: gaps in 256ths of a km.

pub const KM: i32 = 256;

/// A full lease, or a whole gap: the gap's length, and what stays free on its left.
#[derive(Clone, Copy, Default)]
pub struct Lease {
    pub gap: i32,
    pub left: i32,
}

/// The gaps, longest first, and the allowance of whoever moves next.
#[derive(Clone, Copy)]
pub struct Gaps {
    /// A game of 255 km has at most 22 full leases. The rest are 0.
    lengths: [i32; 24],
    count: usize,
    pub allowance: i32,
}

impl Gaps {
    /// The position after player 1's first km.
    pub fn on_second_turn(a: i32, b: i32) -> Self {
        let mut gaps = Self { lengths: [0; 24], count: 0, allowance: 2 * KM };
        [a, b].into_iter().for_each(|gap| gaps.insert(gap));
        gaps
    }

    /// The different lengths that a lease cannot fill, longest first.
    pub fn long(&self) -> impl Iterator<Item = i32> {
        let lengths = self.lengths().chunk_by(i32::eq).map(|same| same[0]);
        lengths.take_while(|&gap| gap > self.allowance)
    }

    /// The lengths that a lease can fill, longest first.
    pub fn short(&self) -> impl Iterator<Item = i32> {
        self.lengths().chunk_by(i32::eq).map(|same| same[0]).filter(|&gap| gap <= self.allowance)
    }

    /// How much `lease` takes.
    pub fn size(&self, lease: Lease) -> i32 {
        lease.gap.min(self.allowance)
    }

    pub fn after(&self, lease: Lease) -> Self {
        let mut next = Self { allowance: self.allowance + KM, ..*self };
        if let Some(place) = self.lengths().iter().position(|&gap| gap == lease.gap) {
            next.lengths.copy_within(place + 1..=self.count, place);
            next.count -= 1;
        }
        next.insert(lease.gap - self.size(lease) - lease.left);
        next.insert(lease.left);
        next
    }

    /// The pairing bound: the mover gains at most this.
    pub fn alternating_sum(&self) -> i32 {
        self.odd_heights(i32::MAX)
    }

    /// The lease that the pairing bound makes sure of most for, and that gain.
    pub fn surest(&self) -> (Lease, i32) {
        let all_odd = self.alternating_sum();
        let mut best = (Lease::default(), -1);
        for &gap in self.lengths() {
            // No lease in this gap or a shorter one keeps more.
            let odd = self.odd_heights(gap);
            if odd <= best.1 {
                break;
            }
            if gap <= self.allowance {
                best = (Lease { gap, left: 0 }, odd);
                break;
            }
            // What is kept changes its slope only where a piece is as long as another gap.
            let rest = gap - self.allowance;
            let others = self.lengths().iter().rev().take_while(|&&other| other < rest);
            for left in others.map(|&other| other.min(rest - other)).chain([0, rest / 2]) {
                if odd - left > best.1 {
                    let kept = odd - left - self.odd_heights(rest - left) + self.odd_heights(left);
                    if kept > best.1 {
                        best = (Lease { gap, left }, kept);
                    }
                }
            }
        }
        (best.0, 2 * best.1.max(0) - all_odd)
    }

    /// The measure of the heights up to `height` that an odd number of gaps reach.
    fn odd_heights(&self, height: i32) -> i32 {
        self.lengths().iter().rev().fold(0, |rest, &gap| gap.min(height) - rest)
    }

    fn lengths(&self) -> &[i32] {
        &self.lengths[..self.count]
    }

    fn insert(&mut self, length: i32) {
        if length > 0 {
            let mut place = self.count;
            while place > 0 && self.lengths[place - 1] < length {
                self.lengths[place] = self.lengths[place - 1];
                place -= 1;
            }
            self.lengths[place] = length;
            self.count += 1;
        }
    }
}
