//! A spreadsheet's text as cells and rows. No row is ever held whole, since one may have millions.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::value::is_number;
use crate::typed;

/// The cells of a text, each in its plain form.
pub(super) struct Cells<'a> {
    reader: Reader,
    /// What is still to be read.
    rest: &'a str,
    buffer: Vec<u8>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(text: &'a str, separator: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(separator).build(),
            rest: text,
            buffer: vec![0; 64],
        }
    }

    /// The next cell, and whether it ends its row.
    pub(super) fn next_cell(&mut self) -> Option<(Cow<'_, str>, bool)> {
        let (mut input, mut len) = (self.rest.as_bytes(), 0);
        let ends_row = loop {
            let (result, read, written) = self.reader.read_field(input, &mut self.buffer[len..]);
            (input, len) = (&input[read..], len + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => self.buffer.resize(2 * self.buffer.len(), 0),
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::End => return None,
            }
        };
        self.rest = &self.rest[self.rest.len() - input.len()..];
        // The parser only drops ASCII, so the cell is still UTF-8.
        let cell = str::from_utf8(&self.buffer[..len]).unwrap_or_default();
        let cell =
            if cell.is_ascii() { cell.trim_ascii().into() } else { Cow::from(typed::plain(cell)) };
        Some((cell, ends_row))
    }
}

/// What a row that has something in it is like.
#[derive(Default)]
pub(super) struct Row<'a> {
    /// The number of its line.
    pub line: usize,
    /// The row as it was written.
    pub text: &'a str,
    /// The empty cells before its first full one.
    pub indent: usize,
    /// The cells from its first full one to its last.
    pub width: usize,
    /// Whether empty cells follow those.
    pub has_empty_end: bool,
    /// Its first number, with the column that it is in.
    pub number: Option<(usize, String)>,
    /// Whether it has more than that number and some words, or one of them is "Total".
    pub has_more: bool,
    /// Its first full cell.
    pub first: String,
}

/// The rows that have something in them.
pub(super) struct Rows<'a> {
    cells: Cells<'a>,
    line: usize,
    /// A row with more cells is the last, and is not read to its end.
    most_cells: usize,
}

impl<'a> Rows<'a> {
    /// Lines end in `\n` alone, and the first has the number `line`.
    pub(super) fn new(text: &'a str, separator: u8, line: usize, most_cells: usize) -> Self {
        Self { cells: Cells::new(text, separator), line, most_cells }
    }

    /// What follows the last row that was read, and the number of its first line.
    pub(super) fn rest(&self) -> (&'a str, usize) {
        (self.cells.rest, self.line)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        loop {
            let (before, mut row) = (self.cells.rest, Row::default());
            for column in 0.. {
                let (cell, ends_row) = self.cells.next_cell()?;
                row.has_empty_end = cell.is_empty();
                if !cell.is_empty() {
                    if row.number.is_none() && is_number(&cell) {
                        row.number = Some((column, cell.to_string()));
                    } else {
                        row.has_more = row.has_more || !is_words(&cell) || is_total(&cell);
                    }
                    if row.width == 0 {
                        (row.indent, row.first) = (column, cell.into_owned());
                    }
                    row.width = column - row.indent + 1;
                }
                if row.width > self.most_cells {
                    self.cells = Cells::new("", b',');
                    return Some(Row { line: self.line, text: before, ..row });
                }
                if ends_row {
                    break;
                }
            }
            let read = &before[..before.len() - self.cells.rest.len()];
            row.text = read.trim_matches('\n');
            row.line = self.line + read.len() - read.trim_start_matches('\n').len();
            self.line += read.bytes().filter(|&byte| byte == b'\n').count();
            if row.width > 0 {
                return Some(row);
            }
        }
    }
}

/// Whether a cell is a name, and neither a mistyped number nor the mark of a missing one.
pub(super) fn is_words(cell: &str) -> bool {
    const MISSING: [&str; 6] = ["na", "n/a", "nan", "null", "none", "inf"];
    let cell = typed::unwrapped(cell);
    let is_error_code = cell.starts_with('#') && cell.ends_with(['!', '?', 'A']);
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || letter >= 'À';
    let before_digits = cell.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or("");
    before_digits.contains(|letter| is_letter(letter) && !('₠'..='⃀').contains(&letter))
        && !is_error_code
        && !MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

pub(super) fn is_total(header: &str) -> bool {
    ["total", "sum"].iter().any(|word| word.eq_ignore_ascii_case(typed::unwrapped(header)))
}
