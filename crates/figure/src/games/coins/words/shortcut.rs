//! The linear-time method.

use super::common::{listed_values, positions};
use super::game;
use crate::Sentence;
use crate::games::coins::steps::{Fusing, Stage};
use crate::number::{lead, short, whole};
use perfect_play_solver::coins::{Fuse, Run, Shortcut};
use perfect_play_text::{sentence, t};

pub fn opening() -> Sentence {
    game::rules().then(sentence!("coins-shortcut-plan"))
}

pub fn peak_rule() -> String {
    t!("coins-peak-rule")
}

pub fn fuse(fuse: &Fuse) -> Sentence {
    let (peak, value) = (fuse.parts[1].value, fuse.result.value);
    sentence!("coins-fuse", peak, sum = calculation(fuse, whole), value)
}

pub fn valley(count: usize) -> Sentence {
    sentence!("coins-valley", count)
}

/// The greedy move after `done` others.
pub fn pick(fusing: &Fusing, done: usize) -> Sentence {
    let (pick, coins) = (&fusing.record.picks[done], &fusing.coins);
    let (count, [left, right]) = (fusing.record.picks.len() - done, fusing.ends_after(done));
    let tie = (count > 1 && left == right).then(|| sentence!("coins-equal-pieces"));
    tie.unwrap_or_default()
        .then(game::taking(coins.player_after(done), pick.piece.value, pick.end, count))
        .then(sentence!("coins-lead-so-far", player = coins.now.mover(), lead = lead(pick.lead)))
}

pub fn sum_and_lead(fusing: &Fusing) -> Sentence {
    let (sum, player) = (fusing.sum(), fusing.coins.now.mover());
    sentence!("coins-sum-and-lead", sum, player, lead = lead(fusing.record.lead))
}

pub fn total(fusing: &Fusing) -> Sentence {
    let (player, total) = (fusing.coins.now.mover(), fusing.record.total);
    sum_and_lead(fusing)
        .then(sentence!("coins-half", player, total))
        .then(game::forecast(&fusing.coins))
}

pub fn heading(fusing: &Fusing, stage: Stage, is_asking: bool, is_narrow: bool) -> String {
    let (record, write) = (&fusing.record, if is_narrow { short } else { whole });
    match stage {
        Stage::Row => t!("coins-heading-peaks"),
        Stage::Fuse(_) if is_asking => t!("coins-heading-fuse"),
        Stage::Fuse(done) => {
            let fuse = &record.fuses[done];
            format!("{} = {}", calculation(fuse, write), write(fuse.result.value))
        }
        Stage::Valley | Stage::Pick(_) => t!("coins-heading-valley"),
        _ if is_asking => t!("coins-heading-total"),
        _ => {
            let (sum, lead) = (write(fusing.sum()), operand(record.lead, write));
            format!("({sum} + {lead}) / 2 = {}", write(record.total))
        }
    }
}

/// The positions that a piece stands for, in short.
pub fn span(run: Run) -> String {
    match positions(run) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    }
}

/// The heading and the pieces that are `left`, for a screen reader.
pub fn state(heading: &str, left: &[i64]) -> String {
    t!("coins-pieces-reading", heading, count = left.len(), values = listed_values(left))
}

/// For a worksheet's key: the fusings, and the row that they leave.
pub fn working(fusing: &Fusing) -> Vec<String> {
    let Shortcut { fuses, pieces, .. } = &fusing.record;
    let write =
        |fuse: &Fuse| format!("{} = {}", calculation(fuse, whole), whole(fuse.result.value));
    let sums = Vec::from_iter(fuses.iter().map(write)).join("; ");
    let values = Vec::from_iter(pieces.iter().map(|piece| whole(piece.value))).join("; ");
    vec![t!("coins-key-fusings", count = fuses.len(), sums), t!("coins-key-pieces", values)]
}

/// `3 − 9 + 7`
fn calculation(fuse: &Fuse, write: fn(i64) -> String) -> String {
    let [x, y, z] = fuse.parts.map(|part| part.value);
    format!("{} − {} + {}", write(x), operand(y, write), operand(z, write))
}

/// A number as it follows a sign.
fn operand(value: i64, write: fn(i64) -> String) -> String {
    if value < 0 { format!("({})", write(value)) } else { write(value) }
}
