//! Every way in which a file can be read, when nobody states its format.

use super::MOST_BYTES;
use super::counted::{Counted, Ending};
use super::decoder::decoded;
use super::sheet::Sheet;
use super::value::{Sink, Value};
use perfect_play_text::{Error, refusal, t};

const MOST_CASES: usize = 10_000;
/// Far more than any figure shows. Stopping here refuses a huge row at once.
const MOST_VALUES: usize = 100_000;
const PIECE: usize = 64 * 1024;

/// One case of a file, as one format reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reading<V> {
    /// Its name in a menu.
    pub label: String,
    pub count: usize,
    /// Empty if there are more than [`MOST_VALUES`].
    pub values: Vec<V>,
}

impl<V: Value> Reading<V> {
    /// Values that have no count before them.
    pub(super) fn of_list(values: Vec<V>) -> Self {
        let (count, kind) = (values.len(), V::PLURAL);
        Self { label: t!("file-reading-list", count, kind), count, values }
    }
}

/// The cases of every format that fits, and notes on what was skipped and what is in doubt.
pub(super) fn read<V: Value>(bytes: &[u8]) -> Result<(Vec<Reading<V>>, Vec<String>), Error> {
    if bytes.len() > MOST_BYTES {
        return Err(refusal!("file-too-large"));
    }
    let sheet = Sheet::new(decoded(bytes)?);
    let overfull = sheet.overfull_start::<V>(MOST_VALUES);
    let (seen, list) = match &overfull {
        Some((start, refusal)) => (start, Err(refusal.clone())),
        None => (&sheet, sheet.read(MOST_VALUES)),
    };
    let parts = seen.parts(MOST_VALUES);
    let unseen = &sheet.text()[seen.text().len()..];
    // Empty lines stand in for the headings, to keep the line numbers.
    let body = [&"\n".repeat(parts.line - 1), parts.body, unseen, " "].concat();
    let [cases, single, zero] =
        [Ending::Counted, Ending::Single, Ending::Zero].map(|ending| read_counted(&body, ending));
    // As in the command, a closing 0 is only in question where it is no ordinary value.
    let ends_in_value =
        cases.as_ref().is_ok_and(|cases| cases.last().is_some_and(|case| case.count > 0));
    let zero = zero.ok().filter(|_| !ends_in_value);

    let likeliest = match body.lines().filter(|line| !line.trim_ascii().is_empty()).take(3).count()
    {
        _ if looks_like_sheet(parts.body) => list.as_ref().err(),
        2 => single.as_ref().err(),
        _ => cases.as_ref().err(),
    };
    let fault = likeliest.cloned().unwrap_or_else(|| refusal!("file-no-cases"));
    let (list, mut notes) = match list {
        Ok((values, notes)) => (Some(vec![Reading::of_list(values)]), notes),
        Err(_) => (None, Vec::from_iter(parts.note())),
    };
    let mut formats: Vec<_> = [list, cases.ok(), single.ok(), zero].into_iter().flatten().collect();
    formats.retain(|cases| !cases.is_empty());
    if formats.len() > 1 {
        notes.push(t!("file-in-doubt", kind = V::PLURAL));
    }
    if formats.is_empty() {
        Err(fault)
    } else {
        Ok((formats.into_iter().flatten().collect(), notes))
    }
}

/// Whether the data is laid out as a spreadsheet's, and not as a contest's.
fn looks_like_sheet(body: &str) -> bool {
    let body = body.trim_ascii();
    !body.contains('\n')
        || body.starts_with(char::is_alphabetic)
        || body.contains([',', ';'])
        || body.lines().all(|line| !line.trim_ascii().contains([' ', '\t']))
}

fn read_counted<V: Value>(body: &str, ending: Ending) -> Result<Vec<Reading<V>>, Error> {
    let mut counted = Counted::new(Found(Vec::new()), ending);
    let mut rest = body;
    // In pieces, so as to stop once this format is ruled out.
    while !rest.is_empty() && !counted.has_fault() {
        let end = (PIECE..rest.len()).find(|&end| rest.is_char_boundary(end));
        rest = &rest[counted.scan(&rest[..end.unwrap_or(rest.len())])?..];
        if counted.cases_done() > MOST_CASES as u64 {
            return Err(refusal!("file-too-many-cases", most = MOST_CASES));
        }
    }
    counted.finish()?;
    let Found(mut cases) = counted.into_sink();
    for (case, number) in cases.iter_mut().zip(1u32..) {
        let (count, kind) = (case.count, V::PLURAL);
        case.label = match ending {
            Ending::Counted => t!("file-reading-case", number, count, kind),
            Ending::Single => t!("file-reading-single", count, kind),
            Ending::Zero => t!("file-reading-zero", number, count, kind),
        };
    }
    Ok(cases)
}

/// Collects cases.
struct Found<V>(Vec<Reading<V>>);

impl<V: Value> Sink for Found<V> {
    type Value = V;

    fn begin(&mut self, count: usize) {
        self.0.push(Reading { label: String::new(), count, values: Vec::new() });
    }

    fn push(&mut self, value: V) {
        if let Some(case) = self.0.last_mut().filter(|case| case.count <= MOST_VALUES) {
            case.values.push(value);
        }
    }

    fn end(&mut self) {}
}
