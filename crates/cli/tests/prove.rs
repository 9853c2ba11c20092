//! `perfect-play prove`, run as a process.

mod capped;

use capped::Capped;

const COMMAND: Capped = Capped { megabytes: 1_000 };

#[test]
fn prints_a_line_for_each_km_in_order() {
    let lines: String = (1..20).map(|from| format!("{from},{},proved\n", from + 1)).collect();
    assert_eq!(COMMAND.answer("prove lava --to 20 --threads 3", ""), lines);
    assert_eq!(COMMAND.answer("prove lava --from 14 --to 15km", ""), "14,15,proved\n");
}

#[test]
fn refuses_an_empty_or_endless_range() {
    assert!(COMMAND.refusal("prove lava --to 1", "").contains("more than 1 km"));
    assert!(COMMAND.refusal("prove lava --to 256", "").contains("255"));
    assert!(COMMAND.refusal("prove lava --to 12.5", "").contains("12.5"));
}
