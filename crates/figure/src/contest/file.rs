//! A file dropped on the page, whose format nobody states.

use perfect_play_solver::coins::Row;

use super::counted::Counted;
use super::decoder::Decoder;
use super::sheet::Sheet;
use super::{Format, MOST_BYTES, Sink};
use crate::number::count;
use crate::{Error, error};

const MOST_CASES: usize = 10_000;

/// What a file of coins holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoinFile {
    /// At least one case. A file that fits several formats has the cases of each, for the person
    /// to choose from: `2 5 9` is two coins after their count, or three coins.
    pub cases: Vec<Case>,
    /// Sentences to show: what was skipped, and whether the format is in doubt.
    pub notes: Vec<String>,
}

/// One row of coins in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    format: Format,
    number: usize,
    count: usize,
    /// No more than a figure can show.
    coins: Vec<i64>,
}

impl Case {
    /// Its name in a menu, such as "Case 3 (2,500 coins)".
    pub fn label(&self) -> String {
        let coins = count(self.count as u64);
        let size = if self.count == 1 { "1 coin".to_owned() } else { format!("{coins} coins") };
        match self.format {
            Format::Cases => format!("Case {} ({size})", count(self.number as u64)),
            Format::Single => format!("A count, then coins ({size})"),
            Format::List => format!("Every number is a coin ({size})"),
        }
    }

    /// Its coins, if a figure can show them.
    pub fn coins(&self) -> Result<&[i64], Error> {
        match self.count {
            0 => Err(error!("This case has no coins.")),
            1..=Row::MOST_COINS => Ok(&self.coins),
            coins => Err(error!(
                "This case has {} coins, and a figure shows at most 5,000. \
                 The command “perfect-play judge coins” can solve it.",
                count(coins as u64)
            )),
        }
    }
}

/// Reads a contest file, a single case, or a spreadsheet's row or column.
///
/// ```
/// let file = perfect_play_figure::contest::open(b"Value\n8\n15\n3\n7\n")?;
/// assert_eq!(file.cases[0].coins()?, [8, 15, 3, 7]);
/// assert_eq!(file.notes, ["Skipped the heading “Value”."]);
/// # Ok::<(), perfect_play_figure::Error>(())
/// ```
pub fn open(bytes: &[u8]) -> Result<CoinFile, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(error!("The page opens files of at most 32 MB."));
    }
    let mut text = String::new();
    Decoder::default().decode(bytes, true, &mut text)?;
    let sheet = Sheet::new(&text);
    let likeliest = match sheet.lines(3) {
        _ if sheet.looks_like_one() => Format::List,
        2 => Format::Single,
        _ => Format::Cases,
    };
    let mut file = CoinFile { cases: Vec::new(), notes: Vec::new() };
    file.notes.extend(sheet.note());
    let (mut readings, mut fault) = (0, error!("The file has no cases."));
    for format in [Format::List, Format::Cases, Format::Single] {
        match read_as(format, &sheet, &mut file.notes) {
            Ok(mut cases) => {
                readings += usize::from(!cases.is_empty());
                file.cases.append(&mut cases);
            }
            Err(error) if format == likeliest => fault = error,
            Err(_) => {}
        }
    }
    if readings > 1 {
        file.notes.push("The first number may be a coin or a count. Pick what you meant.".into());
    }
    if readings == 0 { Err(fault) } else { Ok(file) }
}

fn read_as(format: Format, sheet: &Sheet, notes: &mut Vec<String>) -> Result<Vec<Case>, Error> {
    let mut found = Found { format, cases: Vec::new() };
    if format == Format::List {
        notes.extend(sheet.read(&mut found)?);
    } else {
        let mut counted = Counted::new(found, format == Format::Single);
        counted.scan(&sheet.body())?;
        counted.finish()?;
        found = counted.into_sink();
    }
    if found.cases.len() > MOST_CASES {
        return Err(error!("The page opens files of at most 10,000 cases."));
    }
    Ok(found.cases)
}

/// Collects cases, up to one past the limit.
struct Found {
    format: Format,
    cases: Vec<Case>,
}

impl Sink for Found {
    type Value = i64;

    fn begin(&mut self, count: usize) {
        self.cases.truncate(MOST_CASES);
        let number = self.cases.len() + 1;
        self.cases.push(Case { format: self.format, number, count, coins: Vec::new() });
    }

    fn push(&mut self, coin: i64) {
        if let Some(case) = self.cases.last_mut().filter(|case| case.count <= Row::MOST_COINS) {
            case.coins.push(coin);
        }
    }

    fn end(&mut self) {}
}
