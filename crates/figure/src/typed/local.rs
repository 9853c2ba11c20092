//! Numbers as the reader's language writes them. Figure strings know only one way.

use perfect_play_text::measure::is_ideograph;
use perfect_play_text::{number, t};

use super::number::has_thousands;

/// What someone typed into the page, with each number that is written as the page would write it
/// in a form that a figure string takes: in German, `1.250` as `1250` and `2,125` as `2.125`.
pub fn delocalised(text: &str) -> String {
    // Chinese puts no spaces around the "and" of a list.
    let and = t!("typed-and");
    let text = &if and.chars().all(is_ideograph) {
        text.replace(&and, &format!(" {and} "))
    } else {
        text.into()
    };
    if !has_decimal_comma() {
        return text.to_owned();
    }
    let is_between =
        |letter: char| !letter.is_ascii_digit() && !".,-\u{A0}\u{202F}".contains(letter);
    let rewritten = |piece: &str| {
        let start = piece.find(|letter: char| letter.is_ascii_digit())?;
        let end = piece.rfind(|letter: char| letter.is_ascii_digit())? + 1;
        Some([&piece[..start], &plain_number(&piece[start..end]), &piece[end..]].concat())
    };
    text.split_inclusive(is_between).map(|piece| rewritten(piece).unwrap_or(piece.into())).collect()
}

/// A length from a figure string, with the reader's decimal mark.
pub fn localised(length: &str) -> String {
    if has_decimal_comma() { length.replace('.', ",") } else { length.to_owned() }
}

fn has_decimal_comma() -> bool {
    number::distance(500).contains(',')
}

/// `written` may be two numbers with a dash, as in a lease.
fn plain_number(written: &str) -> String {
    let digits: String = written.chars().filter(char::is_ascii_digit).collect();
    if digits.parse().is_ok_and(|value| number::count(value) == written) {
        return digits;
    }
    // With fewer decimals a comma is never taken for a mark of thousands.
    let with_point = |part: &str| match has_thousands(part, ',') && part.matches(',').count() == 1 {
        true => part.replace(',', "."),
        false => part.to_owned(),
    };
    Vec::from_iter(written.split('-').map(with_point)).join("-")
}
