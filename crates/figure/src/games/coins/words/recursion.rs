//! The call tree and the memo.

use super::common::{cell_name, positions};
use super::game;
use super::table::{Code, both_ends, sure_of};
use crate::games::coins::steps::{Moment, Tally};
use crate::{Sentence, number};
use perfect_play_solver::coins::{Node, NodeKind, Run};
use perfect_play_text::{sentence, t};

pub fn opening(is_memo: bool) -> Sentence {
    game::rules().then(if is_memo {
        sentence!("coins-memo-plan")
    } else {
        sentence!("coins-tree-plan")
    })
}

/// What happens at the node `index`.
pub fn call(moment: &Moment, index: usize, is_memo: bool) -> Sentence {
    let (coins, node) = (moment.coins, &moment.trace.nodes[index]);
    let (cell, value) = (cell_name(node.run), node.value);
    match node.kind {
        NodeKind::Min => {
            let ([left, right], coin) = (moment.replies(index), moment.answered_coin(node));
            let mover = coins.now.mover();
            sentence!("coins-reply", coin, mover, other = mover.other(), left, right, value)
        }
        NodeKind::Max if moment.has_returned(node) => {
            both_ends(&coins.puzzle, node.run).then(if is_memo {
                sentence!("coins-returns-to-memo", cell, value)
            } else {
                sentence!("coins-returns", cell, value)
            })
        }
        kind => way_here(moment, node).then(match kind {
            NodeKind::Hit => sentence!("coins-memo-hit", cell, value),
            NodeKind::Base => sentence!("coins-base-case", count = node.run.len, cell, value),
            _ if is_memo => sentence!("coins-memo-miss", cell),
            _ if node.first == index => sentence!("coins-new-call", cell),
            _ => sentence!("coins-repeated-call", cell),
        }),
    }
}

/// The two moves that lead to a call.
fn way_here(moment: &Moment, node: &Node) -> Sentence {
    let (Some(taken), Some(reply), Some(parent)) = (node.taken, node.reply, node.parent) else {
        return sentence!("coins-first-call");
    };
    let (coins, nodes) = (moment.coins, &moment.trace.nodes);
    let above = &nodes[parent];
    let caller = above.parent.filter(|_| above.kind == NodeKind::Min).unwrap_or(parent);
    let (run, mover) = (nodes[caller].run, coins.now.mover());
    let coin = coins.puzzle.coin(run.place(taken));
    let reply = coins.puzzle.coin(run.without(taken).place(reply));
    sentence!("coins-suppose", mover, coin, other = mover.other(), reply)
}

/// The answer, who wins, and what it took.
pub fn summary(moment: &Moment, is_memo: bool) -> Sentence {
    let (Tally { calls, repeats, hits }, coins) = (moment.tally(), moment.coins);
    let cells = coins.run().cell_count();
    sure_of(coins).then(game::forecast(coins)).then(if is_memo {
        sentence!("coins-memo-summary", calls, hits, cells, untouched = cells + repeats - calls)
    } else {
        sentence!("coins-tree-summary", calls, repeats)
    })
}

pub fn tally(Tally { calls, repeats, hits }: Tally, is_memo: bool) -> String {
    if is_memo {
        t!("coins-memo-tally", calls, hits)
    } else {
        t!("coins-tree-tally", calls, repeats)
    }
}

/// The tally and the call stack, for a screen reader.
pub fn state(moment: &Moment, tally: &str) -> Sentence {
    let nodes = moment.stack.iter().map(|&index| &moment.trace.nodes[index]);
    let calls: Vec<_> =
        nodes.filter(|node| node.kind != NodeKind::Min).map(|node| cell_name(node.run)).collect();
    if calls.is_empty() {
        return sentence!("coins-no-stack-reading", tally);
    }
    sentence!("coins-stack-reading", tally, calls = calls.join("; "))
}

pub fn memo_code() -> Code {
    vec![
        (0, t!("coins-memo-code-call")),
        (1, t!("coins-memo-code-base")),
        (1, t!("coins-memo-code-hit")),
        (1, t!("coins-memo-code-left")),
        (1, t!("coins-memo-code-right")),
        (1, t!("coins-memo-code-max")),
    ]
}

/// Over the stack, of which `count` earlier calls are out of view.
pub fn stack_title(count: usize) -> String {
    if count == 0 { t!("coins-stack") } else { t!("coins-stack-hidden", count) }
}

/// A coin plus the smaller of two replies, as far as they are known.
pub fn sum(coin: i64, replies: [Option<i64>; 2], write: fn(i64) -> String) -> String {
    let [one, other] = replies.map(|value| value.map_or_else(|| "?".to_owned(), write));
    if replies.iter().flatten().any(|value| value.abs() >= 1000) {
        t!("coins-long-sum", coin = write(coin), one, other)
    } else {
        t!("coins-sum", coin = write(coin), one, other)
    }
}

pub fn empty_stack() -> String {
    t!("coins-stack-empty")
}

/// Where a call that makes no others gets its value.
pub fn answered(node: &Node) -> String {
    match node.kind {
        NodeKind::Hit => t!("coins-from-memo", value = node.value),
        _ => t!("coins-from-base", value = node.value),
    }
}

pub fn level_name(level: usize) -> String {
    if level.is_multiple_of(2) { t!("coins-level-max") } else { t!("coins-level-min") }
}

pub fn folded(count: usize) -> String {
    t!("coins-folded", count)
}

/// A call with its value, if that is known: in full, and in brief.
pub fn call_labels(run: Run, value: Option<&str>) -> [String; 2] {
    let (first, last) = positions(run);
    let with =
        |value: String| t!("coins-node", first = first.to_string(), last = last.to_string(), value);
    match value {
        Some(value) => [with(format!("={value}")), format!("{first},{last}: {value}")],
        None => [with(String::new()), format!("{first},{last}")],
    }
}

pub fn reply_label(coin: &str, value: Option<&str>) -> String {
    format!("{coin} + {}", value.unwrap_or("?"))
}

pub fn calls_caption() -> String {
    t!("coins-calls-caption")
}

pub fn call_columns() -> Vec<String> {
    vec![t!("coins-column-call"), t!("coins-column-value"), t!("coins-column-calls")]
}

pub fn call_row(node: &Node, has_returned: bool) -> Vec<String> {
    let known = |value| if has_returned { number::whole(value) } else { t!("coins-not-known") };
    vec![cell_name(node.run), known(node.value), known(node.calls as i64)]
}
