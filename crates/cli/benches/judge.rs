//! `judge coins` as a whole process, beside its baselines. It makes its own input.

mod timing;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use perfect_play_solver::SplitMix64;
use timing::{fastest, print_ratio};

/// Makes this program the baseline, so that both sides pay for starting a process.
const AS_BASELINE: &str = "--memoised-recursion";

fn main() -> io::Result<()> {
    if let [_, flag, file] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == AS_BASELINE
    {
        return judge_by_recursion(Path::new(file));
    }

    let contest = write_input("contest.in", &[[10; 10], [500; 10], [2_500; 10]].concat())?;
    let mut recursion = Command::new(std::env::current_exe()?);
    recursion.arg(AS_BASELINE).arg(&contest);
    assert_eq!(judge(&contest).output()?.stdout, recursion.output()?.stdout);
    let [ours, baseline] = fastest([judge(&contest), recursion])?;
    print_ratio("judge coins, 30 cases of up to 2,500 coins", ours, "memoised recursion", baseline);

    let small = write_input("million.in", &[1_000_000])?;
    let large = write_input("ten-million.in", &[10_000_000])?;
    let [ours, tenth] = fastest([judge(&large), judge(&small)])?;
    print_ratio("judge coins, 10 million coins", ours, "1 million coins", tenth);
    let mut word_count = Command::new("wc");
    word_count.arg("-w").arg(&large);
    match fastest([judge(&large), word_count]) {
        Ok([ours, baseline]) => {
            print_ratio("judge coins, 10 million coins", ours, "wc -w", baseline)
        }
        Err(error) => println!("wc -w cannot run here: {error}"),
    }
    [contest, small, large].iter().try_for_each(std::fs::remove_file)
}

fn judge(file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
    command.args(["judge", "coins"]).arg(file);
    command
}

/// Writes cases of the given sizes, with coins worth 1 to 1,000.
fn write_input(name: &str, sizes: &[usize]) -> io::Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut file = BufWriter::new(File::create(&path)?);
    let mut random = SplitMix64::new(0);
    write!(file, "{}", sizes.len())?;
    for &size in sizes {
        writeln!(file, "\n{size}")?;
        (0..size).try_for_each(|_| write!(file, "{} ", 1 + random.below(1_000)))?;
    }
    file.flush().map(|()| path)
}

fn judge_by_recursion(file: &Path) -> io::Result<()> {
    let text = std::fs::read_to_string(file)?;
    let mut numbers = text.split_ascii_whitespace().map_while(|word| word.parse().ok()).skip(1);
    while let Some(count) = numbers.next() {
        let coins: Vec<i32> = numbers.by_ref().take(count as usize).collect();
        let mut recursion = Memoised { memo: vec![UNKNOWN; coins.len().pow(2)], coins };
        println!("{}", recursion.value(0, count as usize - 1));
    }
    Ok(())
}

const UNKNOWN: i32 = i32::MIN;

/// The textbook solution. Its 32-bit sums are enough for this input.
struct Memoised {
    coins: Vec<i32>,
    memo: Vec<i32>,
}

impl Memoised {
    fn value(&mut self, first: usize, last: usize) -> i32 {
        let (left, right) = (self.coins[first], self.coins[last]);
        if last - first < 2 {
            return left.max(right);
        }
        let cell = first * self.coins.len() + last;
        if self.memo[cell] == UNKNOWN {
            let middle = self.value(first + 1, last - 1);
            let taking_left = left + middle.min(self.value(first + 2, last));
            let taking_right = right + middle.min(self.value(first, last - 2));
            self.memo[cell] = taking_left.max(taking_right);
        }
        self.memo[cell]
    }
}
