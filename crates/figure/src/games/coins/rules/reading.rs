//! Moves, cells and answers as text.

use crate::{Error, numbering, typed};
use perfect_play_solver::coins::{End, Run};
use perfect_play_text::{quote, refusal, t};

/// Each end as a move.
const MOVES: [&str; 2] = ["L", "R"];
/// The same moves, spelt out.
pub const END_NAMES: [&str; 2] = ["left", "right"];

/// A move in canonical form.
pub fn move_id(end: End) -> String {
    MOVES[end as usize].to_owned()
}

/// A move as a figure string holds it.
pub fn read_end(text: &str) -> Result<End, Error> {
    let found = MOVES.iter().chain(&END_NAMES).position(|name| name.eq_ignore_ascii_case(text));
    let refusal = || refusal!("coins-not-a-move", text = quote(text));
    found.map(|index| End::BOTH[index % 2]).ok_or_else(refusal)
}

/// The ends that an answer can mean, where the end coins are worth `values`: `R`, `Left.`, `2`,
/// `take the 2 on the right` or `either`.
pub fn read_ends(text: &str, values: [i64; 2]) -> Result<Vec<End>, Error> {
    let lower = typed::spaced(text).to_lowercase();
    // The French "l’" is not the move L.
    let is_between = |letter: char| !letter.is_alphabetic() && !"'’".contains(letter);
    let words: Vec<&str> = lower.split(is_between).map(typed::unwrapped).collect();
    let has_any = |list: String| list.to_lowercase().split(' ').any(|word| words.contains(&word));
    let is_named = |end: End| {
        let own_words = [t!("coins-typed-left"), t!("coins-typed-right")];
        words.iter().any(|word| read_end(word) == Ok(end))
            || has_any(own_words[end as usize].clone())
    };
    let mut ends: Vec<End> = End::BOTH.into_iter().filter(|&end| is_named(end)).collect();
    let has_number = text.contains(|letter: char| letter.is_ascii_digit());
    if ends.is_empty() && (has_number || has_any(t!("coins-typed-either"))) {
        ends = End::BOTH.to_vec();
    }
    if has_number {
        let value = read_number(text).ok();
        ends.retain(|&end| Some(values[end as usize]) == value);
    }
    if ends.is_empty() {
        let [left, right] = values;
        return Err(refusal!("coins-not-an-end", text = quote(text), left, right));
    }
    Ok(ends)
}

/// The whole number in an answer: `24`, `It is 24.`, `f(2, 6) = 24` or `1,024`.
pub fn read_number(text: &str) -> Result<i64, Error> {
    let result = text.rsplit('=').next().unwrap_or_default();
    let is_other = |letter: char| !letter.is_ascii_digit();
    let digits_on = result.trim_start_matches(is_other);
    // A sign belongs to the number, and so does a point, which makes it no whole number.
    let before = result[..result.len() - digits_on.len()].trim_end_matches(['-', '.', ',']);
    let number = result[before.len()..].trim_end_matches(is_other);
    // The figure marks thousands, so an answer may. Any other comma or space is refused.
    let groups: Vec<&str> = number.split([',', ' ']).collect();
    let head = groups[0].trim_start_matches('-');
    let is_grouped = head.len() <= 3
        && !head.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let digits = if is_grouped { groups.concat() } else { number.to_owned() };
    let whole = digits.split_once('.').filter(|(_, fraction)| ["0", "00"].contains(fraction));
    let digits = whole.map_or(digits.as_str(), |(whole, _)| whole);
    digits.parse().map_err(|_| refusal!("coins-not-a-number", text = quote(text)))
}

/// A cell as a target's id: its first and last position.
pub fn cell_id(run: Run) -> String {
    format!("{}-{}", numbering::shown(run.start), numbering::shown(run.last()))
}

/// The first cell in `text`.
pub fn read_cell(text: &str) -> Option<Run> {
    read_cells(text)?.first().copied()
}

/// The cells in `3-5, 4-6` or `f(3,5) f(4,6)`: its numbers, two by two.
pub fn read_cells(text: &str) -> Option<Vec<Run>> {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|n| !n.is_empty());
    let mut positions = numbers.map(|number| number.parse::<u16>().ok().map(usize::from));
    let mut runs = Vec::new();
    while let Some(first) = positions.next() {
        let start = first?.checked_sub(numbering::first())?;
        let len = positions.next()??.checked_sub(first?)? + 1;
        runs.push(Run::new(start, len));
    }
    (!runs.is_empty()).then_some(runs)
}
