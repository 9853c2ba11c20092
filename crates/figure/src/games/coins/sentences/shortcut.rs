//! The linear-time method.

use super::game::SIDES;
use super::{Count, Whole, names, values};
use crate::games::coins::shortcut::{Linear, Stage};
use crate::number::{lead, short, whole};
use crate::{Sentence, player_name, say};
use perfect_play_solver::coins::Fuse;

pub const SHORTCUT_PLAN: &str = "One pass along the row is enough to solve it, with no table.";
pub const SHORTCUT_TASK: &str = "Fuse peaks until none is left, and then let both players take the larger end. What is the lead, and what total does it give?";
pub const SHORTCUT_CHAPTERS: [&str; 3] = ["Peaks fuse", "Greedy is perfect", "Four methods"];
pub const FUSING_RULE: &str = "A peak is a coin y that is no smaller than its neighbours x and z. Whoever takes x or z opens y to the opponent, and then gets the third coin. So for the lead, the three count as one coin: x − y + z.";

/// A number as it follows a sign.
fn operand(value: i64, write: fn(i64) -> String) -> String {
    if value < 0 { format!("({})", write(value)) } else { write(value) }
}

fn fusing(fuse: &Fuse, write: fn(i64) -> String) -> String {
    let [x, y, z] = fuse.parts.map(|part| part.value);
    format!("{} − {} + {}", write(x), operand(y, write), operand(z, write))
}

pub fn shortcut_heading(linear: &Linear, stage: Stage, is_asking: bool, is_narrow: bool) -> String {
    let (record, write) = (&linear.record, if is_narrow { short } else { whole });
    match stage {
        Stage::Row => "Look for peaks".to_owned(),
        Stage::Fuse(_) if is_asking => "Three coins become one".to_owned(),
        Stage::Fuse(done) => {
            let fuse = &record.fuses[done];
            format!("{} = {}", fusing(fuse, write), write(fuse.result.value))
        }
        Stage::Valley | Stage::Pick(_) => "No peak is left".to_owned(),
        _ if is_asking => "From the lead to the total".to_owned(),
        _ => format!(
            "({} + {}) / 2 = {}",
            write(linear.sum()),
            operand(record.lead, write),
            write(record.total)
        ),
    }
}

pub fn pieces(heading: &str, left: &[i64]) -> String {
    let row = if left.is_empty() { "empty".to_owned() } else { values(left) };
    format!("{heading}. The row is now: {row}.")
}

pub fn fuse(fuse: &Fuse) -> Sentence {
    say!(
        "The {} is a peak: whoever takes a neighbour gives it away, and gets the other neighbour. So the three count as one coin, {} = *{}*.",
        Whole(fuse.parts[1].value),
        fusing(fuse, whole),
        Whole(fuse.result.value)
    )
}

pub fn valley(pieces: usize) -> Sentence {
    match pieces {
        1 => say!("Only *one coin* is left, so there is nothing more to fuse or to choose."),
        _ => say!(
            "These {} coins have no peak: they can only fall and then rise. The largest is always at an end, so *greedy play is perfect*.",
            Count(pieces)
        ),
    }
}

pub fn pick(linear: &Linear, done: usize) -> Sentence {
    let (pick, coins) = (&linear.record.picks[done], &linear.coins);
    let (taker, opener) = (player_name(coins.player_after(done)), names(coins).0);
    let (coin, side) = (Whole(pick.piece.value), SIDES[pick.end as usize]);
    let taking = if done + 1 == linear.record.picks.len() {
        say!("{taker} takes the last coin, the {coin}.")
    } else {
        say!("{taker} takes the {coin} on the {side}, since no coin is larger.")
    };
    taking.then(say!("{opener}’s lead on these coins is now *{}*.", lead(pick.lead)))
}

pub fn total(linear: &Linear) -> Sentence {
    let (coins, record) = (&linear.coins, &linear.record);
    say!(
        "The lead is *{}*, and the full table gives {} too. The real coins add up to {}, so {} gets half of sum plus lead: *{}*.",
        lead(record.lead),
        lead(coins.puzzle.table().lead(coins.run())),
        Whole(linear.sum()),
        names(coins).0,
        Whole(record.total)
    )
}

pub fn ask_fuse(fuse: &Fuse) -> Sentence {
    let [x, y, z] = fuse.parts.map(|part| Whole(part.value));
    say!(
        "The {y} is a peak between the {x} and the {z}. *What one coin do the three become?* Pick or type it."
    )
}

pub fn ask_total(linear: &Linear) -> Sentence {
    let (sum, ahead) = (Whole(linear.sum()), lead(linear.record.lead));
    let mover = player_name(linear.coins.now.mover());
    say!(
        "The real coins add up to {sum}, and {mover}’s lead on them is {ahead}. *How much of them does {mover} get?* Pick or type it."
    )
}

pub fn not_fused(given: i64) -> Sentence {
    say!(
        "Not {}. One player gets both neighbours and the other the peak, so add the neighbours and subtract the peak.",
        Whole(given)
    )
}

pub fn not_greedy(given: i64) -> Sentence {
    say!(
        "The {} is the smaller end. With no peak left, the larger end is always best.",
        Whole(given)
    )
}

pub fn not_the_total(given: i64) -> Sentence {
    say!(
        "Not {}. The two totals add up to the sum and differ by the lead, so add those and halve.",
        Whole(given)
    )
}
