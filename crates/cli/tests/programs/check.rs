//! `perfect-play check` on programs that are wrong.

use perfect_play_figure::Figure;
use serde_json::{Value, json};

use crate::support::{Folder, START_HELPER, text};

/// A right program, which each test spoils.
const COINS: &str = "
import sys
def f(s, e):
    if e - s < 2: return max(v[s], v[e])
    if (s, e) not in memo:
        left = v[s] + min(f(s + 2, e), f(s + 1, e - 1))
        right = v[e] + min(f(s + 1, e - 1), f(s, e - 2))
        memo[s, e] = max(left, right)
    return memo[s, e]
numbers, memo = map(int, sys.stdin.read().split()), {}
for _ in range(next(numbers)):
    v = [next(numbers) for _ in range(next(numbers))]
    memo.clear()
    total = f(0, len(v) - 1)
    print(total)
";

/// The verdict on [`COINS`] with `right` changed to `wrong`.
fn spoiled(folder: &Folder, flags: &str, [right, wrong]: [&str; 2]) -> Value {
    assert!(COINS.contains(right), "{right}");
    folder.write("main.py", &COINS.replace(right, wrong));
    folder.json(&format!("check coins {flags} --json -- python3 -S main.py"))
}

#[test]
fn each_classic_mistake_is_named_with_its_smallest_case() {
    let Some(folder) = Folder::needing("python3") else { return };
    let greedy = ["max(left, right)", "left if v[s] >= v[e] else right"];
    let mistakes: [(&str, [&str; 2], &[i64], Value); 6] = [
        ("greedy", greedy, &[1, 2, 1, 1], json!("2")),
        ("max-for-min", ["min(", "max("], &[1, 2, 1], json!("3")),
        ("base-case", ["e - s < 2", "s == e"], &[1, 1], Value::Null),
        ("lead", ["print(total)", "print(2 * total - sum(v))"], &[1, 1], json!("0")),
        ("sign", ["print(total)", "print(max(total, 0))"], &[-1], json!("0")),
        (
            "overflow",
            ["print(total)", "print(min(total, 2**31 - 1))"],
            &[1 << 31],
            json!("2147483647"),
        ),
    ];
    for (name, change, smallest, got) in mistakes {
        let verdict = spoiled(&folder, "", change);
        let found = [&verdict["mistake"], &verdict["input"], &verdict["got"]];
        assert_eq!(found, [&json!(name), &json!(smallest), &got], "{verdict}");
        let figure: Figure = text(&verdict["figure"]).parse().unwrap();
        assert_eq!(format!("[{}]", figure.value("row")), verdict["input"].to_string());
        assert_eq!(figure.solve().totals.unwrap()[0].to_string(), verdict["expected"]);
    }
}

#[test]
fn the_report_has_the_input_both_answers_and_the_figure() {
    let Some(folder) = Folder::needing("python3") else { return };
    folder.write("main.py", &COINS.replace("min(", "max("));
    let report = String::from_utf8(folder.run("check coins -- python3 main.py").stdout).unwrap();
    for part in [
        "max in place of min",
        "    1\n    3\n    1 2 1\n",
        "Expected: “2”",
        "Got: “3”",
        "coins?row=1,2,1",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn a_memo_that_is_left_over_is_shown_with_the_case_before() {
    let Some(folder) = Folder::needing("python3") else { return };
    let verdict = spoiled(&folder, "", ["memo.clear()", "pass"]);
    assert_eq!(verdict["mistake"], "leftovers");
    assert_eq!(verdict["earlier"].as_array().unwrap().len(), 1, "{verdict}");
}

#[test]
fn a_fault_that_needs_a_long_row_is_shrunk_to_its_edge() {
    let Some(folder) = Folder::needing("python3") else { return };
    let verdict = spoiled(&folder, "", ["memo.clear()", "memo.clear(); assert len(v) <= 100"]);
    assert_eq!((&verdict["mistake"], &verdict["input"]), (&json!("size"), &json!(vec![1; 101])));
}

#[test]
fn flags_keep_to_the_contest_and_to_one_case() {
    let Some(folder) = Folder::needing("python3") else { return };
    let fussy = ["print(total)", "assert _ < 30 and 1 <= min(v) <= max(v) <= 1000; print(total)"];
    assert_eq!(spoiled(&folder, "--contest --largest 50", fussy)["ok"], true);
    assert_eq!(spoiled(&folder, "--largest 50", fussy)["ok"], false);
    let single = ["for _ in range(next(numbers)):", "for _ in range(1):"];
    assert_eq!(spoiled(&folder, "--single --largest 50", single)["ok"], true);
}

#[test]
fn nim_with_a_sum_for_xor_or_with_32_bits_is_caught() {
    let Some(folder) = Folder::needing("python3") else { return };
    for (step, smallest) in
        [("total + pile", json!([1, 1])), ("(total ^ pile) % 2**32", json!([1_i64 << 32]))]
    {
        folder.write(
            "main.py",
            &format!(
                "
numbers = map(int, open(0).read().split())
for _ in range(next(numbers)):
    total = 0
    for pile in [next(numbers) for _ in range(next(numbers))]: total = {step}
    print('first' if total else 'second')
"
            ),
        );
        assert_eq!(folder.json("check nim --json -- python3 -S main.py")["input"], smallest);
    }
}

#[test]
fn a_crash_a_flood_and_a_hang_fail_with_the_reason_and_leave_no_process() {
    let Some(folder) = Folder::needing("python3") else { return };
    for (ending, time, reason) in [
        ("sys.exit(3)", 60, "crashed"),
        ("while True: print('1' * 999)", 60, "more than 1,000,000 bytes"),
        ("time.sleep(90)", 1, "no answer in 1 s"),
    ] {
        folder.write("main.py", &format!("{START_HELPER}{ending}"));
        let verdict = folder.json(&format!("check nim --time {time} --json -- python3 main.py"));
        assert!(text(&verdict["reason"]).contains(reason), "{verdict}");
        folder.assert_none_left();
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_process() {
    use rustix::process::{Pid, Signal, kill_process};
    let Some(folder) = Folder::needing("python3") else { return };
    folder.write("main.py", &format!("{START_HELPER}time.sleep(90)"));
    let mut command = folder.perfect_play("check coins -- python3 main.py").spawn().unwrap();
    let has_started = || folder.path("processes").metadata().is_ok_and(|file| file.len() > 0);
    assert!(crate::support::soon(has_started));
    kill_process(Pid::from_child(&command), Signal::INT).unwrap();
    assert!(!command.wait().unwrap().success());
    folder.assert_none_left();
}

#[test]
fn no_shell_reads_the_command_and_bad_flags_are_refused() {
    let Some(folder) = Folder::needing("python3") else { return };
    assert!(
        folder.refusal("check coins -- 'echo 1 > made'").contains("Cannot start “echo 1 > made”")
    );
    assert!(!folder.path("made").exists());
    assert!(folder.refusal("check coins --time 0 -- python3").contains("from 0.1 to 3600"));
    assert!(folder.refusal("check coins --largest 2501 -- python3").contains("2,500"));
}
