//! What a file's numbers stand for, and where they go.

use perfect_play_solver::coins::{self, Row};
use perfect_play_solver::nim;

use crate::typed;
use perfect_play_text::{Error, quote, refusal, t};

/// Receives the cases of a file as they are read.
pub trait Sink {
    /// `i64` for coins, `u64` for piles.
    type Value: Value;

    /// A case starts. The file may not keep its promise of `count` values.
    fn begin(&mut self, count: usize);
    /// The case's next value, which is within the limits.
    fn push(&mut self, value: Self::Value);
    /// The case is complete.
    fn end(&mut self);
}

/// A coin or a pile.
pub trait Value: Sized {
    /// What several of them are called in English. It picks the wording of messages.
    const PLURAL: &str;
    /// The most in one case.
    const MOST: usize;

    /// The quick way, from plain digits. None leaves the word to [`Self::from_typed`].
    fn from_digits(negative: bool, size: u64) -> Option<Self>;
    /// Reads a number as people type it, or says what is wrong with it.
    fn from_typed(text: &str) -> Result<Self, Error>;
}

impl Value for i64 {
    const PLURAL: &str = "coins";
    const MOST: usize = coins::Judge::MOST_COINS;

    #[inline]
    fn from_digits(negative: bool, size: u64) -> Option<Self> {
        let size = Self::try_from(size).ok().filter(|&size| Row::allows(size))?;
        Some(if negative { -size } else { size })
    }

    fn from_typed(text: &str) -> Result<Self, Error> {
        typed::whole(&plain_cell(text)?, -Row::LARGEST_VALUE, Row::LARGEST_VALUE, &t!("file-coin"))
    }
}

impl Value for u64 {
    const PLURAL: &str = "piles";
    const MOST: usize = nim::Judge::MOST_PILES;

    #[inline]
    fn from_digits(negative: bool, size: u64) -> Option<Self> {
        (!negative).then_some(size)
    }

    fn from_typed(text: &str) -> Result<Self, Error> {
        typed::natural(&plain_cell(text)?, 0, Self::MAX, &t!("file-pile"))
    }
}

/// Typed brackets mean nothing, but a spreadsheet's may mean a minus sign.
fn plain_cell(text: &str) -> Result<String, Error> {
    let text = typed::plain(text);
    let cell = text.trim_matches('"');
    if cell.starts_with('(') && cell.ends_with(')') {
        return Err(refusal!("file-brackets", text = quote(cell)));
    }
    if typed::unwrapped(&text).is_empty() {
        return Err(refusal!("file-no-number", text = quote(&text)));
    }
    match scientific(cell) {
        None => Ok(text),
        Some((_, false)) => Err(refusal!("file-rounded", text = quote(cell))),
        Some((written_out, true)) => Ok(written_out),
    }
}

/// Whether a cell is a whole number, in any form and of any size.
pub(super) fn is_number(cell: &str) -> bool {
    typed::is_whole(cell) || scientific(cell).is_some()
}

/// `1.50E+01` as `15.`, and whether it gave every digit. A spreadsheet rounds in this form.
fn scientific(cell: &str) -> Option<(String, bool)> {
    let (mantissa, exponent) = cell.split_once(['e', 'E'])?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let shift = usize::from(exponent.parse::<u8>().ok()?);
    let is_numeral = typed::is_whole(whole) && fraction.bytes().all(|digit| digit.is_ascii_digit());
    let (moved, rest) = is_numeral.then(|| fraction.split_at(shift.min(fraction.len())))?;
    let rest = rest.trim_end_matches('0');
    Some((format!("{whole}{moved}.{rest}"), shift <= fraction.len()))
}

/// Reads one cell, by the quick way if it is plain digits.
pub(super) fn read_cell<V: Value>(cell: &str) -> Result<V, Error> {
    let (negative, digits) = cell.strip_prefix('-').map_or((false, cell), |digits| (true, digits));
    let size = digits.parse().ok().filter(|_| !digits.starts_with('+'));
    size.and_then(|size| V::from_digits(negative, size)).map_or_else(|| V::from_typed(cell), Ok)
}
