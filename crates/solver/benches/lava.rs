//! Two-player lava on the km grid, beside a plain alpha-beta.
//!
//! `LAVA_LENGTHS=65..71` sets the lengths. Both times include allocation, on one thread.

use std::collections::HashMap;
use std::error::Error;
use std::time::Instant;

use perfect_play_solver::atlas::Surveyor;
use perfect_play_solver::lava::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let range = std::env::var("LAVA_LENGTHS").unwrap_or("47..53".to_owned());
    let (from, to) = range.split_once("..").ok_or("LAVA_LENGTHS must be like 65..71")?;
    let lengths = from.parse::<u8>()?..=to.parse()?;

    let (start, mut surveyor, mut leads) = (Instant::now(), Surveyor::new(1 << 30), Vec::new());
    for length in lengths.clone() {
        leads.push(surveyor.leads(&Position::new(length.into(), 1, 2)?)[0]);
    }
    let ours = start.elapsed();

    let (start, mut plain) = (Instant::now(), Plain::default());
    assert_eq!(lengths.map(|length| plain.lead(length)).collect::<Vec<_>>(), leads);
    let baseline = start.elapsed();

    let ratio = baseline.div_duration_f64(ours);
    println!(
        "lava, {range} km: {ours:.1?}; plain alpha-beta: {baseline:.1?}; {ratio:.0} times faster"
    );
    Ok(())
}

/// Null-window alpha-beta with a table, longest leases first, and the endgame rule.
#[derive(Default)]
struct Plain {
    answers: HashMap<(Vec<u8>, u8, i32), bool>,
}

impl Plain {
    /// Starts from a lead of 0 or 1, as our search does.
    fn lead(&mut self, length: u8) -> i32 {
        let mut lead = i32::from(length % 2);
        while !self.gains(vec![length], 1, lead) {
            lead -= 2;
        }
        while self.gains(vec![length], 1, lead + 2) {
            lead += 2;
        }
        lead
    }

    /// Whether the mover can gain `need` from `gaps`, which are sorted, shortest first.
    fn gains(&mut self, gaps: Vec<u8>, turn: u8, need: i32) -> bool {
        if gaps.iter().all(|&gap| gap <= turn) {
            return gaps.iter().fold(0, |rest, &gap| i32::from(gap) - rest) >= need;
        }
        let question = (gaps, turn, need);
        if let Some(&answer) = self.answers.get(&question) {
            return answer;
        }
        let gaps = &question.0;
        let answer = (1..=turn).rev().any(|cells| {
            (0..gaps.len()).rev().filter(|&index| gaps[index] >= cells).any(|index| {
                let rest = gaps[index] - cells;
                (0..=rest / 2).any(|left| {
                    let mut next = gaps.clone();
                    next.splice(
                        index..=index,
                        [left, rest - left].into_iter().filter(|&gap| gap > 0),
                    );
                    next.sort_unstable();
                    !self.gains(next, turn + 1, i32::from(cells) - need + 2)
                })
            })
        });
        self.answers.insert(question, answer);
        answer
    }
}
