//! Typed text, less what its writer did not mean as part of it.

use perfect_play_text::measure::is_ideograph;
use perfect_play_text::{Error, quote, refusal};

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
    text.trim_matches(is_wrapping)
}

fn is_wrapping(letter: char) -> bool {
    " []{}()<>\"'`“”‘’„«»「」【】".contains(letter)
}

/// Drops the mark that ended the sentence around a text. Several dots stay: they say that
/// something is left out.
pub(crate) fn without_full_stop(text: &str) -> &str {
    const MARKS: [char; 6] = ['.', '!', '?', ',', ';', '。'];
    let bare = text.trim_end_matches(is_wrapping).strip_suffix(MARKS);
    bare.filter(|bare| !bare.ends_with(MARKS)).unwrap_or(text)
}

/// An answer to a question, without a full stop, brackets or quotes.
pub fn answer(text: &str) -> &str {
    unwrapped(without_full_stop(text))
}

/// `text` with spaces around each Chinese character, so that it splits into words as others do.
pub(crate) fn spaced(text: &str) -> String {
    let apart = |letter| if is_ideograph(letter) { format!(" {letter} ") } else { letter.into() };
    text.chars().map(apart).collect()
}

/// The place of `text` among `names`, whatever its letter case.
pub fn choice(text: &str, names: &[&str], what: &str) -> Result<usize, Error> {
    let wanted = unwrapped(text).to_lowercase();
    let place = names.iter().position(|name| name.to_lowercase() == wanted);
    place.ok_or_else(|| {
        refusal!("typed-not-a-choice", what, text = quote(text), choices = names.join(", "))
    })
}
