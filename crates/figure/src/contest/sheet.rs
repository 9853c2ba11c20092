//! One row or one column of a spreadsheet, saved as CSV or pasted.

use super::{Sink, Value};
use crate::number::count;
use crate::{Error, error, quote, typed};

/// A text whose title and header are set aside.
pub(super) struct Sheet<'a> {
    /// The lines from the first that may hold data.
    body: Lines<'a>,
    /// The last line that was set aside, and how many were.
    header: Option<Line<'a>>,
    headings: u64,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut sheet = Self { body: Lines { rest: text, number: 1 }, header: None, headings: 0 };
        let mut lines = sheet.body.clone();
        while let Some(line) = lines.next().filter(Line::is_heading) {
            // Between a header and its numbers, "about 8" is a spoilt value.
            let is_spoilt = sheet.header.is_some()
                && line.number == sheet.body.number
                && line.cells.last().is_some_and(|cell| ends_in_digit(cell))
                && lines.clone().next().is_some_and(|next| next.is_data_right_below(&line));
            if is_spoilt {
                break;
            }
            sheet = Self { body: lines.clone(), header: Some(line), headings: sheet.headings + 1 };
        }
        sheet
    }

    /// The text below the headings. Empty lines stand in for those, to keep the line numbers.
    pub(super) fn body(&self) -> String {
        "\n".repeat(self.body.number - 1) + self.body.rest + " "
    }

    /// How many lines of data there are, counting no further than `most`.
    pub(super) fn lines(&self, most: usize) -> usize {
        self.body.clone().take(most).count()
    }

    /// Whether the data is laid out as a spreadsheet's, and not as a contest's.
    pub(super) fn looks_like_one(&self) -> bool {
        self.lines(2) < 2
            || self.body.clone().next().is_some_and(|line| line.is_heading())
            || self.body.rest.contains([',', ';'])
            || self.body.clone().all(|line| !line.text.trim_ascii().contains([' ', '\t']))
    }

    /// Says what was set aside, so that nothing is dropped in silence.
    pub(super) fn note(&self) -> Option<String> {
        let last = quote(self.header.as_ref()?.text);
        Some(match self.headings {
            1 => format!("Skipped the heading {last}."),
            lines => format!("Skipped {} lines of headings, down to {last}.", count(lines)),
        })
    }

    /// Gives `sink` the data as one case. Returns a note if it skipped more than headings.
    pub(super) fn read<S: Sink>(&self, sink: &mut S) -> Result<Option<String>, Error> {
        let mut lines = self.body.clone();
        let Some(first) = lines.next() else {
            return Err(match &self.header {
                Some(line) => line.locate(&error!("{} is no list of numbers.", quote(line.text))),
                None => error!("The input is empty."),
            });
        };
        let mut values = Vec::new();
        let note = if lines.next().is_none() {
            self.read_row(&first, &mut values).map_err(|error| first.locate(&error))?
        } else {
            self.read_column(&first, &mut values)?
        };
        sink.begin(values.len());
        values.into_iter().for_each(|value| sink.push(value));
        sink.end();
        Ok(note)
    }

    fn read_row<V: Value>(&self, row: &Line, values: &mut Vec<V>) -> Result<Option<String>, Error> {
        if let Some(header) = &self.header
            && header.indent <= row.indent
            && header.cells.len() > row.cells.len()
        {
            return Err(error!("A cell under the header {} is empty.", quote(header.text)));
        }
        let headers = self.header.iter().filter(|header| header.cells.len() > 1);
        if let Some(total) = headers.flat_map(|header| &header.cells).find(|cell| is_total(cell)) {
            return Err(error!("The cell under {} looks like a total. Remove it.", quote(total)));
        }
        let (note, cells) = match &row.cells[..] {
            [label, rest @ ..] if !rest.is_empty() && is_words(label) && !ends_in_digit(label) => {
                (Some(format!("Skipped the label {}.", quote(label))), rest)
            }
            cells => ((row.indent > 0).then(|| "Skipped the row's empty start.".into()), cells),
        };
        let list = cells.join(",");
        let mut items = typed::numbers(&list)?;
        // A lone cell may be a list as people type it. Among several, each is one number.
        if cells.len() > 1 {
            items = cells.iter().map(String::as_str).collect();
        }
        for item in items {
            values.push(V::from_typed(item)?);
        }
        Ok(note)
    }

    fn read_column<V: Value>(
        &self,
        first: &Line,
        values: &mut Vec<V>,
    ) -> Result<Option<String>, Error> {
        let (mut next_line, mut empty_rows) = (self.body.number, 0);
        for line in self.body.clone() {
            values.push(read_in_column(&line, first).map_err(|error| line.locate(&error))?);
            empty_rows += line.number - next_line;
            next_line = line.number + 1;
        }
        Ok((empty_rows > 0).then(|| format!("Skipped empty rows: {}.", count(empty_rows as u64))))
    }
}

