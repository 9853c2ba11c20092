//! Each limit, at the limit and just past it.

mod capped;

use capped::Capped;

const COMMAND: Capped = Capped { megabytes: 1_000 };
/// Enough to start, and to hold no large input.
const STARVED: Capped = Capped { megabytes: 100 };

/// The last figure that is solved, the first that is refused, and the limit as it is stated.
fn check(at: &str, past: &str, limit: &str) {
    assert!(COMMAND.answer("solve -", at).ends_with(".\n"));
    let refusal = STARVED.refusal("solve -", past);
    assert!(refusal.contains(limit) && refusal.len() < 300, "{refusal}");
}

#[test]
fn coins_in_a_figure() {
    let row = |count| format!("coins?row={}", "-10000000000,10000000000,7,".repeat(count));
    check(&(row(1_666) + "1,2"), &row(1_667), "5,000");
    check("coins?random=5000", "coins?random=5001", "5,000");
    check("coins?random=1", "coins?random=1000000000", "5,000");
    check("coins?row=10000000000", "coins?row=10000000001", "10,000,000,000");
    check("coins?row=-10000000000", "coins?row=-10000000001", "10,000,000,000");
}

#[test]
fn piles_in_a_figure() {
    let piles = |count| format!("nim?piles={}", format!("{},", u64::MAX).repeat(count));
    check(&piles(64), &piles(65), "64");
    check(&piles(63), "nim?piles=18446744073709551616", "18,446,744,073,709,551,615");
    check("nim?piles=0", "nim?piles=-1", "from 0");
}

#[test]
fn take_away_sets_and_wythoffs_piles() {
    let counts =
        |count: u64| Vec::from_iter((1..=count).map(|at| (at * at * 97).to_string())).join(";");
    let taking = |pile, count| format!("nim?piles={pile}&take={}", counts(count));
    check(&taking(1_000_000, 100), &taking(1_000_001, 100), "1,000,000");
    check(&taking(5, 100), &taking(5, 101), "100");
    check(
        "wythoff?piles=0;1000000000000000000",
        "wythoff?piles=0;1000000000000000001",
        "1,000,000,000,000,000,000",
    );

    let judge = format!("judge nim --single --take {}", counts(100));
    let pairs = format!("1000000 {}", "1000000 ".repeat(1_000_000));
    assert_eq!(STARVED.answer(&judge, &pairs), "second\n");
    assert!(STARVED.refusal(&judge, "2\n5 1000001").contains("at most 1,000,000"));
}

#[test]
fn land_and_players() {
    check("lava?length=1000&grid=0.001", "lava?length=1000.001", "1,000 km");
    check("lava?length=0.001", "lava?length=0", "1,000 km");
    check("lava?length=3&players=6", "lava?length=3&players=7", "2 to 6");
    check("squares?size=3x3&players=2", "squares?size=3x3&players=1", "2 to 6");
    check("squares?size=64x1", "squares?size=65x1", "64");
    check("squares?size=1x64", "squares?size=1x65", "64");
}

#[test]
fn characters_in_a_figure_string() {
    // Characters count, not bytes.
    let padded = |length: usize| format!("nim?utm_x={}", "😀".repeat(length - 10));
    check(&padded(200_000), &padded(200_001), "200,000");
    assert!(STARVED.refusal("solve -", &padded(5_000_000)).contains("200,000"));
}

#[test]
fn a_promised_count_allocates_nothing() {
    for game in ["coins", "nim"] {
        let refusal = |input| STARVED.refusal(&format!("judge {game}"), input);
        assert!(refusal("1\n100000000\n1 2 3").contains("ends"));
        assert!(refusal("1\n100000001\n1 2 3").contains("100,000,000"));
        assert!(refusal("1\n1000000000\n1 2 3").contains("100,000,000"));
        assert!(refusal("1000000000\n1\n5").contains("ends"));
    }
}

#[test]
fn values_in_a_file() {
    assert_eq!(STARVED.answer("judge coins --single", "1 -10000000000"), "-10000000000\n");
    assert!(STARVED.refusal("judge coins --single", "1 10000000001").contains("10,000,000,000"));
    let endless = format!("1 {}", "9".repeat(2_000_000));
    assert!(STARVED.refusal("judge coins --single", &endless).len() < 300);
}

#[test]
fn the_longest_row_of_a_spreadsheet() {
    for separator in [",", " "] {
        let row = format!("7{separator}").repeat(15_999_999) + "7";
        assert_eq!(Capped { megabytes: 500 }.answer("judge coins --list", &row), "56000000\n");
    }
}

#[test]
fn an_atlas_makes_do_with_the_memory_that_there_is() {
    let args = "atlas lava --grid 1 --players 3 --from 30 --to 30 --threads 1";
    assert_eq!(Capped { megabytes: 120 }.answer(args, ""), COMMAND.answer(args, ""));
}

#[test]
fn the_range_of_an_atlas() {
    assert!(STARVED.refusal("atlas lava --grid 1 --to 1001", "").contains("1,000 km"));
    assert!(STARVED.refusal("atlas squares --to 65", "").contains("64"));
    assert!(STARVED.refusal("atlas squares --to 3 --players 7", "").contains("2 to 6"));
}
