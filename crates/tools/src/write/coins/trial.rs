//! Trying a recurrence: on the row on show, and then on many others.

use perfect_play_solver::coins::{Mistake, Row, Run, Table};
use perfect_play_solver::{SplitMix64, shrink};

use crate::write::fault::{Fault, Kind};
use crate::write::sandbox::{Cell, Filled, Job, Read, Sandbox};
use crate::write::task::Game;

/// Code that answers at random could otherwise be shrunk for long.
const MOST_ROUNDS: usize = 200;

/// A student's table for one row, beside the right one.
pub struct Attempt {
    pub right: Table,
    pub filled: Filled,
}

pub struct Findings {
    pub attempt: Attempt,
    pub log: Vec<String>,
    /// What other rows showed, unless the code never came back from one.
    pub search: Result<Search, Fault>,
}

pub enum Search {
    /// It is right on this many rows.
    Right(usize),
    Wrong {
        smallest: Vec<i64>,
        classic: Option<Classic>,
    },
}

#[derive(Clone, Copy)]
pub enum Classic {
    NoBaseCase,
    Other(Mistake),
}

impl Attempt {
    pub fn whole(&self) -> Run {
        self.right.row().whole()
    }

    pub fn cell(&self, run: Run) -> Option<&Cell> {
        self.filled.cells.get(self.whole().cell_index(run)?)
    }

    pub fn value(&self, run: Run) -> Option<i64> {
        self.cell(run)?.value
    }

    /// The first cell that is wrong, or that the code gave no value for.
    pub fn first_wrong(&self) -> Option<Run> {
        let mut runs = (0..).map_while(|index| self.whole().cell_at(index));
        runs.find(|&run| self.value(run) != Some(self.right.value(run)))
    }

    /// The calls that the code made for `run`.
    pub fn reads(&self, run: Run) -> &[Read] {
        self.cell(run).map_or(&[], |cell| &cell.reads)
    }

    /// The coins that a call stands for, if there are any.
    pub fn run_of(&self, read: Read) -> Option<Run> {
        let (start, last) = (usize::try_from(read.s?).ok()?, usize::try_from(read.e?).ok()?);
        (start <= last && last < self.whole().len).then(|| Run::new(start, last - start + 1))
    }

    /// Whether it finds no value for one or two coins, after asking about coins that are not there.
    fn lacks_base_case(&self) -> bool {
        let short = self.first_wrong().filter(|&run| run.len <= 2 && self.value(run).is_none());
        short.is_some_and(|run| self.reads(run).iter().any(|&read| self.run_of(read).is_none()))
    }
}

impl Findings {
    pub async fn of(source: &str, row: Vec<i64>) -> Result<Self, Fault> {
        let sandbox = Sandbox::start(Game::Coins, source).await?;
        let (mut attempts, log) = fill(&sandbox, std::slice::from_ref(&row)).await?;
        let attempt = attempts.pop().ok_or(Kind::Missing)?;
        // With no cell begun, the fault is in the code around the function.
        if let Some(fault) =
            attempt.filled.fault.clone().filter(|_| attempt.filled.cells.is_empty())
        {
            return Err(fault);
        }
        Ok(Self { attempt, log, search: search(&sandbox, row).await })
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.attempt.filled.fault.as_ref().or(self.search.as_ref().err())
    }
}

async fn fill(sandbox: &Sandbox, rows: &[Vec<i64>]) -> Result<(Vec<Attempt>, Vec<String>), Fault> {
    let reply = sandbox.ask(Job::Rows(rows)).await?;
    if let Some(fault) = reply.fault {
        return Err(fault);
    }
    let tables = reply.tables.into_iter().chain(std::iter::repeat_with(Filled::default));
    let attempts = rows.iter().zip(tables).filter_map(|(row, filled)| {
        Some(Attempt { right: Table::new(Row::new(row.clone()).ok()?), filled })
    });
    Ok((attempts.collect(), reply.log))
}

async fn first_failing(sandbox: &Sandbox, rows: &[Vec<i64>]) -> Result<Option<Attempt>, Fault> {
    Ok(fill(sandbox, rows).await?.0.into_iter().find(|attempt| attempt.first_wrong().is_some()))
}

async fn search(sandbox: &Sandbox, own: Vec<i64>) -> Result<Search, Fault> {
    let allowed = -Row::LARGEST_VALUE..=Row::LARGEST_VALUE;
    let telling = Mistake::TELLING_ROWS.map(<[i64]>::to_vec);
    let rows = [shrink::tiny(&allowed), vec![own], telling.to_vec(), random_rows()].concat();
    let Some(mut failing) = first_failing(sandbox, &rows).await? else {
        return Ok(Search::Right(rows.len()));
    };
    for _ in 0..MOST_ROUNDS {
        let smaller = shrink::smaller(failing.right.row().values(), &allowed);
        let Some(next) = first_failing(sandbox, &smaller).await? else { break };
        failing = next;
    }
    let attempts = fill(sandbox, &telling).await?.0;
    let answers =
        Vec::from_iter(attempts.iter().map_while(|attempt| attempt.value(attempt.whole())));
    let classic = Mistake::recognise(&answers).map(Classic::Other);
    let classic = classic.or(failing.lacks_base_case().then_some(Classic::NoBaseCase));
    Ok(Search::Wrong { smallest: failing.right.row().values().to_vec(), classic })
}

/// Rows of 5 to 12 coins, small and huge, of either sign. They are the same on every run.
fn random_rows() -> Vec<Vec<i64>> {
    let mut random = SplitMix64::new(1);
    let row = |at: usize| {
        let reach = [20, 1_000, Row::LARGEST_VALUE][at % 3];
        Vec::from_iter((0..5 + at % 8).map(|_| random.below(2 * reach as u64) as i64 - reach))
    };
    (0..72).map(row).collect()
}
