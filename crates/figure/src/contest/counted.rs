//! The contests' formats, in which each case is a count and that many values.

use super::value::{Sink, Value};
use crate::typed;
use perfect_play_text::{Error, quote, refusal, t};

/// No number is nearly this long, and a word is held until it ends.
const LONGEST_WORD: usize = 1_000;

/// How far past a fault to read, in words, to learn whether another format would fit.
const FURTHEST_LOOK: u64 = 5_000_000;

/// How a text says where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// It starts with a count of cases.
    Counted,
    /// There is one case.
    Single,
    /// A 0 stands where the next case would start.
    Zero,
}

/// Reads counted cases from text that arrives in pieces.
pub(super) struct Counted<S> {
    sink: S,
    ending: Ending,
    /// None until it is known how many there are.
    cases: Option<u64>,
    cases_done: u64,
    /// The values that the current case promised, and how many of them are still to come.
    size: usize,
    missing: usize,
    line: u64,
    after_return: bool,
    last_word_line: u64,
    words: u64,
    /// How many words the text would have as a single case, while it may still be one.
    words_if_single: Option<u64>,
    /// Which word would be the next count if a 0 ended the text, while that may still be so.
    count_if_zero: Option<u64>,
    /// Which word would be that 0.
    closing_zero: Option<u64>,
    /// A fault that waits to learn whether another format fits, and the word that it is at.
    fault: Option<(Error, u64)>,
}

impl<S: Sink> Counted<S> {
    pub(super) fn new(sink: S, ending: Ending) -> Self {
        Self {
            sink,
            ending,
            cases: (ending == Ending::Single).then_some(1),
            cases_done: 0,
            size: 0,
            missing: 0,
            line: 1,
            after_return: false,
            last_word_line: 1,
            words: 0,
            words_if_single: None,
            count_if_zero: (ending == Ending::Counted).then_some(1),
            closing_zero: None,
            fault: None,
        }
    }

    /// Reads every word that white space ends, and returns how many bytes that used.
    pub(super) fn scan(&mut self, text: &str) -> Result<usize, Error> {
        let bytes = text.as_bytes();
        let used = bytes.iter().rposition(|&byte| is_space(byte)).map_or(0, |last| last + 1);
        let mut at = 0;
        while at < used {
            let byte = bytes[at];
            if is_space(byte) {
                self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
                self.after_return = byte == b'\r';
                at += 1;
                continue;
            }
            (self.after_return, self.last_word_line) = (false, self.line);
            self.words += 1;
            let (len, value) = leading_word(&bytes[at..used]);
            if self.count_if_zero == Some(self.words) {
                self.follow_zero_format(&text[at..at + len]);
            }
            match value {
                Some(value) if self.missing > 0 => self.push(value),
                _ => self.read_slowly(&text[at..at + len], value.is_some())?,
            }
            at += len;
        }
        if text.len() - used > LONGEST_WORD {
            self.last_word_line = self.line;
            return Err(self.too_long(&text[used..]));
        }
        Ok(used)
    }

