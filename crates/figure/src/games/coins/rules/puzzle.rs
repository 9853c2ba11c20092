//! The keys of a figure, and the one table that all its positions share.

use crate::code::Code;
use crate::{Error, Keys, Progress, Setting, typed};
use perfect_play_solver::coins::{Row, RowError, Run, Table};
use perfect_play_text::{quote, refusal, t};
use std::cell::{Cell, OnceCell, Ref, RefCell};

const DEFAULT_ROW: [i64; 8] = [8, 15, 3, 7, 10, 2, 9, 4];
/// The cells that one call of `think` fills: all of a table of up to 1,447 coins.
const SLICE: usize = 1 << 20;
/// Runs up to this long are quick to solve afresh, with no table.
const SHORT_RUN: usize = 64;

/// The values of the key `layout`.
pub const LAYOUTS: [&str; 2] = ["pyramid", "grid"];
/// The values of the key `color`, one for each [`Coloring`].
pub const COLORINGS: [&str; 3] = ["value", "lead", "move"];

/// What the colour of a cell stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coloring {
    Value,
    Lead,
    Move,
}

/// A row, and how to show its table.
pub struct Puzzle {
    pub row: Row,
    /// Whether the table is the textbook's s-by-e grid, and not a pyramid.
    pub is_grid: bool,
    pub coloring: Coloring,
    pub code: Code,
    pub is_random: bool,
    /// No coin is beyond these.
    pub coin_bounds: [i64; 2],
    /// No player's total is beyond these: the sum of all losses, and of all gains.
    pub total_bounds: [i64; 2],
    table: RefCell<Table>,
    /// The page asks for it at every step, and 5,000 numbers are slow to write.
    written_row: OnceCell<String>,
    /// Whether `think` fills the table. For a caller that never thinks, it is filled when needed.
    fills_in_slices: Cell<bool>,
}

impl Puzzle {
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        let row = read_row(keys)?;
        let (mut gains, mut losses, mut least, mut most) = (0, 0, 0, 0);
        for &value in row.values() {
            (gains, losses) = (gains + value.max(0), losses + value.min(0));
            (least, most) = (value.min(least), value.max(most));
        }
        let colorings = [Coloring::Value, Coloring::Lead, Coloring::Move];
        Ok(Self {
            is_grid: keys.choice("layout", &LAYOUTS)? == 1,
            coloring: colorings[keys.choice("color", &COLORINGS)?],
            code: Code::read(keys)?,
            is_random: keys.get("random").is_some(),
            coin_bounds: [least, most],
            total_bounds: [losses, gains],
            table: RefCell::new(Table::unfilled(row.clone())),
            written_row: OnceCell::new(),
            fills_in_slices: Cell::new(false),
            row,
        })
    }

    pub fn settings(&self) -> Vec<Setting> {
        let count = if self.is_random { self.row.count().to_string() } else { String::new() };
        let coloring = self.coloring as usize;
        let row = self.written_row.get_or_init(|| written(self.row.values()));
        vec![
            Setting::new("row", row.clone(), !self.is_random),
            Setting::new("random", count, self.is_random),
            Setting::new("layout", LAYOUTS[usize::from(self.is_grid)], self.is_grid),
            Setting::new("color", COLORINGS[coloring], coloring != 0),
            self.code.setting(),
        ]
    }

    /// The table, for a few look-ups. They are right however little of it is filled; before very
    /// many, check [`ready_len`](Self::ready_len).
    pub fn table(&self) -> Ref<'_, Table> {
        self.table.borrow()
    }

    /// The length of the longest runs in `whole` that are quick to look up.
    pub fn ready_len(&self, whole: Run) -> usize {
        if whole.len <= SHORT_RUN {
            return whole.len;
        }
        if !self.fills_in_slices.get() {
            self.finish();
        }
        self.table().filled_len()
    }

    /// Fills one more slice of the table, if it `is_needed`.
    pub fn think(&self, is_needed: bool) -> Progress {
        self.fills_in_slices.set(true);
        if is_needed {
            self.fill(SLICE);
        }
        match self.row.count() - self.table().filled_len() {
            rows @ 1.. if is_needed => {
                Progress::Working(1.0 - (rows as f32 / self.row.count() as f32).powi(2))
            }
            _ => Progress::Done,
        }
    }

    /// Fills the rest of the table. That takes only moments, so it is also how thinking is stopped.
    pub fn finish(&self) {
        self.fill(usize::MAX);
    }

    /// `f` of a run.
    pub fn value(&self, run: Run) -> i64 {
        self.table().value(run)
    }

    /// The value of the coin at `place`.
    pub fn coin(&self, place: usize) -> i64 {
        self.row.values()[place]
    }

    fn fill(&self, cells: usize) {
        if self.table().filled_len() < self.row.count() {
            self.table.borrow_mut().fill(cells);
        }
    }
}

fn read_row(keys: &Keys) -> Result<Row, Error> {
    let text = keys.get("row");
    let row = match (text, keys.get("random")) {
        (Some(row), Some(random)) => {
            return Err(refusal!("coins-row-and-random", row = quote(row), random = quote(random)));
        }
        (Some(row), None) => Row::new(read_values(row)?),
        (None, Some(count)) => {
            let count = typed::natural(count, 1, Row::MOST_COINS as u64, &t!("coins-the-count"))?;
            Row::random(count as usize, keys.seed()?)
        }
        (None, None) => Row::new(DEFAULT_ROW.to_vec()),
    };
    row.map_err(|error| match error {
        RowError::Empty => refusal!("coins-no-coins"),
        _ => refusal!(
            "coins-too-many",
            most = Row::MOST_COINS,
            row = quote(text.unwrap_or_default())
        ),
    })
}

fn read_values(text: &str) -> Result<Vec<i64>, Error> {
    let (most, what) = (Row::LARGEST_VALUE, t!("coins-a-value"));
    typed::numbers(text)?.into_iter().map(|item| typed::whole(item, -most, most, &what)).collect()
}

/// Coins as a figure string holds them.
pub fn written(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}
