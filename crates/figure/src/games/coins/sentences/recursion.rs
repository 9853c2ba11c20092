//! The call tree, the memo, and the comparison of work.

use super::table::both_ends;
use super::{Cell, Count, Whole, cell_name, names};
use crate::games::coins::position::Coins;
use crate::games::coins::recursion::{Moment, Tally};
use crate::games::coins::tree::taken_coin;
use crate::number::{count, decimal, whole};
use crate::{Sentence, say};
use perfect_play_solver::coins::{Count as Steps, End, Node, NodeKind, Run, Trace};

pub const TREE_PLAN: &str = "The plain recursion tries each end against each reply.";
pub const MEMO_PLAN: &str =
    "This recursion starts from the whole row, and keeps each answer in a memo.";
pub const TREE_TASK: &str = "Complete the tree, and work out each node from the bottom up: the smaller value on a min level, the larger sum on a max level. How many calls are there, and how many repeat an earlier one?";
pub const MEMO_TASK: &str = "Follow the recursion down from the top cell, and fill in only the cells that it reaches. How many calls does it make, and how many does the memo answer?";
pub const WORK_TASK: &str = "Estimate the work of each method on this row. Why does the plain recursion do so much more than the others?";
pub const WORK_ANSWER: &str = "It solves the same runs again and again. The memo and the table solve each run once, and the shortcut needs no runs at all.";
pub const RECURSION_CHAPTERS: [&str; 3] = ["The left coin", "The right coin", "Four methods"];
pub const MEMO_CODE: [&str; 6] = [
    "f(s, e):",
    " if under 3 coins: return the largest",
    " if in the memo: return memo[s,e]",
    " left = v[s] + min(f(s+2,e), f(s+1,e-1))",
    " right = v[e] + min(f(s+1,e-1), f(s,e-2))",
    " return memo[s,e] = max(left, right)",
];
pub const LEVELS: [&str; 2] = ["max", "min"];
pub const EMPTY_STACK: &str = "No call yet";
pub const CALLS_CAPTION: &str = "The calls in view, level by level";
pub const CALL_COLUMNS: [&str; 3] = ["Call", "Value", "Calls that it took"];
pub const WORK_COLUMNS: [&str; 3] = ["Method", "Work", "Counted in"];
pub const SHOW_TABLE: &str = "Show the table";
/// Each method's name, what it counts, and how that grows.
pub const METHODS: [[&str; 3]; 4] = [
    ["Plain recursion", "calls", "Grows with 2ⁿ"],
    ["With a memo", "calls", "Grows with n²"],
    ["The table", "cells", "Grows with n²"],
    ["The shortcut", "steps", "Grows with n"],
];

pub fn tally(Tally { calls, repeats, hits }: Tally, is_memo: bool) -> String {
    let (name, number) = if is_memo { ("Memo hits", hits) } else { ("Repeats", repeats) };
    format!("Calls: {} · {name}: {}", Count(calls), Count(number))
}

pub fn stack_state(moment: &Moment, tally: &str) -> String {
    let mut names = Vec::new();
    for index in moment.stack() {
        let node = &moment.trace.nodes[index];
        if node.kind != NodeKind::Min {
            names.push(cell_name(node.run));
        }
    }
    let calls = if names.is_empty() { "empty".to_owned() } else { names.join("; ") };
    format!(" {tally}. The call stack, from the first call on: {calls}.")
}

/// Over the stack, of which `hidden` earlier calls are out of view.
pub fn stack_title(hidden: usize) -> String {
    if hidden == 0 { "Call stack".to_owned() } else { format!("{hidden} earlier") }
}

pub fn answered(node: &Node) -> String {
    let source = if node.kind == NodeKind::Hit { "from the memo" } else { "base case" };
    format!("{source}: {}", Whole(node.value))
}

pub fn folded(calls: usize) -> String {
    format!("{calls} calls")
}

/// A run's positions, in short.
pub fn span(run: Run) -> String {
    if run.len == 1 {
        (run.start + 1).to_string()
    } else {
        format!("{}–{}", run.start + 1, run.last() + 1)
    }
}

pub fn call_label(run: Run, value: Option<&str>, is_brief: bool) -> String {
    let [open, close] = match value {
        Some(_) if is_brief => ["", ": "],
        Some(value) if !value.starts_with('≈') => ["f(", ")="],
        _ => ["f(", ")"],
    };
    format!("{open}{},{}{close}{}", run.start + 1, run.last() + 1, value.unwrap_or_default())
}

pub fn reply_label(coin: &str, value: Option<&str>) -> String {
    format!("{coin} + {}", value.unwrap_or("?"))
}

pub fn call_row(node: &Node, has_returned: bool) -> Vec<String> {
    let known = |number| if has_returned { whole(number) } else { "not yet known".to_owned() };
    vec![cell_name(node.run), known(node.value), known(node.calls as i64)]
}

