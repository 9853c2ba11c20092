//! A file dropped on the page, or lines pasted into it, as cases to choose from.

use perfect_play_solver::coins::Row;
use perfect_play_text::{Error, refusal, t};

use super::decoder::decoded;
use super::readings::{self, Reading};
use super::value::Value;
use crate::{LONGEST_FIGURE, typed};

/// The [`file_tool`](crate::Game::file_tool) of a game whose set-up is a row of values.
pub const COIN_FILE: &str = "coin-file";
/// That of a game whose set-up is some piles.
pub const PILE_FILE: &str = "pile-file";

/// What to offer someone who has given the page a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Menu {
    /// At least one case. A file that fits several formats has the cases of each.
    pub entries: Vec<Entry>,
    /// Sentences to show: what was skipped, and whether the format is in doubt.
    pub notes: Vec<String>,
}

/// One case in a [`Menu`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its name, such as "Case 3 (2,500 coins)".
    pub label: String,
    /// Its values as the set-up field takes them, unless there are none or far too many.
    pub text: Result<String, Error>,
}

/// Reads a file for `tool`. Text that `is_pasted` may also be one list that runs over several lines.
pub fn offer(bytes: &[u8], tool: &str, is_pasted: bool) -> Result<Menu, Error> {
    if tool == PILE_FILE { menu::<u64>(bytes, is_pasted) } else { menu::<i64>(bytes, is_pasted) }
}

fn menu<V: Value + ToString>(bytes: &[u8], is_pasted: bool) -> Result<Menu, Error> {
    let one_list =
        (is_pasted && bytes.len() <= LONGEST_FIGURE).then(|| as_one_list::<V>(bytes)).flatten();
    let (cases, notes) = match (readings::read::<V>(bytes), one_list) {
        (Ok((mut cases, mut notes)), Some(list))
            if cases.iter().all(|case| case.count != list.count) =>
        {
            cases.push(list);
            let doubt = t!("file-in-doubt", kind = V::PLURAL);
            notes.extend((!notes.contains(&doubt)).then_some(doubt));
            (cases, notes)
        }
        (Err(_), Some(list)) => (vec![list], vec![t!("file-several-lines")]),
        (read, _) => read?,
    };
    let entry = |case: Reading<V>| {
        let text = values(&case)
            .map(|values| values.iter().map(V::to_string).collect::<Vec<_>>().join(","));
        Entry { label: case.label, text }
    };
    Ok(Menu { entries: cases.into_iter().map(entry).collect(), notes })
}

fn as_one_list<V: Value>(bytes: &[u8]) -> Option<Reading<V>> {
    let text = typed::plain(&decoded(bytes).ok()?);
    let values: Result<_, _> = typed::numbers(&text).ok()?.into_iter().map(V::from_typed).collect();
    values.ok().map(Reading::of_list)
}

fn values<V: Value>(case: &Reading<V>) -> Result<&[V], Error> {
    match case.count {
        0 => Err(refusal!("file-empty-case")),
        1..=Row::MOST_COINS => Ok(&case.values),
        count => {
            Err(refusal!("file-case-too-long", count, most = Row::MOST_COINS, kind = V::PLURAL))
        }
    }
}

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
pub struct Case(Reading<i64>);

impl Case {
    /// Its name in a menu, such as "Case 3 (2,500 coins)".
    pub fn label(&self) -> String {
        self.0.label.clone()
    }

    /// Its coins, if a figure can show them.
    pub fn coins(&self) -> Result<&[i64], Error> {
        values(&self.0)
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
    let (cases, notes) = readings::read(bytes)?;
    Ok(CoinFile { cases: cases.into_iter().map(Case).collect(), notes })
}
