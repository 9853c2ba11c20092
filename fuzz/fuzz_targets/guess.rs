//! A learner's rule for a map: read, written back, worked out on every square, and drawn.
#![no_main]

#[path = "../../crates/figure/tests/robust/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| invariants::guess(text));
