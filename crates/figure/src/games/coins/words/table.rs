//! The table and its cells.

use super::common::{cell_name, positions};
use super::game;
use crate::games::coins::rules::{Coins, Coloring, Puzzle};
use crate::{Player, Sentence};
use perfect_play_solver::coins::{End, Run};
use perfect_play_text::{sentence, t};

/// The table of a longer row is seen as colours, and its opening says so.
const MOST_READABLE: usize = 60;

/// Lines of pseudo-code, each with its depth of indent.
pub type Code = Vec<(usize, String)>;

pub fn opening(coins: &Coins) -> Sentence {
    game::rules().then(match coins.run() {
        run if run.is_empty() => game::status(coins),
        run if run.len > MOST_READABLE => {
            sentence!("coins-large-table-plan", count = run.cell_count())
        }
        _ => sentence!("coins-table-plan"),
    })
}

pub fn still_filling() -> Sentence {
    sentence!("coins-still-filling")
}

pub fn cell_named(run: Run) -> Sentence {
    let (first, last) = positions(run);
    sentence!("coins-cell-named", count = run.len, first, last)
}

/// What both ends of a run guarantee.
pub(super) fn both_ends(puzzle: &Puzzle, run: Run) -> Sentence {
    let [(left, left_total), (right, right_total)] = End::BOTH
        .map(|end| puzzle.table().choice(run, end))
        .map(|choice| (choice.coin, choice.total));
    match run.len {
        1 => sentence!("coins-cell-one"),
        2 => sentence!("coins-cell-two", left, right),
        _ if left == right => {
            sentence!("coins-cell-equal-ends", coin = left, left_total, right_total)
        }
        _ => sentence!("coins-cell-ends", left, left_total, right, right_total),
    }
}

/// A cell that is pointed at.
pub fn cell_explained(puzzle: &Puzzle, run: Run) -> Sentence {
    let value = sentence!("coins-cell-is", cell = cell_name(run), value = puzzle.value(run));
    cell_named(run).then(both_ends(puzzle, run)).then(value)
}

/// A cell that a step fills. The last one says who wins, and leaves the move to the next step.
pub fn cell_filled(coins: &Coins, run: Run) -> Sentence {
    if run == coins.run() && run.len > 2 {
        return sentence!("coins-last-cell").then(sure_of(coins)).then(game::forecast(coins));
    }
    both_ends(&coins.puzzle, run)
        .then(sentence!("coins-cell-filled", value = coins.puzzle.value(run)))
}

/// `f` of all the coins that are left.
pub(super) fn sure_of(coins: &Coins) -> Sentence {
    sentence!("coins-sure-of", mover = coins.now.mover(), value = coins.puzzle.value(coins.run()))
}

/// Over the formula for a cell, or over what a cell means.
pub fn heading(cell: Option<Run>) -> String {
    let Some(run) = cell else { return t!("coins-table-heading") };
    let (first, last) = positions(run);
    t!("coins-cell-heading", count = run.len, first, last)
}

pub fn meaning() -> String {
    t!("coins-table-meaning")
}

/// What stands between a coin and its two cells, the longer form first.
pub fn plus_smaller() -> [String; 2] {
    [t!("coins-plus-smaller"), t!("coins-plus-min")]
}

pub fn code() -> Code {
    vec![
        (0, t!("coins-table-code-loop")),
        (1, t!("coins-table-code-if")),
        (2, t!("coins-table-code-base")),
        (1, t!("coins-table-code-else")),
        (2, t!("coins-table-code-left")),
        (2, t!("coins-table-code-right")),
        (2, t!("coins-table-code-max")),
    ]
}

pub fn length_name(count: usize) -> String {
    t!("coins-row-length", count)
}

pub fn start_name(position: usize) -> String {
    t!("coins-row-start", position = position.to_string())
}

pub fn end_name(position: usize) -> String {
    t!("coins-column-end", position = position.to_string())
}

pub fn legend(coloring: Coloring) -> String {
    match coloring {
        Coloring::Value => t!("coins-legend-value"),
        Coloring::Lead => t!("coins-legend-lead", player = Player::FIRST),
        Coloring::Move => t!("coins-legend-move"),
    }
}

pub fn best_ends() -> [String; 3] {
    ["left", "either", "right"].map(|side| t!("coins-legend-end", side))
}

pub fn map() -> String {
    t!("coins-map")
}

pub fn caption() -> String {
    t!("coins-table-caption")
}

/// Over the names of the rows, which go `by_length` or by first position.
pub fn corner(by_length: bool) -> String {
    if by_length { t!("coins-corner-length") } else { t!("coins-corner-start") }
}

pub fn empty_cell() -> String {
    t!("coins-empty-cell")
}

pub fn cell_label(run: Run, value: i64) -> String {
    let (first, last) = positions(run);
    t!("coins-cell-label", count = run.len, first, last, value)
}

/// The table's size and the cell in play, for a screen reader.
pub fn state(whole: Run, focus: Option<Run>) -> Sentence {
    let in_play = focus.map(|run| sentence!("coins-in-play", cell = cell_name(run)));
    sentence!("coins-table-size", count = whole.cell_count()).then(in_play.unwrap_or_default())
}