fn read_in_column<V: Value>(line: &Line, first: &Line) -> Result<V, Error> {
    match &line.cells[..] {
        [cell] if line.indent == first.indent && !cell.contains(' ') => V::from_typed(cell),
        _ => Err(error!(
            "{} does not fit one row or one column of numbers. Remove other columns, totals, \
             notes and thousands separators.",
            quote(line.text)
        )),
    }
}

/// Whether a cell is a name, and neither a mistyped number nor the mark of a missing one.
fn is_words(cell: &str) -> bool {
    const MISSING: [&str; 6] = ["na", "n/a", "nan", "null", "none", "inf"];
    let cell = typed::unwrapped(cell);
    let is_error_code = cell.starts_with('#') && cell.ends_with(['!', '?', 'A']);
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || letter >= 'À';
    let before_digits = cell.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or("");
    before_digits.contains(|letter| is_letter(letter) && !('₠'..='⃀').contains(&letter))
        && !is_error_code
        && !MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

fn is_total(header: &str) -> bool {
    ["total", "sum"].iter().any(|word| word.eq_ignore_ascii_case(typed::unwrapped(header)))
}

fn ends_in_digit(cell: &str) -> bool {
    typed::unwrapped(cell).ends_with(|letter: char| letter.is_ascii_digit())
}

/// A line that has something in it.
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// The empty cells before the first of `cells`.
    indent: usize,
    /// From the first cell with something in it to the last, in their plain forms.
    cells: Vec<String>,
}

impl Line<'_> {
    fn is_heading(&self) -> bool {
        let is_number = |cell: &String| i64::from_typed(cell).is_ok();
        self.cells.first().is_some_and(|cell| is_words(cell)) && !self.cells.iter().any(is_number)
    }

    fn is_data_right_below(&self, above: &Self) -> bool {
        self.number == above.number + 1 && !self.is_heading()
    }

    fn locate(&self, error: &Error) -> Error {
        error!("Line {}: {error}", count(self.number as u64))
    }
}

/// The lines that are not empty.
#[derive(Clone)]
struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let (text, rest) = split_unquoted(self.rest, b"\r\n");
            let number = self.number;
            let is_crlf = self.rest[text.len()..].starts_with("\r\n");
            self.rest = &rest.unwrap_or("")[usize::from(is_crlf)..];
            self.number += 1 + text.matches('\n').count();
            let mut cells = split_cells(text);
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if let Some(indent) = cells.iter().position(|cell| !cell.is_empty()) {
                cells.drain(..indent);
                return Some(Line { number, text, indent, cells });
            }
        }
        None
    }
}

fn split_cells(line: &str) -> Vec<String> {
    // Where a tab or a semicolon separates, a comma is part of a number.
    let separates = |mark: &&[u8]| split_unquoted(line, mark).1.is_some();
    let separator = [&b"\t"[..], b";"].into_iter().find(separates).unwrap_or(b",");
    let (mut cells, mut rest) = (Vec::new(), Some(line));
    while let Some((cell, after)) = rest.map(|rest| split_unquoted(rest, separator)) {
        let cell = typed::plain(cell);
        let is_blank = cell.bytes().all(|byte| matches!(byte, b'"' | b' '));
        cells.push(if is_blank { String::new() } else { cell });
        rest = after;
    }
    cells
}

/// Splits at the first of `marks` that is outside quotes. Only a cell's first letter opens quotes.
fn split_unquoted<'a>(text: &'a str, marks: &[u8]) -> (&'a str, Option<&'a str>) {
    let (mut quoted, mut may_open) = (false, true);
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'"' && (quoted || may_open) {
            // A doubled quote closes and opens again.
            (quoted, may_open) = (!quoted, true);
        } else if !quoted {
            if marks.contains(&byte) {
                return (&text[..at], Some(&text[at + 1..]));
            }
            may_open = matches!(byte, b',' | b';' | b'\t');
        }
    }
    (text, None)
}
