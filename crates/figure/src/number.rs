//! Numbers as people read them. Nothing here formats a float, which would cost the page 10 kB.

/// `12345` as `12,345`.
pub fn count(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `-12345` as `−12,345`, with a true minus sign.
pub fn whole(number: i64) -> String {
    signed(number, count(number.unsigned_abs()))
}

/// A lead: like [`whole`], with `+` before a positive number.
pub fn lead(number: i64) -> String {
    if number > 0 { format!("+{}", whole(number)) } else { whole(number) }
}

/// A count in at most six characters, marked with `≈` where that rounds it: `≈12M`, `≈18e18`.
pub fn short_count(number: u64) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    let (mut unit, mut shown, mut suffix) = (1u64, number, "");
    for larger in ["k", "M", "B", "T", "e15", "e18"] {
        if shown < 1000 {
            break;
        }
        unit *= 1000;
        shown = number / unit + u64::from(number % unit >= unit / 2);
        suffix = larger;
    }
    let mark = if number.is_multiple_of(unit) { "" } else { "≈" };
    format!("{mark}{shown}{suffix}")
}

/// Like [`short_count`], with a sign.
pub fn short(number: i64) -> String {
    let size = short_count(number.unsigned_abs());
    match size.strip_prefix('≈') {
        Some(rounded) => format!("≈{}", signed(number, rounded.to_owned())),
        None => signed(number, size),
    }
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

fn signed(number: i64, size: String) -> String {
    if number < 0 { format!("−{size}") } else { size }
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
