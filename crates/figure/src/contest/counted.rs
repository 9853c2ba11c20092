//! The contest format: a count of cases, then for each a count and that many values.

use super::{Sink, Value};
use crate::number::count;
use crate::{Error, error, quote, typed};

/// No number is nearly this long, and a word is held until it ends.
const LONGEST_WORD: usize = 1_000;

/// Reads counted cases from text that arrives in pieces.
pub(super) struct Counted<S> {
    sink: S,
    /// None until the count of cases is read.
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
    /// A fault that waits to learn whether the text is a single case.
    fault: Option<Error>,
}

impl<S: Sink> Counted<S> {
    /// With `single` there is one case, and no count of cases.
    pub(super) fn new(sink: S, single: bool) -> Self {
        Self {
            sink,
            cases: single.then_some(1),
            cases_done: 0,
            size: 0,
            missing: 0,
            line: 1,
            after_return: false,
            last_word_line: 1,
            words: 0,
            words_if_single: None,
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
            match value {
                Some(value) if self.missing > 0 => self.push(value),
                _ => self.read_slowly(&text[at..at + len])?,
            }
            at += len;
        }
        if text.len() - used > LONGEST_WORD {
            self.last_word_line = self.line;
            let error = error!("{} is too long to be a number.", quote(&text[used..]));
            return Err(self.fault.take().unwrap_or_else(|| self.locate(&error)));
        }
        Ok(used)
    }

    /// Checks that the text, which must have ended in white space, kept its promises.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        let plural = S::Value::PLURAL;
        let error = match (self.fault.take(), self.cases) {
            (Some(fault), _) => return Err(fault),
            _ if self.words == 0 => return Err(error!("The input is empty.")),
            _ if self.missing > 0 => error!(
                "The input ends after {} of this case's {} {plural}.",
                count((self.size - self.missing) as u64),
                count(self.size as u64)
            ),
            (_, Some(cases)) if self.cases_done < cases => error!(
                "The input ends before this case, but its count of cases is {}.",
                count(cases)
            ),
            _ => return Ok(()),
        };
        Err(self.locate(&error))
    }

    /// After [`Self::finish`]: whether the text is one case without a count of cases.
    pub(super) fn fits_single(&self) -> bool {
        self.words_if_single == Some(self.words)
    }

    /// Whether it has got no further than its first word.
    pub(super) fn is_at_first_word(&self) -> bool {
        self.words == 1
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

    /// Reads a count, an unusual value or a stray word.
    #[inline(never)]
    fn read_slowly(&mut self, word: &str) -> Result<(), Error> {
        if self.fault.is_none() {
            let Err(error) = self.read(word) else { return Ok(()) };
            self.fault = Some(self.locate(&error));
            self.missing = 0;
        }
        let may_be_single = self.words_if_single.is_some_and(|words| self.words <= words)
            && S::Value::from_typed(word).is_ok();
        self.fault.take_if(|_| !may_be_single).map_or(Ok(()), Err)
    }

    fn read(&mut self, word: &str) -> Result<(), Error> {
        let most = S::Value::MOST as u64;
        match self.cases {
            None => {
                let cases = read_count(word, u64::MAX, "cases")?;
                self.cases = Some(cases);
                self.words_if_single = (cases <= most).then(|| cases + 1);
            }
            Some(_) if self.missing > 0 => self.push(S::Value::from_typed(word)?),
            Some(cases) if self.cases_done < cases => {
                self.size = read_count(word, most, S::Value::PLURAL)? as usize;
                self.missing = self.size;
                self.sink.begin(self.size);
                if self.size == 0 {
                    self.end_case();
                }
            }
            Some(_) => return Err(error!("{} is left over. Is a count too small?", quote(word))),
        }
        Ok(())
    }

    fn locate(&self, error: &Error) -> Error {
        let line = count(self.last_word_line);
        match self.cases {
            None | Some(0) => error!("Line {line}: {error}"),
            Some(cases) if self.cases_done == cases => {
                error!("After case {}, the last, line {line}: {error}", count(cases))
            }
            Some(_) => error!("Case {}, line {line}: {error}", count(self.cases_done + 1)),
        }
    }
}

fn read_count(word: &str, most: u64, of: &str) -> Result<u64, Error> {
    match word.parse() {
        Ok(count) if count <= most => Ok(count),
        _ => typed::natural(&typed::plain(word), 0, most, &format!("The count of {of}")),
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
