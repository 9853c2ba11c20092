//! The keys of a figure, and the one table that all its positions share.

use super::position::Coins;
use super::words;
use crate::scene::Font;
use crate::{Error, Keys, Position, Setting, number, typed};
use perfect_play_solver::coins::{Row, Run, Table};
use std::cell::OnceCell;
use std::rc::Rc;

const DEFAULT_ROW: [i64; 8] = [8, 15, 3, 7, 10, 2, 9, 4];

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
    /// The room that any coin's rounded value needs in the smallest type.
    pub coin_room: f32,
    /// The room that any cell's exact value needs in the smallest type.
    pub cell_room: f32,
    pub is_random: bool,
    table: OnceCell<Table>,
}

pub fn read(keys: &Keys) -> Result<Box<dyn Position>, Error> {
    let row = match (keys.get("row"), keys.get("random")) {
        (Some(row), Some(random)) => return Err(words::row_and_random(row, random)),
        (Some(row), None) => Row::new(read_values(row)?),
        (None, Some(count)) => {
            let count = typed::natural(count, 1, Row::MOST_COINS as u64, words::COIN_COUNT)?;
            Row::random(count as usize, keys.seed()?)
        }
        (None, None) => Row::new(DEFAULT_ROW.to_vec()),
    };
    let row = row.map_err(|_| words::wrong_count(keys.get("row").unwrap_or_default()))?;

    // No player's total is beyond the sum of all gains or of all losses.
    let (mut gains, mut losses, mut least, mut most) = (0, 0, 0, 0);
    for &value in row.values() {
        (gains, losses) = (gains + value.max(0), losses + value.min(0));
        (least, most) = (value.min(least), value.max(most));
    }
    let width = |value| Font::new(Font::SMALLEST).bold().width(&number::whole(value));
    let colorings = [Coloring::Value, Coloring::Lead, Coloring::Move];
    Ok(Box::new(Coins::start(Rc::new(Puzzle {
        is_grid: keys.choice("layout", &words::LAYOUTS.map(|choice| choice.0))? == 1,
        coloring: colorings[keys.choice("color", &words::COLORS.map(|choice| choice.0))?],
        coin_room: width(least).max(width(most)).min(Puzzle::ROUNDED_ROOM),
        cell_room: width(losses).max(width(gains)),
        is_random: keys.get("random").is_some(),
        table: OnceCell::new(),
        row,
    }))))
}

fn read_values(text: &str) -> Result<Vec<i64>, Error> {
    let mut values = Vec::new();
    for item in typed::numbers(text)? {
        values.push(typed::whole(item, -Row::LARGEST_VALUE, Row::LARGEST_VALUE, words::VALUE)?);
    }
    Ok(values)
}

/// Coins as a figure string holds them.
pub fn written(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}

impl Puzzle {
    /// The room that any rounded number needs in the smallest type.
    pub const ROUNDED_ROOM: f32 = 44.0;

    /// The table, which is filled when it is first needed.
    pub fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::new(self.row.clone()))
    }

    /// `f` of a run.
    pub fn value(&self, run: Run) -> i64 {
        self.table().value(run)
    }

    /// The value of the coin at `place`.
    pub fn coin(&self, place: usize) -> i64 {
        self.row.values()[place]
    }

    pub fn settings(&self) -> Vec<Setting> {
        let count = if self.is_random { self.row.count().to_string() } else { String::new() };
        let coloring = self.coloring as usize;
        vec![
            Setting::new("row", written(self.row.values()), !self.is_random),
            Setting::new("random", count, self.is_random),
            Setting::new("layout", words::LAYOUTS[usize::from(self.is_grid)].0, self.is_grid),
            Setting::new("color", words::COLORS[coloring].0, coloring != 0),
        ]
    }
}
