//! Bytes to text, a piece at a time.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use perfect_play_text::{Error, refusal};

/// The text of a whole file in UTF-8 or UTF-16.
pub fn decoded(bytes: &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    Decoder::default().decode(bytes, true, &mut text)?;
    Ok(text)
}

/// Decodes a file, with all its white space as ASCII. What cannot be decoded becomes U+FFFD, which
/// is part of no number.
#[derive(Default)]
pub(super) struct Decoder {
    decoder: Option<encoding_rs::Decoder>,
    /// The file's first bytes, until there are enough to tell what it is.
    start: Vec<u8>,
}

impl Decoder {
    /// Appends to `text`. `is_last` says that no more bytes follow.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) -> Result<(), Error> {
        let Some(decoder) = &mut self.decoder else {
            self.start.extend_from_slice(bytes);
            if self.start.len() < 4 && !is_last {
                return Ok(());
            }
            let start = std::mem::take(&mut self.start);
            self.decoder = Some(encoding(&start)?.new_decoder());
            return self.decode(&start, is_last, text);
        };
        let mut rest = bytes;
        loop {
            let mut piece = String::with_capacity(rest.len().clamp(16, 64 * 1024));
            let (result, read, _) = decoder.decode_to_string(rest, &mut piece, is_last);
            if piece.is_ascii() {
                text.push_str(&piece);
            } else {
                text.extend(piece.chars().filter_map(with_plain_space));
            }
            if result == encoding_rs::CoderResult::InputEmpty {
                return Ok(());
            }
            rest = &rest[read..];
        }
    }
}

/// The encoding, unless a byte-order mark names another.
fn encoding(start: &[u8]) -> Result<&'static Encoding, Error> {
    match start {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(refusal!("file-workbook")),
        [_, 0, ..] => Ok(UTF_16LE),
        [0, ..] => Ok(UTF_16BE),
        _ => Ok(UTF_8),
    }
}

fn with_plain_space(letter: char) -> Option<char> {
    match letter {
        '\u{FEFF}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if !letter.is_ascii() && letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}
