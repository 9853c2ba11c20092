//! Packs the wasm as LZMA, which `www/loader/unpack.js` reverses.
//!
//! Static hosts offer gzip at best, and gzipped the wasm is over the download budget.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// `wasm` in the `.lzma` format, with its length in the header.
pub fn pack(wasm: &[u8], thoroughly: bool) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if thoroughly { 6 } else { 0 });
    // The unpacker knows only these, which suit unaligned code.
    (options.lc, options.lp, options.pb) = (4, 0, 0);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
