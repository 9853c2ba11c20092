//! `perfect-play judge`, run as a process.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
    command.arg("judge").args(args.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Output {
    // The command may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn answers(args: &str, input: &str) -> String {
    let output = finish(start(args), input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(args: &str, input: &str) -> String {
    let output = finish(start(args), input);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn prints_player_ones_total_for_each_case() {
    assert_eq!(answers("coins", "3\n4\n8 15 3 7\n3\n1 5 1\n2\n-1 -1"), "22\n2\n-1\n");
    assert_eq!(answers("coins - --single", "\u{FEFF}4\r\n8 15 3 7\r\n"), "22\n");
    assert_eq!(answers("coins --single", "3 10000000000 0 10000000000"), "10000000000\n");
}

#[test]
fn judges_nim_under_each_rule() {
    let input = "4\n3 8 6 3\n2 1 1\n1 21\n2 18446744073709551615 18446744073709551615\n";
    assert_eq!(answers("nim", input), "first\nsecond\nfirst\nsecond\n");
    assert_eq!(answers("nim --misere", input), "first\nfirst\nfirst\nsecond\n");
    assert_eq!(answers("nim --misere --max 3", input), "first\nfirst\nsecond\nsecond\n");
    assert!(refusal("nim --max 0", input).contains("from 1 to"));
    assert!(refusal("nim --single", "1 -3").contains("must be from 0"));
    assert!(refusal("nim --single", "1 18446744073709551616").contains("709,551,615"));
}

#[test]
fn judges_nim_with_a_take_away_set() {
    let input = "5\n1 7\n1 12\n3 5 6 9\n2 20 999998\n1 0\n";
    assert_eq!(answers("nim --take 1,3,4", input), "second\nfirst\nfirst\nsecond\nsecond\n");
    assert_eq!(answers("nim --take squares", "2\n1 20\n2 29 13"), "second\nfirst\n");
    assert_eq!(
        answers("nim --take 1,3,4 --misere --counted", "3\n1 8\n1 7\n0"),
        "second\nfirst\nfirst\n"
    );
    assert!(refusal("nim --take 1,3,4 --misere", input).contains("Case 3 has several piles"));
    assert!(refusal("nim --take 0,2", input).contains("from 1 to 1,000,000"));
    assert!(refusal("nim --take 1 --max 3", input).contains("--max"));
}

#[test]
fn says_what_it_skipped_in_a_list() {
    let output = finish(start("coins --list"), "Value\n8\n15\n3\n7\n");
    assert_eq!(output.stdout, b"22\n");
    assert_eq!(output.stderr, "note: Skipped the heading “Value”.\n".as_bytes());
}

#[test]
fn a_late_fault_leaves_no_answers() {
    assert!(refusal("coins", "2\n1 5\n2 7").starts_with("error: Case 2, line 3:"));
}

#[test]
fn names_a_file_that_it_cannot_read() {
    assert!(refusal("coins no-such.in", "").contains("Cannot read no-such.in"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = start("coins");
    drop(child.stdout.take());
    let output = finish(child, &format!("50000\n{}", "1 7\n".repeat(50_000)));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_closing_zero_is_never_read_as_an_empty_case_in_silence() {
    let both = "4 3 1 9 5\n4 6 2 7 1\n2 5 8\n0\n";
    for (args, input) in [("coins", both), ("nim", "2\n1 1\n0\n")] {
        let refusal = refusal(args, input);
        assert!(refusal.contains("--until-zero") && refusal.contains("--counted"), "{refusal}");
    }
    assert_eq!(answers("coins --until-zero", both), "12\n13\n8\n");
    assert_eq!(answers("coins --counted", both), "6\n13\n8\n0\n");
    assert_eq!(answers("nim --until-zero", "2\n1 1\n0\n"), "second\n");

    let only_zero = refusal("coins", "2 -5 8\n3 1 5 1\n0\n");
    assert!(only_zero.contains("--until-zero") && !only_zero.contains("--counted"), "{only_zero}");
    assert!(refusal("coins --until-zero", "2 5 8\n").contains("closing 0"));
    assert!(refusal("coins --until-zero", "2 5 8\n0\n7").contains("left over"));
    assert_eq!(answers("coins", "2\n3 1 5 1\n0\n"), "2\n0\n");
}