    /// Checks that the text, which must have ended in white space, kept its promises.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        let error = match (self.fault.take(), self.cases) {
            (Some((fault, _)), _) => return Err(fault),
            _ if self.words == 0 => return Err(refusal!("file-empty")),
            _ if self.missing > 0 => {
                let (read, size) = (self.size - self.missing, self.size);
                refusal!("file-ends-in-case", read, size, kind = S::Value::PLURAL)
            }
            (_, Some(cases)) if self.cases_done < cases => refusal!("file-ends-before-case", cases),
            (_, None) => refusal!("file-no-closing-zero"),
            _ => return Ok(()),
        };
        Err(self.locate(&error))
    }

    /// After [`Self::finish`]: whether the text is one case without a count of cases.
    pub(super) fn fits_single(&self) -> bool {
        self.words_if_single == Some(self.words)
    }

    /// After [`Self::finish`]: whether the text is cases with no count, ended by a 0.
    pub(super) fn fits_zero(&self) -> bool {
        self.words > 1 && self.closing_zero == Some(self.words)
    }

    /// Whether the last case that it read had no values.
    pub(super) fn ends_in_empty_case(&self) -> bool {
        self.cases_done > 0 && self.size == 0
    }

    /// Whether it has got no further than its first word.
    pub(super) fn is_at_first_word(&self) -> bool {
        self.words == 1
    }

    /// Whether [`Self::finish`] is sure to fail.
    pub(super) fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn cases_done(&self) -> u64 {
        self.cases_done
    }

    pub(super) fn into_sink(self) -> S {
        self.sink
    }

    #[inline]
    fn push(&mut self, value: S::Value) {
        self.sink.push(value);
        self.missing -= 1;
        if self.missing == 0 {
            self.end_case();
        }
    }

    fn end_case(&mut self) {
        self.sink.end();
        self.cases_done += 1;
    }

    #[inline(never)]
    fn follow_zero_format(&mut self, word: &str) {
        let size = word.parse::<u32>().ok().filter(|&size| size as usize <= S::Value::MOST);
        self.closing_zero = (size == Some(0)).then_some(self.words);
        self.count_if_zero =
            size.filter(|&size| size > 0).map(|size| self.words + u64::from(size) + 1);
    }

    /// Reads a count, an unusual value or a stray word.
    #[inline(never)]
    fn read_slowly(&mut self, word: &str, is_plain_value: bool) -> Result<(), Error> {
        if word.len() > LONGEST_WORD {
            return Err(self.too_long(word));
        }
        if self.fault.is_none() {
            let Err(error) = self.read(word) else { return Ok(()) };
            self.fault = Some((self.locate(&error), self.words));
            self.missing = 0;
        }
        let may_be_single = self.words_if_single.is_some_and(|words| self.words <= words);
        let may_end_in_zero = self.count_if_zero.is_some() || self.closing_zero == Some(self.words);
        let is_value = is_plain_value || S::Value::from_typed(word).is_ok();
        let may_fit = |fault_at: u64| {
            is_value
                && (may_be_single || (may_end_in_zero && self.words - fault_at < FURTHEST_LOOK))
        };
        self.fault.take_if(|(_, at)| !may_fit(*at)).map_or(Ok(()), |(fault, _)| Err(fault))
    }

    fn read(&mut self, word: &str) -> Result<(), Error> {
        let most = S::Value::MOST as u64;
        match self.cases {
            _ if self.missing > 0 => self.push(S::Value::from_typed(word)?),
            None if self.ending == Ending::Counted => {
                let cases = read_count(word, u64::MAX, "cases")?;
                self.cases = Some(cases);
                self.words_if_single = (cases <= most).then(|| cases + 1);
            }
            Some(cases) if self.cases_done == cases => {
                return Err(refusal!("file-left-over", text = quote(word)));
            }
            _ => match read_count(word, most, S::Value::PLURAL)? as usize {
                0 if self.ending == Ending::Zero => self.cases = Some(self.cases_done),
                size => {
                    (self.size, self.missing) = (size, size);
                    self.sink.begin(size);
                    if size == 0 {
                        self.end_case();
                    }
                }
            },
        }
        Ok(())
    }

    fn too_long(&mut self, word: &str) -> Error {
        let error = refusal!("file-long-word", text = quote(word));
        self.fault.take().map_or_else(|| self.locate(&error), |(fault, _)| fault)
    }

    fn locate(&self, cause: &Error) -> Error {
        let (line, case) = (self.last_word_line, self.cases_done + 1);
        match self.cases {
            Some(0) => refusal!("file-at-line", line, cause),
            None if self.ending == Ending::Counted => refusal!("file-at-line", line, cause),
            Some(cases) if self.cases_done == cases => {
                refusal!("file-after-cases", cases, line, cause)
            }
            _ => refusal!("file-in-case", case, line, cause),
        }
    }
}

fn read_count(word: &str, most: u64, kind: &str) -> Result<u64, Error> {
    match word.parse() {
        Ok(count) if count <= most => Ok(count),
        _ => typed::natural(&typed::plain(word), 0, most, &t!("file-count", kind)),
    }
}

/// The length of the word that starts `bytes`, and its value if that is plain digits within limits.
#[inline]
fn leading_word<V: Value>(bytes: &[u8]) -> (usize, Option<V>) {
    let negative = bytes[0] == b'-';
    let first_digit = usize::from(negative);
    let (mut len, mut size) = (first_digit, 0_u64);
    while let Some(&digit @ b'0'..=b'9') = bytes.get(len) {
        size = size.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        len += 1;
    }
    let rest = bytes[len..].iter().take_while(|&&byte| !is_space(byte)).count();
    let digits = &bytes[first_digit..len];
    let fits = digits.len() < 20 || (digits.len() == 20 && digits <= &b"18446744073709551615"[..]);
    let is_plain = rest == 0 && !digits.is_empty() && fits;
    (len + rest, if is_plain { V::from_digits(negative, size) } else { None })
}

const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
