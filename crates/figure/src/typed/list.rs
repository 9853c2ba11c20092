//! Typed lists, and lists pasted from a program or a book.

use super::number::{ambiguous, has_thousands, is_digits, is_group, is_whole};
use super::text::unwrapped;
use perfect_play_text::{Error, Language, quote, refusal, t};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// Splits a list on white space, `,` or `;`. One trailing separator is fine.
pub fn list(text: &str) -> Result<Vec<&str>, Error> {
    Ok(split(unwrapped(text), &[',', ';'])?.into_iter().map(unwrapped).collect())
}

/// Splits a list of whole numbers. It may have a label, brackets, a wrapper around each number
/// and an "and" before the last. What could also be read in another way is refused.
pub fn numbers(text: &str) -> Result<Vec<&str>, Error> {
    let list = without_frame(text)?;
    let mut items = split(list, separators(list, text.contains(['"', '\'']))?)?;
    if let [_, .., word, _] = items[..]
        && is_and(word)
    {
        items.remove(items.len() - 2);
    }
    let items = without_wrappers(&items, text)?;
    // No number starts with a 0, but a group of thousands and a fraction may.
    let is_tail = |item: &str| item == "00" || (is_group(item) && item.starts_with('0'));
    match items.windows(2).find(|pair| is_tail(pair[1])) {
        Some(pair) if list.contains(&pair.join(",")) => Err(ambiguous(&pair.join(","))),
        Some(pair) if pair[1] != "00" => Err(ambiguous(&pair.join(" "))),
        _ => Ok(items),
    }
}

/// Like [`numbers`], for those that are never negative, so that dashes can separate them: `3-4-5`.
pub fn counts(text: &str) -> Result<Vec<&str>, Error> {
    let list = unwrapped(without_frame(text)?);
    let items: Vec<&str> = list.split('-').map(str::trim_ascii).collect();
    if items.len() < 2 || items.iter().any(|item| item.is_empty() || !is_digits(item)) {
        return numbers(text);
    }
    let size = |item: &str| item.parse().unwrap_or(u64::MAX);
    match items[..] {
        [from, to] if size(from).saturating_add(1) < size(to) => {
            Err(refusal!("typed-range", text = quote(list)))
        }
        _ => Ok(items),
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

/// The items, each with any brackets that touch it.
fn split<'a>(text: &'a str, separators: &[char]) -> Result<Vec<&'a str>, Error> {
    let text = text.trim_ascii();
    let text = text.strip_suffix([',', ';']).unwrap_or(text);
    if unwrapped(text).is_empty() {
        return Err(refusal!("typed-empty-list"));
    }
    let mut items: Vec<&str> = Vec::new();
    for part in text.split(separators) {
        let before = items.len();
        items.extend(part.split(' ').filter(|item| !unwrapped(item).is_empty()));
        if items.len() == before {
            return Err(match items.last() {
                Some(last) => refusal!("typed-empty-item", after = quote(unwrapped(last))),
                None => refusal!("typed-empty-first-item", text = quote(text)),
            });
        }
    }
    Ok(items)
}

/// What separates the numbers of `list`, besides spaces.
fn separators(list: &str, is_quoted: bool) -> Result<&'static [char], Error> {
    let words = list.split([' ', ';']).map(|word| unwrapped(word.trim_matches(',')));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // Where commas are the only separator, as in every link, `2,500` is two numbers.
    if words.len() < 2 && !is_quoted {
        return Ok(&[',', ';']);
    }
    if let Some(word) = words.iter().find(|word| has_thousands(word, ',')) {
        return Err(ambiguous(word));
    }
    if words.iter().all(|word| word.ends_with(",00") && is_whole(word)) {
        return Ok(&[';']);
    }
    let may_be_decimal = |word: &&str| {
        word.split_once(',').is_some_and(|(whole, fraction)| is_whole(whole) && is_digits(fraction))
    };
    match words.first().filter(|_| words.len() > 1 && words.iter().all(may_be_decimal)) {
        Some(word) => Err(refusal!("typed-decimal-comma", text = quote(word))),
        None => Ok(&[',', ';']),
    }
}

