//! The text form of decks.
#![no_main]

#[path = "../../crates/figure/tests/robust/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| {
    invariants::deck_text(text);
    // A fuzzer cannot guess a checksum, and would never reach what lies behind it.
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    invariants::deck_text(&format!("1/{text}.{:08x}", text.bytes().fold(0x811c_9dc5, mix)));
});
