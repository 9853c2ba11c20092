//! An LZMA decoder, 2 kB gzipped, which travels in front of the page's packed wasm.
//!
//! Browsers have no such decoder, and a library's would cost a third of what LZMA saves over gzip.
//! A script would spend most of the job warming up. The tests are with the packer, in xtask.

#![no_std]

mod bits;
#[cfg(target_arch = "wasm32")]
mod exports;
mod model;

use bits::Bits;
use model::Model;

/// How many of the previous byte's bits choose the model of a literal: the packer's `lc`.
/// Its `lp` and `pb` must be 0, which suits unaligned code.
pub const CONTEXT_BITS: u32 = 4;

/// A browser swaps in optimised code only between calls, so the work is done in many.
const BYTES_PER_CALL: usize = 2048;

/// The stream is cut off, or is not one of the expected length.
#[derive(Debug, PartialEq, Eq)]
pub struct Damaged;

/// Fills `out` from `stream`: raw LZMA, with no header.
pub fn unpack(stream: &[u8], out: &mut [u8]) -> Result<(), Damaged> {
    let mut model = Model::new();
    let mut cursor = Cursor { bits: Bits::new(stream), written: 0, state: 0, recent: [1; 4] };
    while cursor.written < out.len() {
        cursor = cursor.advance(&mut model, out)?;
    }
    Ok(())
}

/// How far the decoding has come.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    bits: Bits<'a>,
    written: usize,
    /// The format's summary of the last few packets' kinds, below [`model::STATES`].
    state: usize,
    /// The last four distances, newest first.
    recent: [usize; 4],
}

impl Cursor<'_> {
    #[inline(never)]
    fn advance(self, model: &mut Model, out: &mut [u8]) -> Result<Self, Damaged> {
        // A local copy can live in registers.
        let mut cursor = self;
        let end = out.len().min(cursor.written + BYTES_PER_CALL);
        while cursor.written < end {
            if cursor.bits.bit(&mut model.is_match[cursor.state]) {
                cursor.copy(model, out)
            } else {
                cursor.literal(model, out)
            }
            .ok_or(Damaged)?;
        }
        if cursor.bits.has_run_out() { Err(Damaged) } else { Ok(cursor) }
    }

    fn follows_match(&self) -> bool {
        self.state >= 7
    }

    #[inline(always)]
    fn literal(&mut self, model: &mut Model, out: &mut [u8]) -> Option<()> {
        let back = |distance| out.get(self.written.wrapping_sub(distance)).copied();
        let odds = &mut model.literals[usize::from(back(1).unwrap_or(0) >> (8 - CONTEXT_BITS))];
        let byte = if self.follows_match() {
            self.bits.byte_unlike(odds, back(self.recent[0])?)
        } else {
            self.bits.tree(&mut odds[0]) as u8
        };
        *out.get_mut(self.written)? = byte;
        self.written += 1;
        self.state = self.state.saturating_sub(if self.state < 10 { 3 } else { 6 });
        Some(())
    }

    /// Repeats earlier bytes, from a new distance or a recent one.
    #[inline(always)]
    fn copy(&mut self, model: &mut Model, out: &mut [u8]) -> Option<()> {
        let (state, bits) = (self.state, &mut self.bits);
        let is_repeat = bits.bit(&mut model.is_repeat[state]);
        let mut age = 0;
        while is_repeat && age < 3 && bits.bit(&mut model.is_older[state][age]) {
            age += 1;
        }
        let is_one_byte = is_repeat && age == 0 && !bits.bit(&mut model.is_long[state]);
        let length = if is_one_byte { 1 } else { model.lengths[usize::from(is_repeat)].read(bits) };
        let [first, second, third, fourth] = self.recent;
        self.recent = match age {
            _ if !is_repeat => [model.distances.read(bits, length), first, second, third],
            0 => self.recent,
            1 => [second, first, third, fourth],
            2 => [third, first, second, fourth],
            _ => [fourth, first, second, third],
        };
        self.state = match (self.follows_match(), is_repeat) {
            (true, _) => 10 + usize::from(is_repeat),
            (false, false) => 7,
            (false, true) => 8 + usize::from(is_one_byte),
        };
        let from = self.written.checked_sub(self.recent[0])?;
        // Byte by byte, because a copy may overlap what it writes.
        for offset in 0..length {
            *out.get_mut(self.written + offset)? = *out.get(from + offset)?;
        }
        self.written += length;
        Some(())
    }
}
