//! Worksheet tasks. Each stands alone: it has the rules, whose move it is, and what each player holds.

use super::common::positions;
use super::game;
use crate::Sentence;
use crate::games::coins::rules::Coins;
use perfect_play_text::sentence;

fn situation(coins: &Coins) -> Sentence {
    let held = if coins.taken.is_empty() { Sentence::default() } else { game::holdings(coins) };
    game::rules().then(held).then(if coins.now.is_over() {
        sentence!("coins-game-over")
    } else {
        sentence!("coins-moves-next", mover = coins.now.mover())
    })
}

/// `has_table` is whether the table is on the sheet.
pub fn table_task(coins: &Coins, has_table: bool) -> Sentence {
    if coins.now.is_over() {
        return situation(coins).then(sentence!("coins-task-over"));
    }
    let filling = match (has_table, coins.puzzle.is_grid) {
        (false, _) => Sentence::default(),
        (true, false) => sentence!("coins-task-pyramid"),
        (true, true) => sentence!("coins-task-grid"),
    };
    situation(coins).then(filling).then(sentence!("coins-task-winner"))
}

/// `is_drawn` is whether the memo's table, or the tree, is on the sheet.
pub fn recursion_task(coins: &Coins, is_memo: bool, is_drawn: bool) -> Sentence {
    let (first, last) = positions(coins.run());
    let filling = match (is_memo, is_drawn) {
        (true, true) => sentence!("coins-task-memo", first, last),
        (true, false) => sentence!("coins-task-memo-no-table", first, last),
        (false, true) => sentence!("coins-task-tree"),
        (false, false) => Sentence::default(),
    };
    let counts = if is_memo {
        sentence!("coins-task-memo-counts")
    } else {
        sentence!("coins-task-tree-counts")
    };
    situation(coins).then(sentence!("coins-task-recursion")).then(filling).then(counts)
}

pub fn shortcut_task(coins: &Coins) -> Sentence {
    situation(coins).then(sentence!("coins-peak-rule")).then(sentence!("coins-task-shortcut"))
}

pub fn work_task(coins: &Coins) -> Sentence {
    let task = sentence!("coins-task-work", count = coins.run().len);
    situation(coins).then(sentence!("coins-task-recursion")).then(task)
}

pub fn work_answer() -> Sentence {
    sentence!("coins-answer-work")
}

pub fn row_left_out(coins: &Coins) -> Sentence {
    sentence!("coins-print-no-row", count = coins.run().len)
}

pub fn table_left_out(coins: &Coins) -> Sentence {
    sentence!("coins-print-no-table", count = coins.run().len)
}

pub fn tree_left_out(coins: &Coins) -> Sentence {
    sentence!("coins-print-no-tree", count = coins.run().len)
}

pub fn only_the_work(coins: &Coins) -> Sentence {
    sentence!("coins-print-only-work", count = coins.run().len)
}
