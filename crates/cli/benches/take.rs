//! `judge nim --take` as a whole process, beside the plain loop. It makes its own input.

mod timing;

use std::io;
use std::path::Path;
use std::process::Command;

use perfect_play_solver::SplitMix64;
use timing::{fastest, print_ratio};

/// Makes this program the baseline, so that both sides pay for starting a process.
const AS_BASELINE: &str = "--plain-loop";
const TALLEST: u64 = 1_000_000;
/// A million piles in all. There are many cases, so that a wrong number would change some answer.
const CASES: usize = 1_000;
const PILES: usize = 1_000;

fn main() -> io::Result<()> {
    if let [_, flag, counts, file] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == AS_BASELINE
    {
        return judge_by_plain_loop(counts, Path::new(file));
    }

    let mut random = SplitMix64::new(0);
    let mut list = |count, largest: u64, separator| {
        Vec::from_iter((0..count).map(|_| (1 + random.below(largest)).to_string())).join(separator)
    };
    let cases: String =
        (0..CASES).map(|_| format!("{PILES}\n{}\n", list(PILES, TALLEST, " "))).collect();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("piles.in");
    std::fs::write(&file, format!("{CASES}\n{cases}"))?;

    for (name, counts) in [
        ("1,3,4", "1,3,4".to_owned()),
        ("100 counts of up to 200", list(100, 200, ";")),
        ("100 counts of up to 10,000", list(100, 10_000, ";")),
        ("100 counts of up to a million", list(100, TALLEST, ";")),
    ] {
        let mut ours = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
        ours.args(["judge", "nim", "--take", &counts]).arg(&file);
        let mut plain = Command::new(std::env::current_exe()?);
        plain.args([AS_BASELINE, &counts]).arg(&file);
        assert_eq!(ours.output()?.stdout, plain.output()?.stdout);
        let [ours, baseline] = fastest([ours, plain])?;
        print_ratio(
            &format!("judge nim, a million piles, {name}"),
            ours,
            "the plain loop",
            baseline,
        );
    }
    std::fs::remove_file(file)
}

/// The textbook solution: the whole row by mex, and then each pile looked up in it.
fn judge_by_plain_loop(counts: &str, file: &Path) -> io::Result<()> {
    let counts: Vec<usize> =
        counts.split([',', ';']).map_while(|count| count.parse().ok()).collect();
    let (mut row, mut is_reached) = (Vec::<usize>::new(), vec![false; counts.len() + 1]);
    for pile in 0..=TALLEST as usize {
        is_reached.fill(false);
        for count in counts.iter().filter(|&&count| count <= pile) {
            is_reached[row[pile - count]] = true;
        }
        row.push(is_reached.iter().take_while(|&&is_reached| is_reached).count());
    }
    let text = std::fs::read_to_string(file)?;
    let mut numbers = text.split_ascii_whitespace().map_while(|word| word.parse().ok()).skip(1);
    while let Some(count) = numbers.next() {
        let nim_sum = numbers.by_ref().take(count).fold(0, |sum, pile: usize| sum ^ row[pile]);
        println!("{}", if nim_sum == 0 { "second" } else { "first" });
    }
    Ok(())
}
