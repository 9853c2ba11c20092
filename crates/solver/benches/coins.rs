//! Filling the table of 5,000 coins, beside a plain loop. Both times include allocation.

use std::hint::black_box;
use std::time::{Duration, Instant};

use perfect_play_solver::SplitMix64;
use perfect_play_solver::coins::{Row, RowError, Table};

fn main() -> Result<(), RowError> {
    for (largest, bits) in [(1_000, 32), (Row::LARGEST_VALUE as u64, 64)] {
        let mut random = SplitMix64::new(0);
        let values = (0..Row::MOST_COINS).map(|_| 1 + random.below(largest) as i64);
        let row = Row::new(values.collect())?;
        let (mut ours, mut baseline) = (Duration::MAX, Duration::MAX);
        for _ in 0..9 {
            let lead = timed(&mut ours, || black_box(Table::new(row.clone())).lead(row.whole()));
            assert_eq!(lead, timed(&mut baseline, || plain_lead(row.values())));
        }
        let ratio = baseline.div_duration_f64(ours);
        println!(
            "table of 5,000 coins, {bits}-bit leads: {ours:.1?}; \
             plain 64-bit loop: {baseline:.1?}; {ratio:.1} times faster"
        );
    }
    Ok(())
}

fn timed(best: &mut Duration, work: impl FnOnce() -> i64) -> i64 {
    let start = Instant::now();
    let lead = work();
    *best = start.elapsed().min(*best);
    lead
}

/// The same recurrence, a cell at a time, keeping every cell.
fn plain_lead(coins: &[i64]) -> i64 {
    let mut leads = Vec::with_capacity(coins.len() * (coins.len() + 1) / 2);
    leads.extend_from_slice(coins);
    for len in 2..=coins.len() {
        let below = leads.len() - (coins.len() - len + 2);
        for start in 0..=coins.len() - len {
            let taking_left = coins[start] - leads[below + start + 1];
            leads.push(taking_left.max(coins[start + len - 1] - leads[below + start]));
        }
    }
    black_box(&leads)[leads.len() - 1]
}
