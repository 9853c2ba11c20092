//! One row or one column of a spreadsheet, saved as CSV or pasted.

use super::rows::{Cells, Row, Rows, is_total, is_words};
use super::value::{Value, is_number, read_cell};
use crate::{LONGEST_FIGURE, typed};
use perfect_play_text::{Error, quote, refusal, t};

/// A text that may have a title and a header above its data.
pub(super) struct Sheet {
    text: String,
    separator: u8,
}

/// A sheet whose headings are set aside.
pub(super) struct Parts<'a> {
    /// The last heading, and how many there are.
    header: Option<Row<'a>>,
    headings: usize,
    /// The text below them, and the number of its first line.
    pub body: &'a str,
    pub line: usize,
}

impl Parts<'_> {
    /// Says what was set aside, so that nothing is dropped in silence.
    pub(super) fn note(&self) -> Option<String> {
        Some(t!(
            "file-skipped-headings",
            lines = self.headings,
            last = quote(self.header.as_ref()?.text)
        ))
    }
}

impl Sheet {
    pub(super) fn new(mut text: String) -> Self {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Where a tab or a semicolon separates the data, a comma is part of a number.
        let last_line = text.trim_end_matches([' ', '\n']).rsplit('\n').next().unwrap_or_default();
        let separator = [b'\t', b';'].into_iter().find(|mark| last_line.as_bytes().contains(mark));
        Self { text, separator: separator.unwrap_or(b',') }
    }