/// The list in `nums = array([8, 15], dtype=int)`. What stands before the first number is a label
/// if it ends in `=`, `:` or a bracket, and what follows the last goes if it starts with a bracket.
fn without_frame(text: &str) -> Result<&str, Error> {
    let text = text.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')).unwrap_or(text);
    // In `int row[4] = …`, the 4 is part of the label.
    let is_declaration = |label: &str| {
        label.starts_with(char::is_alphabetic)
            && label.trim_end().ends_with(']')
            && !label.contains(',')
    };
    let text = text
        .split_once('=')
        .filter(|(label, _)| is_declaration(label))
        .map_or(text, |(_, rest)| rest);
    let mut words = words_with_places(text).filter(|(_, word)| is_numeral(word));
    let Some(first) = words.next() else { return Ok(text) };
    let (count, last) = words.fold((1, first), |(count, _), word| (count + 1, word));

    let head = text[..first.0].trim_end_matches(['-', '+']).trim_end_matches([' ', '"', '\'']);
    let is_label = head.ends_with(|last| OPENING.contains(&last) || last == '=' || last == ':');
    let start = if is_label && !head.contains([',', ';']) { head.len() } else { 0 };
    let after_last = last.0 + last.1.len();
    let tail = text[after_last..].trim_start_matches([' ', '"', '\'', ',', ';', '\\']);
    let is_one_bracket = !text[start..after_last].contains(CLOSING);
    let is_end =
        tail.starts_with(CLOSING) && (is_one_bracket || !tail.contains(char::is_alphanumeric));

    // `range(1, 9)` is not the numbers 1 and 9. R's `c(1, 9)` is.
    let called = head
        .strip_suffix('(')
        .and_then(|head| head.rsplit(|letter: char| !letter.is_alphanumeric()).next());
    if is_one_bracket
        && count <= 3
        && called.is_some_and(|name| name.len() > 1)
        && !head.starts_with('[')
    {
        return Err(refusal!("typed-call", text = quote(text)));
    }
    // Where each number has its own brackets, the first and the last keep theirs.
    let start = start - usize::from(!is_one_bracket && start > 0 && head.ends_with(OPENING));
    let end = match (is_end, is_one_bracket) {
        (true, true) => after_last,
        (true, false) => text.len() - tail.len() + 1,
        (false, _) => text.len(),
    };
    Ok(&text[start..end])
}

/// Whether a word's first letter or digit is a digit, unlike that of `int64`.
fn is_numeral(word: &str) -> bool {
    word.chars().find(|letter| letter.is_alphanumeric()).is_some_and(char::is_numeric)
}

/// Each run of letters, digits and points, with where it starts.
fn words_with_places(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_between = |letter: char| !letter.is_alphanumeric() && letter != '.' && letter != '_';
    text.split_inclusive(is_between).scan(0, move |next, piece| {
        let start = std::mem::replace(next, *next + piece.len());
        Some((start, piece.trim_end_matches(is_between)))
    })
}

/// The numbers of `np.int64(8), np.int64(15)`. Either each has its brackets or none has: otherwise
/// they set some numbers apart, as R does with the `[1]` before a list.
fn without_wrappers<'a>(items: &[&'a str], text: &str) -> Result<Vec<&'a str>, Error> {
    // In `8(15)` the 8 is no wrapper's name.
    let is_wrapped = |item: &&str| {
        item.split_once(OPENING).is_some_and(|(name, _)| !is_numeral(name))
            && item.ends_with(CLOSING)
    };
    if items.iter().all(is_wrapped) {
        let inside =
            |item: &&'a str| unwrapped(item.split_once(OPENING).map_or(item, |(_, inside)| inside));
        return Ok(items.iter().map(inside).collect());
    }
    if items[..items.len() - 1].iter().any(|item| item.contains(CLOSING))
        || items[1..].iter().any(|item| item.contains(OPENING))
    {
        return Err(refusal!("typed-several-lists", text = quote(text)));
    }
    Ok(items.iter().copied().map(unwrapped).collect())
}

/// English counts in every language, since a link is read in all of them.
fn is_and(word: &str) -> bool {
    let is_and_in = |language: Language| {
        let _language = language.enter();
        word.to_lowercase() == t!("typed-and")
    };
    word == "&"
        || (!is_whole(word) && [Language::ENGLISH, Language::current()].into_iter().any(is_and_in))
}
