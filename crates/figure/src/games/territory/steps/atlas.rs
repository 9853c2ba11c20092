//! The steps of an atlas, and what it knows: what it has searched live, and what data files add.
//!
//! Step 0 is the question over an empty chart. Each later step searches what its chart shows.

use super::study::{Study, winner};
use crate::Progress;
use crate::games::territory::rules::Land;
use perfect_play_solver::Player;
use perfect_play_solver::search::Stage;
use std::ops::RangeInclusive;

/// The search that one game gets. Where that is not enough, the rest of its row is left too.
const SLICES_A_GAME: u32 = 12;
/// A chart has room for no more than this.
const MOST_COLUMNS: u32 = 200;
const MOST_ROWS: u32 = 24;

/// One game of an atlas. Both count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub column: u32,
    pub row: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    /// The leads along the row of the figure's own number of players.
    Leads,
    /// The winner at every place.
    Winners,
}

/// What a game's atlas covers.
pub struct Plan {
    /// The chart of each step.
    pub charts: &'static [Chart],
    /// The figure's own number of players.
    pub players: u32,
    /// The rows, and the number of columns, that are searched live as far as that is quick.
    pub rows: RangeInclusive<u32>,
    pub columns: u32,
    /// The columns of a worksheet, whose games are small enough to solve by hand.
    pub columns_on_paper: u32,
    /// Whether swapping column and row gives the same game.
    pub is_symmetric: bool,
    /// The data files still to ask for, each with the row that it is about.
    pub files: Vec<(String, u32)>,
}

/// The games of an atlas.
pub trait Survey {
    type Land: Land;

    fn plan(&self) -> Plan;
    /// The start of the game at a place.
    fn land(&self, place: Place) -> Option<Self::Land>;
    /// The place and the players' values in one line of the data file for `row`.
    fn read(&self, fields: &[&str], row: u32) -> Option<(Place, Vec<i32>)>;
    /// Whether the hints of `play` deliver a data file's result for a place.
    fn is_playable(&self, place: Place) -> bool {
        self.land(place).is_some_and(|land| land.is_within_reach() || land.guarantee().is_some())
    }

    /// A game that is small enough for paper, whose winner is to be predicted before `chart`.
    fn sample(&self, chart: Chart) -> Option<Place>;
}

#[derive(Clone, Default)]
struct Entry {
    /// Each player's value, or nothing.
    values: Vec<i32>,
    /// Whether the live search has yet to get here. Until then a file's values do not show.
    is_queued: bool,
    /// Whether the values come from a data file, and not from the live search.
    is_filed: bool,
}

pub struct Results {
    entries: Vec<Entry>,
    is_symmetric: bool,
    /// The games to search, and how many of them are behind.
    queue: Vec<Place>,
    passed: usize,
    study: Study,
    slices: u32,
    /// Whether a data file failed to load, or held no result.
    pub lacks_a_file: bool,
}

impl Results {
    /// Queues the row of the figure's own players, and then the other games, small ones first.
    pub fn new(plan: &Plan) -> Self {
        let first_row = (!plan.is_symmetric).then_some(plan.players);
        let mut results = Self {
            entries: vec![Entry::default(); (MOST_COLUMNS * MOST_ROWS) as usize],
            is_symmetric: plan.is_symmetric,
            queue: Vec::new(),
            passed: 0,
            study: Study::default(),
            slices: 0,
            lacks_a_file: false,
        };
        for is_first in [true, false] {
            for column in 1..=plan.columns {
                for row in plan.rows.clone() {
                    if (Some(row) == first_row) == is_first && (!plan.is_symmetric || row <= column)
                    {
                        results.queue.push(Place { column, row });
                        results.change(Place { column, row }, &|entry| entry.is_queued = true);
                    }
                }
            }
        }
        results
    }

    /// Each player's value at a place.
    pub fn at(&self, place: Place) -> Option<&[i32]> {
        let entry = &self.entries[self.index(place)?];
        (!entry.is_queued && !entry.values.is_empty()).then_some(&entry.values)
    }

    /// Whether the result at a place is known only from a data file.
    pub fn is_filed(&self, place: Place) -> bool {
        self.index(place).is_some_and(|index| self.entries[index].is_filed)
    }

    pub fn winner(&self, place: Place) -> Option<Player> {
        winner(self.at(place)?)
    }

    /// Every place that is known, column by column.
    pub fn places(&self) -> Vec<Place> {
        let place = |at| Place { column: at / MOST_ROWS + 1, row: at % MOST_ROWS + 1 };
        (0..MOST_COLUMNS * MOST_ROWS).map(place).filter(|&place| self.at(place).is_some()).collect()
    }

    /// Takes in the data file for `row`. What is searched already stays.
    pub fn read_file(&mut self, survey: &impl Survey, row: u32, text: &str) {
        let read = |line: &str| survey.read(&Vec::from_iter(line.trim_ascii().split(',')), row);
        let games: Vec<_> = text.lines().filter_map(read).collect();
        self.lacks_a_file |= games.is_empty();
        for (place, values) in games {
            if self.at(place).is_none() {
                self.change(place, &|entry| {
                    (entry.values, entry.is_filed) = (values.clone(), true)
                });
            }
        }
    }

    /// Searches for one slice, unless the first `count` games of the queue are behind.
    pub fn think(&mut self, survey: &impl Survey, count: usize) -> Progress {
        let count = count.min(self.queue.len());
        let Some(&place) = self.queue[..count].get(self.passed) else { return Progress::Done };
        let is_queued = self.index(place).is_some_and(|index| self.entries[index].is_queued);
        self.slices += 1;
        let is_working = survey.land(place).filter(|_| is_queued).is_some_and(|land| {
            self.study.think(&land, Stage::Outcome) != Progress::Done && self.slices < SLICES_A_GAME
        });
        if !is_working {
            let values = std::mem::take(&mut self.study).found.values;
            if values.is_empty() {
                self.give_up(&|later| later.row == place.row);
            } else {
                self.change(place, &|entry| {
                    *entry = Entry { values: values.clone(), ..Entry::default() }
                });
            }
            (self.passed, self.slices) = (self.passed + 1, 0);
        }
        Progress::Working(self.passed as f32 / count as f32)
    }

    pub fn stop(&mut self) {
        self.give_up(&|_| true);
        (self.passed, self.study) = (self.queue.len(), Study::default());
    }

    fn give_up(&mut self, on: &dyn Fn(Place) -> bool) {
        for at in self.passed..self.queue.len() {
            if on(self.queue[at]) {
                self.change(self.queue[at], &|entry| entry.is_queued = false);
            }
        }
    }

    fn change(&mut self, place: Place, change: &dyn Fn(&mut Entry)) {
        if let Some(index) = self.index(place) {
            change(&mut self.entries[index]);
        }
    }

    fn index(&self, Place { column, row }: Place) -> Option<usize> {
        let (column, row, most) = match self.is_symmetric {
            true => (column.max(row), column.min(row), MOST_ROWS),
            false => (column, row, MOST_COLUMNS),
        };
        let fits = (1..=most).contains(&column) && (1..=MOST_ROWS).contains(&row);
        fits.then(|| ((column - 1) * MOST_ROWS + row - 1) as usize)
    }
}
