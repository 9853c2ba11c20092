//! One typed number or length.

use super::text::unwrapped;
use perfect_play_text::{Argument, Error, quote, refusal};

/// A whole number from `least` to `most`.
pub fn whole(text: &str, least: i64, most: i64, what: &str) -> Result<i64, Error> {
    let (negative, size) = sign_and_size(text, what)?;
    let size = size.and_then(|size| i64::try_from(size).ok());
    let number = size.map(|size| if negative { -size } else { size });
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| out_of_range(text, least, most, what))
}

/// Like [`whole`], for numbers that are never negative and may need all 64 bits.
pub fn natural(text: &str, least: u64, most: u64, what: &str) -> Result<u64, Error> {
    let (negative, size) = sign_and_size(text, what)?;
    size.filter(|&size| (size == 0 || !negative) && (least..=most).contains(&size))
        .ok_or_else(|| out_of_range(text, least, most, what))
}

/// A distance in km, with or without the unit, as whole metres. A comma is a decimal point.
/// A distance too large for 64 bits saturates, to be refused by the caller's own limit.
pub fn metres(text: &str, what: &str) -> Result<u64, Error> {
    let number = without_km(unwrapped(text));
    if has_thousands(number, ',') {
        return Err(refusal!("typed-length-thousands", text = quote(number)));
    }
    let (km, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if number.is_empty() {
        return Err(refusal!("typed-no-length", what));
    }
    if km.len() + fraction.len() == 0 || !is_digits(km) || !is_digits(fraction) {
        return Err(refusal!("typed-not-a-length", what, text = quote(text)));
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > 3 {
        return Err(refusal!("typed-too-fine", what, text = quote(text)));
    }
    let digits = format!("{km}{fraction}{}", &"000"[fraction.len()..]);
    Ok(value_of(&digits).unwrap_or(u64::MAX))
}

/// Drops a trailing `km`.
pub fn without_km(text: &str) -> &str {
    match text.split_at_checked(text.len().saturating_sub(2)) {
        Some((number, unit)) if unit.eq_ignore_ascii_case("km") => number.trim_ascii_end(),
        _ => text,
    }
}

/// Whether `text` is a whole number, of any size.
pub(crate) fn is_whole(text: &str) -> bool {
    digits(unwrapped(text)).is_some()
}

/// The digits of a whole number, which may have a sign and a fraction of zeros.
fn digits(text: &str) -> Option<&str> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let is_whole =
        !digits.is_empty() && is_digits(digits) && fraction.bytes().all(|digit| digit == b'0');
    is_whole.then_some(digits)
}

/// The size is `None` where it does not fit in 64 bits.
fn sign_and_size(text: &str, what: &str) -> Result<(bool, Option<u64>), Error> {
    let text = unwrapped(text);
    if text.is_empty() {
        return Err(refusal!("typed-no-number", what));
    }
    if has_thousands(text, '.') || has_thousands(text, ',') {
        return Err(ambiguous(text));
    }
    let digits =
        digits(text).ok_or_else(|| refusal!("typed-not-whole", what, text = quote(text)))?;
    Ok((text.starts_with('-'), value_of(digits)))
}

fn value_of(digits: &str) -> Option<u64> {
    digits
        .bytes()
        .try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
}

pub(super) fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_group(text: &str) -> bool {
    text.len() == 3 && is_digits(text)
}

/// Whether `word` looks like `12,345`, with `mark` for the comma.
pub(super) fn has_thousands(word: &str, mark: char) -> bool {
    let word = word.strip_prefix(['-', '+']).unwrap_or(word);
    word.split_once(mark).is_some_and(|(head, groups)| {
        let leads = (1..=3).contains(&head.len()) && is_digits(head) && !head.starts_with('0');
        leads && groups.split(mark).all(is_group)
    })
}

pub(super) fn ambiguous(text: &str) -> Error {
    refusal!("typed-thousands", text = quote(text))
}

fn out_of_range<N: Argument>(text: &str, least: N, most: N, what: &str) -> Error {
    refusal!("typed-out-of-range", what, text = quote(text), least, most)
}