/// The two moves that lead to a call.
fn way_here(moment: &Moment, node: &Node) -> Sentence {
    let (Some(taken), Some(reply), Some(parent)) = (node.taken, node.reply, node.parent) else {
        return say!("The first call is for the whole row.");
    };
    let (coins, nodes) = (moment.coins, &moment.trace.nodes);
    let above = &nodes[parent];
    let run = above
        .parent
        .filter(|_| above.kind == NodeKind::Min)
        .map_or(above.run, |caller| nodes[caller].run);
    let first = Whole(coins.puzzle.coin(run.place(taken)));
    let second = Whole(coins.puzzle.coin(run.without(taken).place(reply)));
    let (mover, other) = names(coins);
    say!("Suppose that {mover} takes the {first} and {other} the {second}.")
}

pub fn call(moment: &Moment, index: usize, is_memo: bool) -> Sentence {
    let (coins, node) = (moment.coins, &moment.trace.nodes[index]);
    let (name, value) = (Cell(node.run), Whole(node.value));
    match node.kind {
        NodeKind::Min => {
            let ([left, right], coin) = (moment.replies(index).map(Whole), Whole(taken_coin(coins, node)));
            let (mover, other) = names(coins);
            say!("After {mover} takes the {coin}, {other}’s replies leave {mover} {left} or {right}. {other} picks the smaller, *{value}*.")
        }
        NodeKind::Max if moment.has_returned(node) => both_ends(&coins.puzzle, node.run).then(if is_memo {
            say!("So {name} returns *{value}*, and the memo keeps it.")
        } else {
            say!("So {name} returns *{value}*.")
        }),
        kind => way_here(moment, node).then(match kind {
            NodeKind::Hit => say!("That leaves {name}, which is *in the memo*: {value}, with no further call."),
            NodeKind::Base if node.run.len == 1 => say!("With one coin, {name} is a base case: *{value}*."),
            NodeKind::Base => say!("With two coins, {name} is a base case: the larger, *{value}*."),
            _ if is_memo => say!("The memo does not hold *{name}* yet, so it waits on the stack for four calls of its own."),
            _ if node.first == index => say!("Now *{name}* must try both ends against both replies."),
            _ => say!("That leaves {name} *again*. Nothing was kept, so all of its work is repeated."),
        }),
    }
}

pub fn tree_summary(moment: &Moment) -> Sentence {
    let (Tally { calls, repeats, .. }, value) = (moment.tally(), Whole(moment.trace.value()));
    let mover = names(moment.coins).0;
    say!("{mover} can be sure of *{value}* from these coins.").then(match repeats {
        0 => say!("On so short a row, one call is enough."),
        1 => say!("Of the {calls} calls, *one repeats* an earlier call: the two have one colour."),
        _ => say!(
            "Of the {} calls, *{} repeat* an earlier one. Calls for the same run have the same colour.",
            Count(calls),
            Count(repeats)
        ),
    })
}

pub fn memo_summary(moment: &Moment) -> Sentence {
    let (Tally { calls, repeats, hits }, value) = (moment.tally(), Whole(moment.trace.value()));
    let cells = moment.coins.run().cell_count();
    let [untouched, cells, calls, hits] = [cells + repeats - calls, cells, calls, hits].map(Count);
    say!(
        "The answer is *{value}* (calls: {calls}; answered by the memo: {hits}). Each call takes two coins off, so the rows in between are *never touched*: {untouched} of {cells} cells."
    )
}

pub fn ask_return(coins: &Coins, node: &Node) -> Sentence {
    if node.kind != NodeKind::Min {
        return say!("*What does {} return?* Pick or type the number.", Cell(node.run));
    }
    let (mover, other) = names(coins);
    let side = super::game::SIDES[node.taken.unwrap_or(End::Left) as usize];
    say!(
        "{mover} has taken the {side} coin, and both replies are worked out. *Which value will {other} leave?* Pick or type it."
    )
}

pub fn not_the_smaller(given: i64) -> Sentence {
    say!(
        "Not {}. The value goes to the player who has just moved, so the reply leaves the smaller one.",
        Whole(given)
    )
}

pub fn steps(steps: Steps) -> String {
    match steps {
        Steps::Exact(steps) => count(steps),
        Steps::About { leading, exponent } => {
            format!("≈{} × 10^{exponent}", decimal(leading as i64, 2))
        }
    }
}

pub fn work_heading(coins: usize) -> String {
    format!("The work on this row (n = {})", Count(coins))
}

pub fn comparison(counts: [Steps; 4]) -> Sentence {
    let [plain, memo, table, shortcut] = counts.map(steps);
    say!(
        "All four methods give the same answer. Their work: *{plain}* for the plain recursion, *{memo}* with a memo, *{table}* for the table and *{shortcut}* for the shortcut. Two more coins would quadruple the first."
    )
}

pub fn too_long(is_memo: bool, coins: usize) -> Sentence {
    let (view, most) =
        if is_memo { ("memo", Trace::MOST_MEMOISED) } else { ("call tree", Trace::MOST_PLAIN) };
    let coins = Count(coins);
    say!(
        "The {view} is shown for *up to {most} coins*, and this row has {coins}. The table shows any row."
    )
}
