//! Numbers as people read them, and as figure strings and files write them.

use crate::t;
use crate::value::signed;

/// `12345` as `12,345`, or as the language writes it.
pub fn count(number: u64) -> String {
    signed(false, number, 0)
}

/// `-12345` as `−12,345`, with a true minus sign.
pub fn whole(number: i64) -> String {
    signed(number < 0, number.unsigned_abs(), 0)
}

/// A lead: like [`whole`], with `+` before a positive number.
pub fn lead(number: i64) -> String {
    if number > 0 { format!("+{}", whole(number)) } else { whole(number) }
}

/// Metres as a number of km for people, without the unit: `2500` as `2.5`, or as `2,5`.
pub fn distance(metres: i64) -> String {
    let size = metres.unsigned_abs();
    signed(metres < 0, size / 1000, (size % 1000) as u16)
}

/// A count in at most six characters, marked with `≈` where that rounds it: `≈12M`, `≈18e18`.
pub fn short_count(number: u64) -> String {
    shortened("", number)
}

/// Like [`short_count`], with a sign.
pub fn short(number: i64) -> String {
    shortened(if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

fn shortened(sign: &str, size: u64) -> String {
    if size < 10_000 {
        return format!("{sign}{size}");
    }
    let (mut unit, mut shown) = (1u64, size);
    while shown >= 1000 {
        unit *= 1000;
        shown = size / unit + u64::from(size % unit >= unit / 2);
    }
    let mark = if size.is_multiple_of(unit) { "" } else { "≈" };
    t!("number-short", digits = format!("{mark}{sign}{shown}"), zeros = unit.ilog10())
}

/// Metres as km, without the unit, as figure strings write them: `2500` as `2.5`.
pub fn km(metres: i64) -> String {
    decimal(metres, 3)
}

/// `scaled / 10^places` in ASCII, without trailing zeros.
pub fn decimal(scaled: i64, places: u32) -> String {
    let (unit, size) = (10u64.pow(places), scaled.unsigned_abs());
    let mut text = String::with_capacity(8);
    if scaled < 0 {
        text.push('-');
    }
    // A frame writes thousands of these, and `format!` takes several times as long.
    push_digits(&mut text, size / unit);
    let (mut fraction, mut place) = (size % unit, unit / 10);
    if fraction > 0 {
        text.push('.');
    }
    while fraction > 0 {
        text.push(char::from(b'0' + (fraction / place) as u8));
        fraction %= place;
        place /= 10;
    }
    text
}

fn push_digits(text: &mut String, number: u64) {
    if number >= 10 {
        push_digits(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_thousands() {
        assert_eq!([whole(0), whole(999), whole(-1000)], ["0", "999", "−1,000"]);
        assert_eq!(count(u64::MAX), "18,446,744,073,709,551,615");
    }

    #[test]
    fn marks_what_it_rounds() {
        assert_eq!([short(9999), short(12_000), short(-12_500)], ["9999", "12k", "≈−13k"]);
        assert_eq!([short_count(999_999), short_count(u64::MAX)], ["≈1M", "≈18e18"]);
    }

    #[test]
    fn writes_km_without_trailing_zeros() {
        assert_eq!([km(5000), km(-500), km(1), km(2050)], ["5", "-0.5", "0.001", "2.05"]);
    }
}
