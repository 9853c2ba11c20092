//! Questions, how to answer them, and what is said to a wrong answer.

use super::common::{cell_name, positions, side};
use crate::games::coins::rules::{Coins, cell_id};
use crate::{Player, Sentence, quote};
use perfect_play_solver::coins::{End, Fuse, Node, NodeKind, Run};
use perfect_play_text::sentence;

pub fn ask_sources() -> Sentence {
    sentence!("coins-ask-sources")
}

pub fn ask_value() -> Sentence {
    sentence!("coins-ask-value")
}

pub fn ask_end(mover: Player) -> Sentence {
    sentence!("coins-ask-end", mover)
}

/// What leads up to the question about a node, if anything does.
pub fn before_return(coins: &Coins, node: &Node) -> Sentence {
    match node.taken.filter(|_| node.kind == NodeKind::Min) {
        Some(end) => sentence!("coins-before-reply", mover = coins.now.mover(), side = side(end)),
        None => Sentence::default(),
    }
}

pub fn ask_return(coins: &Coins, node: &Node) -> Sentence {
    match node.kind {
        NodeKind::Min => sentence!("coins-ask-reply", other = coins.now.mover().other()),
        _ => sentence!("coins-ask-return", cell = cell_name(node.run)),
    }
}

pub fn before_fuse(fuse: &Fuse) -> Sentence {
    let [left, peak, right] = fuse.parts.map(|part| part.value);
    sentence!("coins-before-fuse", left, peak, right)
}

pub fn ask_fuse() -> Sentence {
    sentence!("coins-ask-fuse")
}

pub fn ask_total(mover: Player) -> Sentence {
    sentence!("coins-ask-total", mover)
}

pub fn how_to_name_cells(run: Run) -> Sentence {
    sentence!("coins-how-cells", example = cell_id(run))
}

pub fn how_to_give_number() -> Sentence {
    sentence!("coins-how-number")
}

pub fn how_to_name_end() -> Sentence {
    sentence!("coins-how-end")
}

pub fn not_cells(text: &str) -> Sentence {
    sentence!("coins-not-cells", text = quote(text))
}

pub fn not_a_source(run: Run, given: Run) -> Sentence {
    let (cell, (first, last)) = (cell_name(given), positions(run));
    if run.contains(given) {
        sentence!("coins-not-two-shorter", cell)
    } else {
        sentence!("coins-not-inside", cell, first, last)
    }
}

pub fn more_sources(found: usize) -> Sentence {
    sentence!("coins-more-sources", found)
}

/// `guess` is the answer's place among each end's total and then each end's best hope.
pub fn not_the_value(run: Run, given: i64, guess: Option<usize>) -> Sentence {
    match guess {
        _ if run.len <= 2 => sentence!("coins-not-base-value", given),
        Some(0 | 1) => sentence!("coins-not-better-end", given),
        Some(_) => sentence!("coins-not-sure", given),
        None => sentence!("coins-not-value", given),
    }
}

pub fn not_best(coins: &Coins, end: End) -> Sentence {
    let (total, best) = (coins.secured(end), coins.secured(end.other()));
    sentence!("coins-not-best", coin = coins.coin(end), total, best)
}

pub fn not_either() -> Sentence {
    sentence!("coins-not-either")
}

pub fn not_the_smaller(given: i64) -> Sentence {
    sentence!("coins-not-smaller", given)
}

pub fn not_fused(given: i64) -> Sentence {
    sentence!("coins-not-fused", given)
}

pub fn not_greedy(given: i64) -> Sentence {
    sentence!("coins-not-greedy", given)
}

pub fn not_the_total(given: i64) -> Sentence {
    sentence!("coins-not-total", given)
}
