//! Input as people type and paste it: numbers, lists and lengths.

use crate::number::{count, whole as written};
use crate::{Error, error, quote};

/// Reads full-width forms, any dash and any white space as their plain forms, and drops what is
/// invisible. Every other function here expects text that has been through this one.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        plain.push(match letter {
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => continue,
            '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
            '‐'..='―' | '−' | '﹘' | '﹣' | 'ー' | '⸺' | '⸻' => '-',
            '、' | '､' => ',',
            '×' => 'x',
            _ if letter.is_whitespace() => ' ',
            _ => letter,
        });
    }
    plain.trim_ascii().to_owned()
}

/// Drops brackets and quotes around a text. Inside it they stay, so `2'500` is never two numbers.
pub fn unwrapped(text: &str) -> &str {
    text.trim_matches(|letter| " []{}()<>\"'`“”‘’„«»「」【】".contains(letter))
}

/// Splits a list on white space, `,` or `;`. One trailing separator is fine.
pub fn list(text: &str) -> Result<Vec<&str>, Error> {
    let text = unwrapped(text);
    let text = text.strip_suffix([',', ';']).unwrap_or(text);
    if text.is_empty() {
        return Err(error!("The list is empty. Type some numbers, such as 8 6 3."));
    }
    let mut items: Vec<&str> = Vec::new();
    for part in text.split([',', ';']) {
        let before = items.len();
        items.extend(part.split(' ').map(unwrapped).filter(|item| !item.is_empty()));
        if items.len() == before {
            return Err(match items.last() {
                Some(last) => error!("The list has an empty item after {}.", quote(last)),
                None => error!("The list {} starts with an empty item.", quote(text)),
            });
        }
    }
    Ok(items)
}

/// Splits a list of whole numbers, and refuses one in which a separator may mark thousands.
pub fn numbers(text: &str) -> Result<Vec<&str>, Error> {
    let items = list(text)?;
    let words = || {
        let words = text.split([' ', ';']).map(|word| unwrapped(word.trim_matches(',')));
        words.filter(|word| !word.is_empty())
    };
    // Where commas are the only separator, as in every link, `2,500` is two numbers.
    let other_separators = words().nth(1).is_some() || text.contains(['"', '\'']);
    if other_separators && let Some(word) = words().find(|word| has_thousands(word, ',')) {
        return Err(ambiguous(word));
    }
    for pair in items.windows(2) {
        if is_group(pair[1]) && pair[1].starts_with('0') {
            let with_comma = format!("{},{}", pair[0], pair[1]);
            let found = text.contains(&with_comma);
            return Err(ambiguous(&if found { with_comma } else { pair.join(" ") }));
        }
    }
    Ok(items)
}

/// A whole number from `least` to `most`. `what` names it in errors: "A coin's value".
pub fn whole(text: &str, least: i64, most: i64, what: &str) -> Result<i64, Error> {
    let (negative, size) = sign_and_size(text, what)?;
    let size = size.and_then(|size| i64::try_from(size).ok());
    let number = size.map(|size| if negative { -size } else { size });
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| out_of_range(text, &written(least), &written(most), what))
}

/// Like [`whole`], for numbers that are never negative and may need all 64 bits.
pub fn natural(text: &str, least: u64, most: u64, what: &str) -> Result<u64, Error> {
    let (negative, size) = sign_and_size(text, what)?;
    size.filter(|&size| (size == 0 || !negative) && (least..=most).contains(&size))
        .ok_or_else(|| out_of_range(text, &count(least), &count(most), what))
}

/// A distance in km, with or without the unit, as whole metres. A comma is a decimal point.
/// A distance too large for 64 bits saturates, to be refused by the caller's own limit.
pub fn metres(text: &str, what: &str) -> Result<u64, Error> {
    let number = without_km(unwrapped(text));
    if has_thousands(number, ',') {
        return Err(error!(
            "{} is ambiguous: its comma may mark thousands. Use a decimal point, or no separator.",
            quote(number)
        ));
    }
    let (km, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if number.is_empty() {
        return Err(error!("{what} is empty. Type a number of km, such as 5 or 2.5."));
    }
    if km.len() + fraction.len() == 0 || !is_digits(km) || !is_digits(fraction) {
        return Err(error!("{what} must be a number of km, such as 2.5, not {}.", quote(text)));
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > 3 {
        return Err(error!("{what} must be whole metres, and {} is finer.", quote(text)));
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

/// Closes the spaces inside moves, so that `0 - 1 km, 2: 3` splits into `0-1km` and `2:3`.
pub fn joined_moves(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let is_unit = word.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("km"));
        let continues = joined.ends_with(['-', ':']) || word.starts_with(['-', ':']) || is_unit;
        if !continues && !joined.is_empty() {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

/// The place of `text` among `names`, whatever its letter case. `what` names it in errors.
pub fn choice(text: &str, names: &[&str], what: &str) -> Result<usize, Error> {
    names.iter().position(|name| name.eq_ignore_ascii_case(unwrapped(text))).ok_or_else(|| {
        error!("{what} cannot be {}. Choose from: {}.", quote(text), names.join(", "))
    })
}

/// The size is `None` where it does not fit in 64 bits.
fn sign_and_size(text: &str, what: &str) -> Result<(bool, Option<u64>), Error> {
    let text = unwrapped(text);
    if text.is_empty() {
        return Err(error!("{what} is empty. Type a whole number."));
    }
    if has_thousands(text, '.') || has_thousands(text, ',') {
        return Err(ambiguous(text));
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if digits.is_empty() || !is_digits(digits) || fraction.bytes().any(|digit| digit != b'0') {
        return Err(error!("{what} must be a whole number, and {} is not.", quote(text)));
    }
    Ok((text.starts_with('-'), value_of(digits)))
}

fn value_of(digits: &str) -> Option<u64> {
    digits
        .bytes()
        .try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_group(text: &str) -> bool {
    text.len() == 3 && is_digits(text)
}

/// Whether `word` looks like `12,345`, with `mark` for the comma.
fn has_thousands(word: &str, mark: char) -> bool {
    let word = word.strip_prefix(['-', '+']).unwrap_or(word);
    word.split_once(mark).is_some_and(|(head, groups)| {
        let leads = (1..=3).contains(&head.len()) && is_digits(head) && !head.starts_with('0');
        leads && groups.split(mark).all(is_group)
    })
}

fn ambiguous(text: &str) -> Error {
    error!(
        "{} is ambiguous: it may have a thousands separator. Write each whole number without one.",
        quote(text)
    )
}

fn out_of_range(text: &str, least: &str, most: &str, what: &str) -> Error {
    error!("{what} must be from {least} to {most}, and {} is not.", quote(text))
}
