//! Figure strings: read, written back and drawn.
#![no_main]

#[path = "../../crates/figure/tests/robust/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| invariants::figure_string(text));
