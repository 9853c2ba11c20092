//! A deck, and its text form `VERSION/DATA`.

use crate::{Error, quote};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use perfect_play_text::refusal;
use std::str::FromStr;

const VERSION: &str = "1";
/// Ends each field. UTF-8 never holds this byte, so no text needs escaping.
const FIELD_END: u8 = 0xFF;
const FIELDS_PER_SLIDE: usize = 5;
const CHECKSUM_DIGITS: usize = 8;

/// Figures in the order in which they are presented.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// What the teacher calls it.
    pub title: String,
    /// Its figures.
    pub slides: Vec<Slide>,
}

/// A figure with the teacher's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    /// A figure string, at the first step to show. It is not checked here, so that one figure
    /// from a later release does not cost the whole deck.
    pub figure: String,
    /// The last step to show, or nothing for the end.
    pub until: String,
    /// Its heading.
    pub title: String,
    /// What stands beside the heading.
    pub note: String,
    /// The answer to the note, which only the answer key shows.
    pub answer: String,
}

impl Deck {
    /// The deck that has these [`fields`](Self::fields), if they make whole slides.
    pub fn from_fields(fields: Vec<String>) -> Result<Self, Error> {
        if fields.len() % FIELDS_PER_SLIDE != 1 {
            return Err(damaged());
        }
        let count = fields.len() / FIELDS_PER_SLIDE;
        let mut fields = fields.into_iter();
        let mut next = || fields.next().unwrap_or_default();
        let mut deck = Self { title: next(), slides: Vec::new() };
        for _ in 0..count {
            let (figure, until) = (next(), next());
            deck.slides.push(Slide { figure, until, title: next(), note: next(), answer: next() });
        }
        Ok(deck)
    }

    /// Its title, and then each slide's figure, last step, title, note and answer.
    pub fn fields(&self) -> Vec<&str> {
        let mut fields = vec![self.title.as_str()];
        for Slide { figure, until, title, note, answer } in &self.slides {
            fields.extend_from_slice(&[figure, until, title, note, answer]);
        }
        fields
    }

    /// Its text form, in the newest version. A link can hold it as it is.
    pub fn write(&self) -> String {
        let mut bytes = Vec::new();
        for field in self.fields() {
            bytes.extend_from_slice(field.as_bytes());
            bytes.push(FIELD_END);
        }
        let payload = BASE64_URL_SAFE_NO_PAD.encode(bytes);
        format!("{VERSION}/{payload}.{}", checksum(&payload))
    }

    /// A short name for exactly these contents.
    pub(super) fn fingerprint(&self) -> String {
        let text = self.write();
        format!("{}-{}", checksum(&text), text.len())
    }
}

impl FromStr for Deck {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (version, data) = text.split_once('/').unwrap_or((text, ""));
        check_version(version)?;
        let (payload, rest) = data.split_once('.').unwrap_or((data, ""));
        // What follows the checksum is a sentence's full stop, or a tracker's key.
        let stated = rest.as_bytes().get(..CHECKSUM_DIGITS).ok_or_else(cut_off)?;
        if stated != checksum(payload).as_bytes() {
            return Err(damaged());
        }
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;
        let mut fields = Vec::new();
        for field in bytes.strip_suffix(&[FIELD_END]).ok_or_else(damaged)?.split(is_field_end) {
            fields.push(str::from_utf8(field).map_err(|_| damaged())?.to_owned());
        }
        Self::from_fields(fields)
    }
}

fn is_field_end(byte: &u8) -> bool {
    *byte == FIELD_END
}

fn cut_off() -> Error {
    refusal!("deck-cut-off")
}

fn damaged() -> Error {
    refusal!("deck-damaged")
}

fn check_version(version: &str) -> Result<(), Error> {
    match version.as_bytes() {
        _ if version == VERSION => Ok(()),
        [] => Err(cut_off()),
        [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
            Err(refusal!("deck-newer", version = quote(version), known = VERSION))
        }
        _ => Err(refusal!("deck-bad-version", version = quote(version))),
    }
}

/// 32-bit FNV-1a, in hexadecimal. Any one changed character changes it.
fn checksum(payload: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", payload.bytes().fold(0x811c_9dc5, mix))
}