    /// Sets the headings aside, looking at no more than `most` cells of a row.
    pub(super) fn parts(&self, most: usize) -> Parts<'_> {
        let mut parts = Parts { header: None, headings: 0, body: &self.text, line: 1 };
        let mut rows = self.rows(&parts, most);
        let mut next = rows.next();
        while let Some(row) = next.filter(is_heading) {
            let (body, line) = rows.rest();
            next = rows.next();
            // Between a column's header and its numbers, "about 8" is a spoilt value.
            let is_right_above_data = |next: &Row| next.line == row.line + 1 && !is_heading(next);
            let is_spoilt = parts.header.is_some()
                && row.line == parts.line
                && row.width == 1
                && ends_in_digit(&row.first)
                && next.as_ref().is_some_and(|next| next.width == 1 && is_right_above_data(next));
            if is_spoilt {
                break;
            }
            parts = Parts { header: Some(row), headings: parts.headings + 1, body, line };
        }
        parts
    }

    /// The data as one case of at most `most` values, and a note for each thing that was skipped.
    pub(super) fn read<V: Value>(&self, most: usize) -> Result<(Vec<V>, Vec<String>), Error> {
        let mut case = Case::new(most);
        let notes = self.read_into(&mut case)?;
        Ok((case.values, notes))
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The start of a long sheet and its refusal, if that alone has over `most` values. A row with
    /// only spaces in it is one cell, which would otherwise be read to its end several times.
    pub(super) fn overfull_start<V: Value>(&self, most: usize) -> Option<(Self, Error)> {
        // Room for that many short values, and then for long ones.
        [5, 10, 21].into_iter().find_map(|bytes_each| {
            let start = self.text.as_bytes().get(..bytes_each * most)?;
            let end =
                start.iter().rposition(|byte| [b' ', b'\n', self.separator].contains(byte))?;
            let start = Self { text: self.text[..end].to_owned(), separator: self.separator };
            let mut case = Case::<V>::new(most);
            let refusal = start.read_into(&mut case).err()?;
            case.is_overfull.then_some((start, refusal))
        })
    }

    fn read_into<V: Value>(&self, case: &mut Case<V>) -> Result<Vec<String>, Error> {
        if self.is_bracketed() {
            case.add_typed(&self.text)?;
            return Ok(Vec::new());
        }
        let parts = self.parts(case.most);
        let mut rows = self.rows(&parts, case.most);
        let Some(first) = rows.next() else {
            return Err(match &parts.header {
                Some(row) => at(row, &refusal!("file-no-list", text = quote(row.text))),
                None => refusal!("file-empty"),
            });
        };
        let mut notes = Vec::from_iter(parts.note());
        notes.extend(match rows.next() {
            None => self
                .read_row(&first, parts.header.as_ref(), case)
                .map_err(|cause| at(&first, &cause))?,
            Some(_) => self.read_column(&parts, &first, case)?,
        });
        Ok(notes)
    }

    /// Whether it is a list as a program prints it, on one line or several.
    fn is_bracketed(&self) -> bool {
        let text = self.text.trim_ascii().trim_end_matches([';', ')']);
        let opens = |line: &str| {
            line.rfind(['[', '{']) > line.rfind([']', '}']) || line.len() == text.len()
        };
        text.len() <= LONGEST_FIGURE
            && text.ends_with([']', '}'])
            && text.lines().next().is_some_and(opens)
    }

    fn rows<'a>(&self, parts: &Parts<'a>, most: usize) -> Rows<'a> {
        Rows::new(parts.body, self.separator, parts.line, most)
    }

    /// The cell of `header` that names a total, if one does.
    fn total_in(&self, header: &Row) -> Option<String> {
        let mut cells = Cells::new(header.text, self.separator);
        while let Some((cell, _)) = cells.next_cell() {
            if is_total(&cell) {
                return Some(cell.into_owned());
            }
        }
        None
    }

    fn read_row<V: Value>(
        &self,
        row: &Row,
        header: Option<&Row>,
        case: &mut Case<V>,
    ) -> Result<Vec<String>, Error> {
        let header = header.filter(|header| header.width > 1);
        if let Some(header) = header {
            if header.indent <= row.indent && header.width > row.width {
                return Err(refusal!("file-empty-under-header", header = quote(header.text)));
            }
            if let Some(total) = self.total_in(header) {
                return Err(refusal!("file-total", header = quote(&total)));
            }
        }
        let has_label = row.width > 1 && is_words(&row.first) && !ends_in_digit(&row.first);
        let start = match (has_label, row.indent) {
            (true, _) => Some(t!("file-skipped-label", label = quote(&row.first))),
            (_, 0) => None,
            _ => Some(t!("file-skipped-start")),
        };
        let end = (row.has_empty_end && header.is_none()).then(|| t!("file-skipped-end"));
        let mut notes: Vec<_> = start.into_iter().chain(end).collect();

        let (mut cells, mut last) = (Cells::new(row.text, self.separator), String::new());
        let data = row.indent + usize::from(has_label)..row.indent + row.width;
        for column in 0..data.end {
            let Some((cell, _)) = cells.next_cell().filter(|_| data.contains(&column)) else {
                continue;
            };
            match &*cell {
                // A header's last column may be for remarks.
                words
                    if header.is_some()
                        && column + 1 == data.end
                        && column > data.start
                        && is_words(words)
                        && !ends_in_digit(words) =>
                {
                    notes.push(t!("file-skipped-remark", text = quote(words)));
                }
                "" => return Err(refusal!("typed-empty-item", after = quote(&last))),
                // A lone cell may be a list as people type it. Among several, each is one number.
                list if data.len() == 1 && !is_number(list) && !row.text.contains('"') => {
                    case.add_typed(list)?
                }
                list if data.len() == 1 && list.contains(' ') => case.add_typed(list)?,
                // The 000 of `1,000` is no cell of its own.
                _ if self.separator == b','
                    && column > data.start
                    && cell.len() > 1
                    && cell.starts_with('0') =>
                {
                    typed::numbers(&format!("{last},{cell}"))?;
                    case.add(&cell)?;
                }
                _ => case.add(&cell)?,
            }
            last.replace_range(.., &cell);
        }
        Ok(notes)
    }

    fn read_column<V: Value>(
        &self,
        parts: &Parts,
        first: &Row,
        case: &mut Case<V>,
    ) -> Result<Vec<String>, Error> {
        let column = first.number.as_ref().map_or(first.indent, |(column, _)| *column);
        let (mut next_line, mut empty_rows, mut has_words) = (parts.line, 0, false);
        for row in self.rows(parts, case.most) {
            // A column with decimal commas has no separator, so `8,00` looks like two cells.
            let has_decimal_comma =
                row.width == 2 && self.separator == b',' && row.text.ends_with(",00");
            let added = match &row.number {
                Some((at, number)) if *at == column && (!row.has_more || has_decimal_comma) => {
                    case.add(number)
                }
                None if row.width == 1 && !row.first.contains(' ') => case.add(&row.first),
                _ => Err(refusal!("file-not-one-column", text = quote(row.text))),
            };
            added.map_err(|cause| at(&row, &cause))?;
            has_words |= row.width > 1 && !has_decimal_comma;
            empty_rows += row.line - next_line;
            next_line = row.line + 1;
        }
        let rows = (empty_rows > 0).then(|| t!("file-skipped-rows", rows = empty_rows));
        Ok(rows.into_iter().chain(has_words.then(|| t!("file-skipped-words"))).collect())
    }
}

/// The values read so far.
struct Case<V> {
    values: Vec<V>,
    most: usize,
    is_overfull: bool,
}

impl<V: Value> Case<V> {
    fn new(most: usize) -> Self {
        Self { values: Vec::new(), most, is_overfull: false }
    }

    fn add(&mut self, cell: &str) -> Result<(), Error> {
        if self.values.len() == self.most {
            self.is_overfull = true;
            return Err(refusal!("file-too-many-values", most = self.most));
        }
        self.values.push(read_cell(cell)?);
        Ok(())
    }

    fn add_typed(&mut self, list: &str) -> Result<(), Error> {
        // Nobody types this much, and a list of its items would take many times its size.
        if list.len() > LONGEST_FIGURE {
            return list.split_ascii_whitespace().try_for_each(|item| self.add(item));
        }
        typed::numbers(&typed::plain(list))?.into_iter().try_for_each(|item| self.add(item))
    }
}

fn at(row: &Row, cause: &Error) -> Error {
    refusal!("file-at-line", line = row.line, cause)
}

fn is_heading(row: &Row) -> bool {
    row.number.is_none() && is_words(&row.first)
}

fn ends_in_digit(cell: &str) -> bool {
    typed::unwrapped(cell).ends_with(|letter: char| letter.is_ascii_digit())
}
