//! Packs the wasm as LZMA, behind its own unpacker. `www/loader/unpack.js` reads the result.
//!
//! Static hosts offer gzip at best, and gzipped the wasm is over the download budget.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use perfect_play_unpack::CONTEXT_BITS;

use crate::shell::{self, Run};
use crate::toolchain::WASM_TARGET;

/// Three lengths (the unpacker's, the stream's and `wasm`'s), the unpacker, and the stream.
pub fn pack(wasm: &[u8], unpacker: &[u8], thoroughly: bool) -> Result<Vec<u8>> {
    let stream = compress(wasm, thoroughly)?;
    let mut file = Vec::new();
    for part in [unpacker, &stream, wasm] {
        file.extend(u32::try_from(part.len())?.to_le_bytes());
    }
    file.extend(unpacker);
    file.extend(stream);
    Ok(file)
}

/// `crates/unpack` as wasm, built in `folder`. It has no dependencies, and plain `rustc` keeps it
/// clear of the page's flags.
pub fn build_unpacker(folder: &Path) -> Result<Vec<u8>> {
    let built = folder.join("unpack.wasm");
    let source = "crates/unpack/src/lib.rs --edition 2024 --crate-type cdylib";
    let options = "-C opt-level=s -C lto -C panic=abort -C strip=symbols";
    shell::command(&format!("rustc {source} --target {WASM_TARGET} {options} -o"))
        .arg(&built)
        .run()?;
    fs::read(&built).context("rustc built no unpacker")
}

fn compress(bytes: &[u8], thoroughly: bool) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if thoroughly { 6 } else { 0 });
    (options.lc, options.lp, options.pb) = (CONTEXT_BITS, 0, 0);
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use perfect_play_unpack::{Damaged, unpack};
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::compress;

    /// New bytes between copies of earlier ones: short and long, near and far, and overlapping.
    fn repetitive() -> impl Strategy<Value = Vec<u8>> {
        let back = prop_oneof![1..6_usize, 1..200_usize, 1..20_000_usize];
        let length = prop_oneof![0..20_usize, 0..600_usize];
        vec((vec(any::<u8>(), 1..5), back, length), 0..150).prop_map(|pieces| {
            let mut bytes = Vec::new();
            for (new, back, length) in pieces {
                bytes.extend(new);
                let from = bytes.len().saturating_sub(back);
                (from..from + length).for_each(|at| bytes.push(bytes[at]));
            }
            bytes
        })
    }

    fn unpacked(stream: &[u8], len: usize) -> Result<Vec<u8>, Damaged> {
        let mut out = vec![0; len];
        unpack(stream, &mut out).map(|()| out)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_the_library_packs_unpacks_whole(bytes in repetitive(), thoroughly: bool) {
            let stream = compress(&bytes, thoroughly).unwrap();
            prop_assert_eq!(unpacked(&stream, bytes.len()), Ok(bytes));
        }

        #[test]
        fn a_stream_that_is_cut_off_is_damaged(bytes in repetitive(), cut: Index) {
            prop_assume!(!bytes.is_empty());
            let stream = compress(&bytes, true).unwrap();
            // The last byte may hold nothing that is read.
            let kept = &stream[..cut.index(stream.len() - 1)];
            prop_assert_eq!(unpacked(kept, bytes.len()), Err(Damaged));
        }

        #[test]
        fn noise_cannot_fill_a_large_file(noise in vec(any::<u8>(), 0..200)) {
            prop_assert_eq!(unpacked(&noise, 1 << 22), Err(Damaged));
        }
    }
}
