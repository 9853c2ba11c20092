//! Bytes to text, a piece at a time.

use crate::{Error, error};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// Decodes UTF-8 or UTF-16. Byte-order marks go, all white space becomes ASCII, and what cannot be
/// decoded becomes U+FFFD, which is part of no number.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a file or of a letter, which needs more bytes to make sense.
    pending: Vec<u8>,
}

impl Decoder {
    /// Appends to `text`. `is_last` says that no more bytes follow.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) -> Result<(), Error> {
        self.pending.extend_from_slice(bytes);
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if self.pending.len() < 4 && !is_last => return Ok(()),
            None => *self.encoding.insert(recognise(&self.pending)?),
        };
        let used = match encoding {
            Encoding::Utf8 => decode_utf8(&self.pending, text),
            Encoding::Utf16 { big_endian } => decode_utf16(&self.pending, big_endian, text),
        };
        self.pending.drain(..used);
        if is_last && !self.pending.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(())
    }
}

fn recognise(start: &[u8]) -> Result<Encoding, Error> {
    match start {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            Err(error!("This is a workbook or an archive, not text. Save the sheet as CSV."))
        }
        [0x1F, 0x8B, ..] => Err(error!("This file is compressed. Unpack it first.")),
        [_, _, 0, 0, ..] | [0, 0, ..] => {
            Err(error!("This file is not text in UTF-8 or UTF-16. Save it as UTF-8."))
        }
        [0xFF, 0xFE, ..] | [_, 0, ..] => Ok(Encoding::Utf16 { big_endian: false }),
        [0xFE, 0xFF, ..] | [0, ..] => Ok(Encoding::Utf16 { big_endian: true }),
        _ => Ok(Encoding::Utf8),
    }
}

/// Returns how many bytes it used.
fn decode_utf8(bytes: &[u8], text: &mut String) -> usize {
    if let Ok(valid) = str::from_utf8(bytes)
        && valid.is_ascii()
    {
        text.push_str(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        chunk.valid().chars().for_each(|letter| push(letter, text));
        used += chunk.valid().len();
        // Bad bytes at the very end may be half a letter.
        if used + chunk.invalid().len() < bytes.len() {
            text.push(char::REPLACEMENT_CHARACTER);
            used += chunk.invalid().len();
        }
    }
    used
}

/// Returns how many bytes it used. No number needs a surrogate pair, so those are replaced.
fn decode_utf16(bytes: &[u8], big_endian: bool, text: &mut String) -> usize {
    let (units, rest) = bytes.as_chunks();
    for &unit in units {
        let unit = if big_endian { u16::from_be_bytes(unit) } else { u16::from_le_bytes(unit) };
        push(char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER), text);
    }
    bytes.len() - rest.len()
}

fn push(letter: char, text: &mut String) {
    match letter {
        '\u{FEFF}' => {}
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        _ if !letter.is_ascii() && letter.is_whitespace() => text.push(' '),
        _ => text.push(letter),
    }
}
