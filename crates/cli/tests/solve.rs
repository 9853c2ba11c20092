//! `perfect-play solve`, run as a process.

mod capped;

use capped::Capped;
use serde_json::{Value, json};

const COMMAND: Capped = Capped { megabytes: 1_000 };

fn verdict(figure: &str) -> Value {
    serde_json::from_str(&COMMAND.answer("solve - --json", figure)).unwrap()
}

#[test]
fn gives_each_games_own_fields() {
    let coins = verdict("coins?row=8,15,3,7");
    assert_eq!((&coins["totals"], &coins["best"]), (&json!([22, 11]), &json!(["R"])));
    let nim = verdict("nim?piles=8,6,3");
    assert_eq!((&nim["winner"], &nim["best"]), (&json!(1), &json!(["1:3"])));
    assert_eq!(verdict("lava?length=5&grid=1")["leads"], json!([1, -1]));
    assert_eq!(verdict("squares?size=1x1")["best"], json!(["0:0"]));
}

#[test]
fn goes_on_from_the_moves_and_ignores_the_step() {
    let after = verdict("nim?piles=8,6,3&moves=1:3&step=0");
    assert_eq!((&after["winner"], &after["best"]), (&json!(1), &json!([])));
}

#[test]
fn reads_an_argument_a_link_and_standard_input_alike() {
    let words = COMMAND.answer("solve nim?piles=8,6,3", "");
    assert_eq!(words.trim_end(), verdict("nim?piles=8,6,3")["summary"]);
    assert_eq!(COMMAND.answer("solve https://example.org/#NIM?piles=8+6+3&fbclid=x", ""), words);
    assert_eq!(COMMAND.answer("solve -", "\u{FEFF}nim?piles=8,6,3\r\n"), words);
}

#[test]
fn a_refusal_quotes_the_cause() {
    for (figure, cause) in [("chess", "“chess”"), ("nim?pile=3", "“pile”"), ("", "empty")] {
        assert!(COMMAND.refusal("solve -", figure).contains(cause), "{figure}");
    }
}

#[test]
fn a_search_past_its_budget_says_so_and_gives_no_guess() {
    let spent =
        ["lava?length=90&grid=1", "lava?length=60&players=4", "squares?size=10x8&sides=up-to"];
    let unknown =
        spent.into_iter().chain(["squares?size=64x63"]).map(|figure| (figure, Value::Null));
    // The mirror needs no search to prove who wins.
    let proved = [("lava?length=1000", json!(1))];
    for (figure, winner) in unknown.chain(proved) {
        let verdict = verdict(figure);
        assert_eq!((&verdict["exact"], &verdict["winner"]), (&json!(false), &winner), "{figure}");
        assert!(verdict.get("best").is_none() && verdict.get("leads").is_none(), "{verdict}");
        let summary = verdict["summary"].as_str().unwrap().to_lowercase();
        assert!(summary.contains("not solved exactly"), "{summary}");
    }
}
