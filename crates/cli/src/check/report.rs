//! A failure, in words or as JSON.

use std::io::{self, Write};

use perfect_play_figure::{Error, Figure, quote};
use perfect_play_solver::coins::Mistake;
use perfect_play_text::t;
use serde_json::{Value, json};

use super::trial::{Failure, Trial};
use crate::exercise::{Exercise, explained};

pub struct Report {
    failure: Failure,
    input: String,
    expected: String,
    reason: String,
    /// The likely cause: its name for programs, and its words.
    cause: Option<(&'static str, String)>,
    figure: Figure,
}

impl Report {
    pub fn new(trial: &Trial, failure: Failure) -> Result<Self, Error> {
        let reason = match (&failure.fault, &failure.got) {
            (Some(fault), _) => fault.reason(),
            (None, Some(_)) => t!("check-wrong"),
            (None, None) => t!("check-no-answer"),
        };
        Ok(Self {
            input: trial.input(&failure.cases),
            expected: trial.game.answer(failure.case()),
            reason,
            cause: likely_cause(trial, &failure)?,
            figure: explained(&trial.game.figure(failure.case())?),
            failure,
        })
    }

    pub fn json(&self) -> Value {
        let failure = &self.failure;
        json!({
            "ok": false,
            "input": failure.case(),
            "expected": self.expected,
            "got": failure.got,
            "figure": self.figure.to_string(),
            "reason": self.reason,
            "mistake": self.cause.as_ref().map(|(name, _)| name),
            "earlier": failure.cases[..failure.at],
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.reason)?;
        if let Some((_, words)) = &self.cause {
            writeln!(out, "{words}")?;
        }
        writeln!(out, "\n{}", t!("check-input"))?;
        self.input.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        if self.failure.cases.len() > 1 {
            writeln!(out, "{}", t!("check-which-case", number = self.failure.at + 1))?;
        }
        writeln!(out, "{}", t!("check-expected", answer = quote(&self.expected)))?;
        let got = self.failure.got.as_ref().map(|got| t!("check-got", answer = quote(got)));
        writeln!(out, "{}", got.unwrap_or_else(|| t!("check-got-nothing")))?;
        writeln!(out, "{}", t!("check-figure", figure = self.figure.to_string()))?;
        if !self.failure.last_words.is_empty() {
            writeln!(out, "\n{}", t!("program-last-words"))?;
        }
        self.failure.last_words.iter().try_for_each(|line| writeln!(out, "    {line}"))
    }
}

fn likely_cause(trial: &Trial, failure: &Failure) -> Result<Option<(&'static str, String)>, Error> {
    let (case, is_coins) = (failure.case(), trial.game == Exercise::Coins);
    if failure.cases.len() > 1 {
        return Ok(failure.fault.is_none().then(|| ("leftovers", t!("check-cause-leftovers"))));
    }
    if failure.is_slow() {
        let is_long = is_coins && case.len() > 20;
        return Ok(is_long.then(|| ("slow", t!("check-cause-slow", count = case.len()))));
    }
    let rows = Mistake::TELLING_ROWS.map(<[i64]>::to_vec);
    let can_ask = is_coins && rows.iter().all(|row| trial.limits.allow(row));
    let answers = if can_ask { trial.answers(&rows)? } else { Vec::new() };
    // These rows are all positive.
    let fails_anyway = rows.iter().zip(&answers).any(|(row, got)| *got != trial.game.answer(row));
    if let Some(classic) = classic_mistake(&answers) {
        return Ok(Some(classic));
    }
    let size: u128 = case.iter().map(|value| u128::from(value.unsigned_abs())).sum();
    Ok(match case[..] {
        // A program may double a sum on its way.
        _ if 2 * size > i32::MAX as u128 => Some(("overflow", t!("check-cause-overflow"))),
        _ if !is_coins => None,
        _ if failure.fault.is_some() && case.len() > 100 => {
            Some(("size", t!("check-cause-size", count = case.len())))
        }
        _ if case.iter().any(|&coin| coin <= 0) => {
            (!fails_anyway).then(|| ("sign", t!("check-cause-sign")))
        }
        [1] => Some(("base-case", t!("check-cause-first-case"))),
        [_, _] if size < 10 => Some(("base-case", t!("check-cause-base-case"))),
        _ => None,
    })
}

fn classic_mistake(answers: &[String]) -> Option<(&'static str, String)> {
    let answers: Vec<i64> = answers.iter().map_while(|word| word.parse().ok()).collect();
    match Mistake::recognise(&answers) {
        Some(Mistake::Greedy) => Some(("greedy", t!("check-cause-greedy"))),
        Some(Mistake::GreedyOpponent) => {
            Some(("greedy-opponent", t!("check-cause-greedy-opponent")))
        }
        Some(Mistake::MaxForMin) => Some(("max-for-min", t!("check-cause-max-for-min"))),
        Some(Mistake::Lead) => Some(("lead", t!("check-cause-lead"))),
        Some(Mistake::Parity) => Some(("parity", t!("check-cause-parity"))),
        _ => None,
    }
}
