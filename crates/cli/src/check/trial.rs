//! Running a program on cases, and narrowing a failure down.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use perfect_play_figure::Error;
use perfect_play_solver::shrink;

use super::cases::{CONTEST_SIZE, Case, Limits};
use crate::exercise::{Exercise, joined};
use crate::program::{Fault, Running};

const MOST_OUTPUT: usize = 1_000_000;
/// Once a program has failed, a run on short cases gets no longer than this.
const SHORT_TIME: Duration = Duration::from_secs(5);
const SHORT_CASE: usize = 20;
/// No new run is started for shrinking after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(60);

pub struct Trial<'a> {
    pub game: Exercise,
    pub words: &'a [OsString],
    pub limits: Limits,
    /// Whether the input is one case, with no count of cases.
    pub is_single: bool,
    pub most_cases: usize,
    pub time: Duration,
}

/// One run that went wrong.
pub struct Failure {
    /// All that the run was given. There are several only if each passes on its own.
    pub cases: Vec<Case>,
    /// The place of the first that has no right answer.
    pub at: usize,
    /// What it printed for that one.
    pub got: Option<String>,
    pub fault: Option<Fault>,
    pub last_words: Vec<String>,
}

impl Failure {
    pub fn case(&self) -> &Case {
        &self.cases[self.at]
    }

    pub fn is_slow(&self) -> bool {
        matches!(self.fault, Some(Fault::Slow(_)))
    }
}

impl Trial<'_> {
    /// The text that the program reads for `cases`.
    pub fn input(&self, cases: &[Case]) -> String {
        let count = if self.is_single { String::new() } else { format!("{}\n", cases.len()) };
        let written = cases.iter().map(|case| format!("{}\n{}\n", case.len(), joined(case, " ")));
        std::iter::once(count).chain(written).collect()
    }

    /// The first of `cases` that fails, alone if it can be made to.
    pub fn first_failure(&self, cases: &[Case]) -> Result<Option<Failure>, Error> {
        for batch in self.batches(cases) {
            if let Some(failure) = self.run(batch, self.time)? {
                return self.isolate(failure).map(Some);
            }
        }
        Ok(None)
    }

    /// The smallest failure that can be reached from `failure`.
    pub fn shrink(&self, mut failure: Failure) -> Result<Failure, Error> {
        // Which long row is the first to be too slow depends on the machine, and teaches nothing.
        if failure.cases.len() > 1 || (failure.is_slow() && failure.case().len() > SHORT_CASE) {
            return Ok(failure);
        }
        let deadline = Instant::now() + SHRINKING_TIME;
        let allowed = &self.limits.values;
        while let Some(smaller) =
            self.another(&failure, &shrink::smaller(failure.case(), allowed), deadline)?
        {
            failure = smaller;
        }
        // Shrinking can stop at a case that is only smaller than its neighbours.
        let mut tiny = shrink::tiny(allowed);
        tiny.retain(|case| shrink::is_smaller(case, failure.case()));
        Ok(self.another(&failure, &tiny, deadline)?.unwrap_or(failure))
    }

    /// What it prints for each of `cases`, right or wrong.
    pub fn answers(&self, cases: &[Case]) -> Result<Vec<String>, Error> {
        let mut answers = Vec::new();
        for batch in self.batches(cases) {
            let (printed, _) = self.start(batch)?.read_all(self.time_again(batch), MOST_OUTPUT);
            answers.extend(printed.split_whitespace().map(str::to_owned));
        }
        Ok(answers)
    }

    /// The first of `cases` that fails alone. Only a hang stands in for a hang.
    fn another(
        &self,
        like: &Failure,
        cases: &[Case],
        end: Instant,
    ) -> Result<Option<Failure>, Error> {
        for batch in self.batches(cases).take_while(|_| Instant::now() < end) {
            if let Some(failure) = self.run(batch, self.time_again(batch))? {
                let failure = self.isolate(failure)?;
                if failure.cases.len() == 1 && (like.is_slow() || !failure.is_slow()) {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    /// A program that crashes may lose answers that it had found, so halving finds the culprit.
    fn isolate(&self, failure: Failure) -> Result<Failure, Error> {
        let (cases, at) = (&failure.cases, failure.at);
        if cases.len() == 1 {
            return Ok(failure);
        }
        let (left, right) = cases.split_at(cases.len() / 2);
        let with_last = &cases[at.saturating_sub(1)..=at];
        let likely = [&cases[at..=at], with_last].into_iter().filter(|_| failure.fault.is_none());
        for part in likely.chain([left, right]).filter(|part| part.len() < cases.len()) {
            if let Some(smaller) = self.run(part, self.time_again(part))? {
                return self.isolate(smaller);
            }
        }
        Ok(failure)
    }

    fn run(&self, cases: &[Case], time: Duration) -> Result<Option<Failure>, Error> {
        let mut program = self.start(cases)?;
        let (printed, fault) = program.read_all(time, MOST_OUTPUT);
        let mut words = printed.trim_start_matches('\u{FEFF}').split_whitespace();
        let mut answers: Vec<String> =
            words.by_ref().take(cases.len()).map(str::to_owned).collect();
        // Anything more spoils the last answer.
        if let Some(last) = answers.last_mut() {
            words.take(8).for_each(|word| last.extend([" ", word]));
        }
        let is_wrong = |at: &usize| answers.get(*at) != Some(&self.game.answer(&cases[*at]));
        let wrong = (0..cases.len()).find(is_wrong);
        Ok(wrong.or(fault.as_ref().map(|_| cases.len() - 1)).map(|at| Failure {
            cases: cases.to_vec(),
            at,
            got: answers.get(at).cloned(),
            fault,
            last_words: program.last_words(),
        }))
    }

    fn start(&self, cases: &[Case]) -> Result<Running, Error> {
        Running::start(self.words).inspect(|program| program.write(self.input(cases)))
    }

    fn time_again(&self, cases: &[Case]) -> Duration {
        let is_short = cases.iter().all(|case| case.len() <= SHORT_CASE);
        if is_short { self.time.min(SHORT_TIME) } else { self.time }
    }

    /// `cases` in runs, none of which is more work for a table than one case of contest size.
    fn batches<'c>(&self, mut cases: &'c [Case]) -> impl Iterator<Item = &'c [Case]> {
        let most = if self.is_single { 1 } else { self.most_cases };
        std::iter::from_fn(move || {
            let mut work = 0;
            let fitting = cases.iter().take(most).take_while(|case| {
                work += case.len().pow(2);
                work <= CONTEST_SIZE.pow(2)
            });
            let batch;
            (batch, cases) = cases.split_at_checked(fitting.count().max(1))?;
            Some(batch)
        })
    }
}
