//! Contest files and spreadsheets, in any encoding.
#![no_main]

#[path = "../../crates/figure/tests/robust/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::contest_file(bytes));
