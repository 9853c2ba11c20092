//! Numbers, lists, lengths and ranges as people type them.
#![no_main]

#[path = "../../crates/figure/tests/robust/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| invariants::typed_text(text));
