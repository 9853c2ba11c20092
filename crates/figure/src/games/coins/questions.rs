//! What the views ask before a key step, and how answers are judged.

use super::pieces::fitted;
use super::position::{Coins, read_end};
use super::puzzle::Puzzle;
use super::words;
use crate::scene::{Chip, Key, Rect, Scene, TargetKind};
use crate::{Reply, Sentence, ViewState, number, typed};
use perfect_play_solver::coins::{End, Run};

/// A cell as a target's id: its first and last position.
pub fn cell_id(run: Run) -> String {
    format!("{}-{}", run.start + 1, run.last() + 1)
}

/// The cells in `3-5, 4-6` or `f(3,5) f(4,6)`: its numbers, two by two.
pub fn read_cells(text: &str) -> Option<Vec<Run>> {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|n| !n.is_empty());
    let mut runs = Vec::new();
    while let Some(first) = numbers.next() {
        let position = |text| typed::natural(text, 1, 1 << 20, "").ok().map(|n| n as usize);
        let start = position(first)? - 1;
        let len = position(numbers.next()?)?.checked_sub(start).filter(|&len| len > 0)?;
        runs.push(Run::new(start, len));
    }
    (!runs.is_empty()).then_some(runs)
}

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
pub fn check_number(answer: &str, right: i64, why_not: &dyn Fn(i64) -> Sentence) -> Reply {
    // The figure writes thousands with commas, so an answer may.
    match typed::whole(&answer.replace(',', ""), -i64::MAX, i64::MAX, words::ANSWER) {
        Ok(given) if given == right => Reply::Right,
        Ok(given) => Reply::Wrong(why_not(given)),
        Err(error) => error.into(),
    }
}

/// Judges a number given as `f` of `run`.
pub fn check_value(puzzle: &Puzzle, run: Run, answer: &str) -> Reply {
    check_number(answer, puzzle.value(run), &|given| {
        let guesses = guesses(puzzle, run);
        words::not_the_value(run, given, guesses.iter().position(|&guess| guess == given))
    })
}

/// Judges an end named as a best move.
pub fn check_end(coins: &Coins, answer: &str) -> Reply {
    match read_end(answer) {
        Ok(end) if coins.best_ends().contains(&end) => Reply::Right,
        Ok(end) => Reply::Wrong(words::not_best(coins, end)),
        Err(error) => error.into(),
    }
}

/// Each end's total, and then what each would be if the opponent helped.
pub fn guesses(puzzle: &Puzzle, run: Run) -> [i64; 4] {
    let [left, right] = End::BOTH.map(|end| puzzle.table().choice(run, end));
    let [hope_left, hope_right] = [left, right]
        .map(|choice| choice.coin + choice.replies.map_or(0, |[a, b]| a.value.max(b.value)));
    [left.total, right.total, hope_left, hope_right]
}

/// Offers numbers to pick an answer from, smallest first.
pub fn offer_numbers(scene: &mut Scene, area: Rect, numbers: &[i64]) {
    let (mut floor, pitch) = (i64::MIN, area.width / numbers.len() as f32);
    let mut slot = Rect { width: pitch - 6.0, height: area.height.min(48.0), ..area };
    while let Some(value) = numbers.iter().copied().filter(|&value| value > floor).min() {
        let key = Key::new("guess").nth(value as u64);
        scene.chip(key, slot, &fitted(value, slot.width - 4.0), 20.0, Chip::SOURCE);
        scene.target(TargetKind::Choose, value.to_string(), slot, number::whole(value));
        (floor, slot.x) = (value, slot.x + pitch);
    }
}
