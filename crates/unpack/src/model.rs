//! The odds that LZMA keeps for each kind of bit.

use crate::CONTEXT_BITS;
use crate::bits::{Bits, Odds};

pub const STATES: usize = 12;

pub struct Model {
    pub is_match: [Odds; STATES],
    pub is_repeat: [Odds; STATES],
    /// Whether a repeat's distance is older than the newest, the second and the third.
    pub is_older: [[Odds; 3]; STATES],
    pub is_long: [Odds; STATES],
    /// For a new distance, and for a repeat.
    pub lengths: [Lengths; 2],
    pub distances: Distances,
    pub literals: [[[Odds; 256]; 3]; 1 << CONTEXT_BITS],
}

impl Model {
    pub fn new() -> Self {
        Self {
            is_match: even(),
            is_repeat: even(),
            is_older: [even(); STATES],
            is_long: even(),
            lengths: [Lengths { is_longer: even(), short: [even(); 2], long: even() }; 2],
            distances: Distances { slots: [even(); 4], low_bits: [even(); FAR_SLOT + 1] },
            literals: [[even(); 3]; 1 << CONTEXT_BITS],
        }
    }
}

fn even<const N: usize>() -> [Odds; N] {
    [Odds::EVEN; N]
}

#[derive(Clone, Copy)]
pub struct Lengths {
    is_longer: [Odds; 2],
    short: [[Odds; 8]; 2],
    long: [Odds; 256],
}

impl Lengths {
    #[inline(always)]
    pub fn read(&mut self, bits: &mut Bits) -> usize {
        for band in 0..2 {
            if !bits.bit(&mut self.is_longer[band]) {
                return 2 + 8 * band + bits.tree(&mut self.short[band]);
            }
        }
        18 + bits.tree(&mut self.long)
    }
}

/// From this slot on, only a distance's four lowest bits have odds, which all such slots share.
const FAR_SLOT: usize = 14;

/// A distance is a slot, which gives its size and two highest bits, and then its other bits.
pub struct Distances {
    slots: [[Odds; 64]; 4],
    low_bits: [[Odds; 32]; FAR_SLOT + 1],
}

impl Distances {
    #[inline(always)]
    pub fn read(&mut self, bits: &mut Bits, length: usize) -> usize {
        let slot = bits.tree(&mut self.slots[(length - 2).min(3)]);
        if slot < 4 {
            return 1 + slot;
        }
        let count = slot / 2 - 1;
        let low = if slot < FAR_SLOT { count } else { 4 };
        let high = (2 + slot % 2) << count | bits.plain(count - low) << low;
        (high | bits.reversed(&mut self.low_bits[slot.min(FAR_SLOT)], low)).saturating_add(1)
    }
}
