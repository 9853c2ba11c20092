//! The `shortcut` view: neighbours fuse, and then greedy play is perfect.

use super::position::{Coins, read_end};
use super::work::{self, Method};
use super::{fusing, questions, table, words};
use crate::scene::{Scene, Size};
use crate::{Answers, Chapter, Exercise, Figure, Reply, Sentence, Story, ViewState};
use perfect_play_solver::coins::{Run, Shortcut};

/// How many of the first fusings, and of the first picks, are asked about.
const QUESTIONS: usize = 3;

/// A run of the linear-time method.
pub struct Linear {
    pub coins: Coins,
    pub record: Shortcut,
}

/// What a step shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Row,
    /// A fusing, after so many others.
    Fuse(usize),
    /// The row that is left, which falls and then rises.
    Valley,
    /// A greedy move, after so many others.
    Pick(usize),
    Total,
    Comparison,
}

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let coins = Coins::of(figure);
    if coins.now.is_over() {
        return table::tell(figure);
    }
    Box::new(Linear { record: Shortcut::new(&coins.puzzle.row, coins.run()), coins })
}

impl Linear {
    /// The places of the pieces that are left after `picks` picks.
    pub fn left_after(&self, picks: usize) -> Run {
        let all = Run::new(0, self.record.pieces.len());
        self.record.picks[..picks].iter().fold(all, |run, pick| run.without(pick.end))
    }

    /// The total of the coins.
    pub fn sum(&self) -> i64 {
        self.coins.puzzle.row.sum(self.coins.run())
    }

    fn stage(&self, step: usize, answers: Answers) -> Stage {
        let (fuses, picks) = (self.record.fuses.len(), self.record.picks.len());
        match step.checked_sub(fuses + 1) {
            _ if step == 0 || answers == Answers::Blank => Stage::Row,
            None => Stage::Fuse(step - 1),
            Some(0) => Stage::Valley,
            Some(later) if later <= picks => Stage::Pick(later - 1),
            Some(later) if later == picks + 1 => Stage::Total,
            Some(_) => Stage::Comparison,
        }
    }

    fn is_asking(&self, step: usize, state: &ViewState) -> bool {
        state.answers == Answers::Asking && self.question(step).is_some()
    }
}

impl Story for Linear {
    fn last_step(&self) -> usize {
        self.record.fuses.len() + self.record.picks.len() + 3
    }

    fn chapters(&self) -> Vec<Chapter> {
        let starts = [0, self.record.fuses.len() + 1, self.last_step()];
        (0..3)
            .map(|at| Chapter { start: starts[at], title: words::SHORTCUT_CHAPTERS[at] })
            .collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        if let Some(question) = self.question(step).filter(|_| state.answers == Answers::Asking) {
            return question;
        }
        match self.stage(step, state.answers) {
            Stage::Row => words::opening(&self.coins, words::SHORTCUT_PLAN),
            Stage::Fuse(done) => words::fuse(&self.record.fuses[done]),
            Stage::Valley => words::valley(self.record.pieces.len()),
            Stage::Pick(done) => words::pick(self, done),
            Stage::Total => words::total(self),
            Stage::Comparison => work::sentence(&self.coins),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        match self.stage(step, state.answers) {
            Stage::Comparison => work::scene(&self.coins, Method::Shortcut, size, state),
            stage => fusing::scene(self, stage, size, self.is_asking(step, state)),
        }
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let task = Sentence::marked(words::SHORTCUT_TASK);
        Exercise { step: self.last_step() - 1, task, answer: words::total(self) }
    }

    fn stride(&self, step: usize) -> usize {
        let valley = self.record.fuses.len() + 1;
        let stop = if step < valley { valley } else { self.last_step() - 1 };
        (step + 1 + self.last_step() / 60).min(stop).max(step + 1)
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        match self.stage(step, Answers::Shown) {
            Stage::Fuse(done @ 0..QUESTIONS) => Some(words::ask_fuse(&self.record.fuses[done])),
            Stage::Pick(done @ 0..QUESTIONS) if done + 1 < self.record.picks.len() => {
                Some(words::ask_end(self.coins.player_after(done)))
            }
            Stage::Total => Some(words::ask_total(self)),
            _ => None,
        }
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        match self.stage(step, Answers::Shown) {
            Stage::Fuse(done) => questions::check_number(
                answer,
                self.record.fuses[done].result.value,
                &words::not_fused,
            ),
            Stage::Pick(done) => {
                let best = self.record.picks[done].piece.value;
                let place = read_end(answer).map(|end| self.left_after(done).place(end));
                match place.map(|place| self.record.pieces[place].value) {
                    Ok(value) if value == best => Reply::Right,
                    Ok(value) => Reply::Wrong(words::not_greedy(value)),
                    Err(error) => error.into(),
                }
            }
            _ => questions::check_number(answer, self.record.total, &words::not_the_total),
        }
    }
}
