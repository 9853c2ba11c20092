//! Renumbers the wasm's imports.
//!
//! wasm-bindgen ends each name in 16 random hex digits, in the wasm and in its script. No
//! compressor can shrink those, and a serial number of the same length tells the names apart too.

use std::collections::BTreeMap;

const PREFIX: &str = "__wbg_";
const DIGITS: usize = 16;

/// Gives each hash in `script`'s import names a serial number, there and in `wasm`.
pub fn renumber(script: &mut String, wasm: &mut [u8]) {
    let words = script.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut renamed = BTreeMap::new();
    for word in words.filter(|word| word.starts_with(PREFIX)) {
        let Some((stem, hash)) = word.rsplit_once('_') else { continue };
        if hash.len() == DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            let namesakes = renamed.keys().filter(|old: &&String| old.starts_with(stem)).count();
            renamed.entry(word.to_owned()).or_insert(format!("{stem}_{namesakes:0DIGITS$}"));
        }
    }
    let starts: Vec<_> =
        (0..wasm.len()).filter(|&at| wasm[at..].starts_with(PREFIX.as_bytes())).collect();
    for (old, new) in &renamed {
        *script = script.replace(old, new);
        for &at in &starts {
            if wasm[at..].starts_with(old.as_bytes()) {
                wasm[at..at + new.len()].copy_from_slice(new.as_bytes());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::renumber;

    #[test]
    fn namesakes_stay_apart_and_both_sides_agree() {
        let names = "__wbg_new_ffffffffffffffff __wbg_ptr __wbg_new_0123456789abcdef";
        let (mut script, mut wasm) = (format!("{names}: {names}"), names.as_bytes().to_vec());
        renumber(&mut script, &mut wasm);
        let renamed = "__wbg_new_0000000000000000 __wbg_ptr __wbg_new_0000000000000001";
        assert_eq!((script, wasm), (format!("{renamed}: {renamed}"), renamed.into()));
    }
}
