//! Timing two commands beside each other.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;

/// Each command's best time. They take turns, so that a busy spell slows both.
pub fn fastest(mut commands: [Command; 2]) -> io::Result<[Duration; 2]> {
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let output = command.output()?;
            *best = start.elapsed().min(*best);
            assert!(output.status.success(), "{output:?}");
        }
    }
    Ok(best)
}

pub fn print_ratio(what: &str, ours: Duration, against: &str, baseline: Duration) {
    let ratio = ours.div_duration_f64(baseline);
    let verdict = if ratio < 1.0 {
        format!("{:.1} times faster", ratio.recip())
    } else {
        format!("{ratio:.1} times as long")
    };
    println!("{what}: {ours:.1?}; {against}: {baseline:.1?}; {verdict}");
}
