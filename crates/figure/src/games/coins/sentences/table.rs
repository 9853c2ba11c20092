//! The table, its cells, and the questions about them.

use super::{Cell, Count, Positions, Whole, names, verdict};
use crate::games::coins::position::Coins;
use crate::games::coins::puzzle::Puzzle;
use crate::games::coins::questions::cell_id;
use crate::{Sentence, quote, say};
use perfect_play_solver::coins::{End, Run};

pub const TABLE_PLAN: &str =
    "How much can the player to move be sure of? Start with the shortest runs.";
pub const TABLE_TASK: &str = "Fill in each cell with the most that the player to move can be sure of from its run of coins. Who wins, and which coin should be taken first?";
pub const TABLE_CHAPTERS: [&str; 3] = ["One or two coins", "Longer runs", "The perfect game"];
pub const MEANING: &str = "Each cell stands for a run of coins, from position s to position e. It holds the most that the player to move can be sure of from that run.";
pub const TABLE_CODE: [&str; 7] = [
    "for each run s..e, shortest first:",
    " if it has one or two coins:",
    "  f[s,e] = max(v[s], v[e])",
    " else:",
    "  left = v[s] + min(f[s+2,e], f[s+1,e-1])",
    "  right = v[e] + min(f[s+1,e-1], f[s,e-2])",
    "  f[s,e] = max(left, right)",
];
pub const PLUS_MIN: &str = "+ min(";
pub const LEGENDS: [&str; 3] = ["Value:", "First’s lead:", "Best end:"];
pub const BEST_ENDS: [&str; 3] = ["left", "either", "right"];
pub const MAP: &str = "The table. Arrow keys move from cell to cell; plus, minus and Enter zoom.";
pub const CAPTION: &str =
    "f(s, e): the most that the player to move can be sure of from positions s to e";
pub const CORNERS: [&str; 2] = ["First position", "Length"];
pub const EMPTY_CELL: &str = "empty";

pub fn cell_name(run: Run) -> String {
    Cell(run).to_string()
}

pub fn cell_heading(run: Option<Run>) -> String {
    format!("{}: the most you can be sure of", run.map_or("f(s, e)".to_owned(), cell_name))
}

pub fn cell_label(run: Run, value: i64) -> String {
    format!("The cell of {}: {}", Positions(run), Whole(value))
}

pub fn row_name(number: usize, is_grid: bool) -> String {
    match number {
        _ if is_grid => format!("s = {number}"),
        1 => "1 coin".to_owned(),
        _ => format!("{number} coins"),
    }
}

pub fn column_name(number: usize) -> String {
    format!("e = {number}")
}

pub fn table_state(whole: Run, focus: Option<Run>) -> String {
    let (cells, in_play) = (Count(whole.cell_count()), focus.map_or("none".to_owned(), cell_name));
    format!(" Cells in the table: {cells}. In play: {in_play}.")
}

pub fn sum(coin: i64, replies: Option<[Option<i64>; 2]>, write: fn(i64) -> String) -> String {
    let Some([a, b]) = replies else { return write(coin) };
    let known = |value: Option<i64>| value.map_or_else(|| "?".to_owned(), write);
    let (a, b) = (known(a), known(b));
    // A comma would be lost among marks of thousands.
    let between = if a.contains(',') || b.contains(',') { ";" } else { "," };
    format!("{} + min({a}{between} {b})", write(coin))
}

pub fn cell_named(run: Run) -> Sentence {
    say!("This is the cell of {}.", Positions(run))
}

/// What both ends of a run make sure of.
pub(super) fn both_ends(puzzle: &Puzzle, run: Run) -> Sentence {
    let (left, right) =
        (puzzle.table().choice(run, End::Left), puzzle.table().choice(run, End::Right));
    let (place, first, last) = (Positions(run), Whole(left.coin), Whole(right.coin));
    // Equal coins are told apart by their sides.
    let (one, other) = if first == last { ("left ", "right ") } else { ("", "") };
    match run.len {
        1 => say!("With only {place} left, the player to move takes the {first}."),
        2 => {
            say!(
                "With {place} left, the player to move gets one coin: the {one}{first} or the {other}{last}."
            )
        }
        _ => say!(
            "With {place} left, taking the {one}{first} makes sure of {} and taking the {other}{last} makes sure of {}.",
            Whole(left.total),
            Whole(right.total)
        ),
    }
}

pub fn cell_explained(puzzle: &Puzzle, run: Run) -> Sentence {
    both_ends(puzzle, run).then(say!("So {} is *{}*.", Cell(run), Whole(puzzle.value(run))))
}

pub fn cell_filled(coins: &Coins, run: Run) -> Sentence {
    let value = Whole(coins.puzzle.value(run));
    if run == coins.run() && run.len > 2 {
        let mover = names(coins).0;
        return say!("The last cell is the whole row: {mover} can be sure of *{value}* from it.")
            .then(verdict(coins));
    }
    both_ends(&coins.puzzle, run).then(match coins.puzzle.table().best_ends(run).len() {
        1 if run.len > 1 => say!("The better of the two, *{value}*, goes into the table."),
        _ => say!("So *{value}* goes into the table."),
    })
}

pub fn ask_sources(run: Run) -> Sentence {
    say!(
        "Next is the cell of {}. *Which cells does this one read?* Pick them, or type them by position: this one would be {}.",
        Positions(run),
        cell_id(run)
    )
}

pub fn ask_value(run: Run) -> Sentence {
    say!("This is the cell of {}. *What goes in it?* Pick or type the number.", Positions(run))
}

pub fn not_cells(text: &str) -> Sentence {
    Sentence::literal(&format!(
        "{} names no cell. Type its first and its last position, with a dash between.",
        quote(text)
    ))
}

pub fn not_a_source(run: Run, cell: Run) -> Sentence {
    let (name, place) = (Cell(cell), Positions(run));
    if run.contains(cell) {
        say!(
            "Not {name}. By your next turn each player has taken one coin, so the run is two coins shorter."
        )
    } else {
        say!("Not {name}: it has a coin from outside {place}.")
    }
}

pub fn more_sources(found: usize) -> Sentence {
    say!("Right: that is {found} of 3. What else can be left after one move each?")
}

/// `guess` is the answer's place among each end's total and then each end's best hope.
pub fn not_the_value(run: Run, given: i64, guess: Option<usize>) -> Sentence {
    let given = Whole(given);
    match guess {
        _ if run.len <= 2 => {
            say!("Not {given}. The player to move gets just one coin here, the best there is.")
        }
        Some(0 | 1) => say!("One end makes sure of {given}, but the other does better."),
        Some(_) => say!(
            "You get {given} only if the opponent helps. They will leave you the smaller of the two cells."
        ),
        None => say!(
            "Not {given}. Add each end coin to the smaller of its two cells, and keep the larger sum."
        ),
    }
}
