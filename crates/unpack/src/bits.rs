//! The range decoder: bits out of bytes, each at odds that adapt to what is read.

/// The chance that a bit is 0, in 2,048ths.
#[derive(Clone, Copy)]
pub struct Odds(u16);

impl Odds {
    pub const EVEN: Self = Self(1024);
}

#[derive(Clone, Copy)]
pub struct Bits<'a> {
    stream: &'a [u8],
    read: usize,
    range: u32,
    code: u32,
}

impl<'a> Bits<'a> {
    pub fn new(stream: &'a [u8]) -> Self {
        let code = match *stream {
            [_, a, b, c, d, ..] => u32::from_be_bytes([a, b, c, d]),
            _ => 0,
        };
        Self { stream, read: 5, range: u32::MAX, code }
    }

    /// Past its end a stream reads as zeros, so that one check serves for many bits.
    pub fn has_run_out(&self) -> bool {
        self.read > self.stream.len()
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range < 1 << 24 {
            self.code = self.code << 8 | u32::from(*self.stream.get(self.read).unwrap_or(&0));
            self.range <<= 8;
            self.read += 1;
        }
    }

    #[inline(always)]
    pub fn bit(&mut self, odds: &mut Odds) -> bool {
        self.refill();
        let zero = u32::from(odds.0);
        let bound = (self.range >> 11) * zero;
        let bit = self.code >= bound;
        // Packed bits are hard to predict, so a mask is faster than a branch.
        let ones = u32::from(bit).wrapping_neg();
        self.code -= bound & ones;
        self.range = bound ^ ((bound ^ (self.range - bound)) & ones);
        odds.0 = (zero + ((2048 - zero) >> 5 & !ones) - (zero >> 5 & ones)) as u16;
        bit
    }

    /// `count` bits at even odds, highest first.
    #[inline(always)]
    pub fn plain(&mut self, count: usize) -> usize {
        let mut value = 0;
        for _ in 0..count {
            self.refill();
            self.range >>= 1;
            let bit = self.code >= self.range;
            self.code -= self.range * u32::from(bit);
            value = 2 * value + usize::from(bit);
        }
        value
    }

    /// A number below `N`, a power of two, highest bit first.
    #[inline(always)]
    pub fn tree<const N: usize>(&mut self, odds: &mut [Odds; N]) -> usize {
        let mut node = 1;
        while node < N {
            node = 2 * node + usize::from(self.bit(&mut odds[node]));
        }
        node - N
    }

    /// Up to five bits, lowest first.
    #[inline(always)]
    pub fn reversed(&mut self, odds: &mut [Odds; 32], count: usize) -> usize {
        let (mut node, mut value) = (1, 0);
        for place in 0..count {
            let bit = usize::from(self.bit(&mut odds[node % 32]));
            node = 2 * node + bit;
            value |= bit << place;
        }
        value
    }

    /// The byte that ended a match, given the `other` that would have continued it.
    #[inline(always)]
    pub fn byte_unlike(&mut self, odds: &mut [[Odds; 256]; 3], other: u8) -> u8 {
        let (mut node, mut other, mut alike) = (1, other, true);
        while node < 256 {
            let expected = other >= 0x80;
            let table = usize::from(alike) << usize::from(expected);
            let bit = self.bit(&mut odds[table][node]);
            alike &= bit == expected;
            (node, other) = (2 * node + usize::from(bit), other << 1);
        }
        node as u8
    }
}
