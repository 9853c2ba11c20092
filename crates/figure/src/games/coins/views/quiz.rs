//! How answers to the views' questions are judged.

use crate::games::coins::rules::{Puzzle, cell_id, read_cells, read_ends, read_number};
use crate::games::coins::steps::guesses;
use crate::games::coins::words::quiz as words;
use crate::{Reply, Sentence, ViewState};
use perfect_play_solver::coins::{End, Run};

/// Judges cells named as those that `run` reads. Right ones are kept until all three are found.
pub fn check_sources(run: Run, answer: &str, state: &mut ViewState) -> Reply {
    let Some(cells) = read_cells(answer) else { return Reply::Wrong(words::not_cells(answer)) };
    for cell in cells {
        if !run.contains(cell) || cell.len + 2 != run.len {
            return Reply::Wrong(words::not_a_source(run, cell));
        }
        if !state.picked.contains(&cell_id(cell)) {
            state.picked.push(cell_id(cell));
        }
    }
    match state.picked.len() {
        found @ 0..3 => Reply::Partly(words::more_sources(found)),
        _ => Reply::Right,
    }
}

/// Judges a number. `why_not` gives the reason against a wrong one.
pub fn check_number(answer: &str, right: i64, why_not: impl Fn(i64) -> Sentence) -> Reply {
    match read_number(answer) {
        Ok(given) if given == right => Reply::Right,
        Ok(given) => Reply::Wrong(why_not(given)),
        Err(error) => error.into(),
    }
}

/// Judges a number given as `f` of `run`.
pub fn check_value(puzzle: &Puzzle, run: Run, answer: &str) -> Reply {
    check_number(answer, puzzle.value(run), |given| {
        let guess = guesses(puzzle, run).iter().position(|&guess| guess == given);
        words::not_the_value(run, given, guess)
    })
}

/// Judges a choice between end coins worth `values`. `objection` gives the reason against an end,
/// unless it is a best one.
pub fn check_end(
    answer: &str,
    values: [i64; 2],
    objection: impl Fn(End) -> Option<Sentence>,
) -> Reply {
    let ends = match read_ends(answer, values) {
        Ok(ends) => ends,
        Err(error) => return error.into(),
    };
    match ends.iter().find_map(|&end| objection(end)) {
        None => Reply::Right,
        Some(_) if ends.len() > 1 => Reply::Wrong(words::not_either()),
        Some(reason) => Reply::Wrong(reason),
    }
}
