//! The positions along a game's moves, and what the search has found out about each.

use crate::{Error, Figure, Position, Progress};
use perfect_play_solver::Player;
use std::cell::RefCell;
use std::rc::Rc;

/// A move that gave something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The step that the move leads to, which is also its number.
    pub step: usize,
    /// Who made it.
    pub player: Player,
    /// The drop in that player's [`Position::value`].
    pub cost: i64,
}

/// A finished game, looked back on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Every move known to be a mistake.
    pub mistakes: Vec<Mistake>,
    /// The step after the last move known to change who could force a win.
    pub turning_point: Option<usize>,
    /// Whether every position was solved exactly, so that nothing is missing.
    pub complete: bool,
}

/// What the search found at one step. A value is `None` where it is not solved exactly.
#[derive(Clone, Copy, Default)]
struct Finding {
    for_mover: Option<i64>,
    for_last_mover: Option<i64>,
    winner: Option<u8>,
}

pub(super) struct Line {
    figure: Figure,
    /// One for each step; `None` until the search is through with it.
    findings: Vec<Option<Finding>>,
    /// The positions used last, newest at the back. They keep their search results.
    recent: RefCell<Vec<(usize, Rc<dyn Position>)>>,
    /// The step whose search is under way.
    thinking: Option<usize>,
    /// Whether the person has stopped the search through earlier moves.
    review_stopped: bool,
}

impl Line {
    const KEPT_POSITIONS: usize = 64;

    pub fn new(figure: &Figure) -> Self {
        Self {
            figure: figure.clone(),
            findings: vec![None; figure.moves().len() + 1],
            recent: RefCell::default(),
            thinking: None,
            review_stopped: false,
        }
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// Who makes the move after `step`.
    pub fn player(&self, step: usize) -> Player {
        Player::after(step, self.figure.start().players())
    }

    pub fn position(&self, step: usize) -> Rc<dyn Position> {
        let mut recent = self.recent.borrow_mut();
        let position = match recent.iter().position(|&(at, _)| at == step) {
            Some(index) => recent.remove(index).1,
            None => {
                // A review walks forwards, so one move from the step before is the usual way here.
                let before = recent.iter().find(|&&(at, _)| at + 1 == step);
                let next = before.and_then(|(at, before)| {
                    let mut next = before.duplicate();
                    next.play(&self.figure.moves()[*at]).is_ok().then_some(next)
                });
                next.unwrap_or_else(|| self.figure.position_after(step)).into()
            }
        };
        if recent.len() == Self::KEPT_POSITIONS {
            recent.remove(0);
        }
        recent.push((step, Rc::clone(&position)));
        position
    }

    pub fn branch(&mut self, step: usize, text: &str) -> Result<(), Error> {
        self.figure.branch(step, text)?;
        self.findings.truncate(step + 1);
        self.findings.push(None);
        self.recent.get_mut().retain(|&(at, _)| at <= step);
        self.thinking = self.thinking.filter(|&at| at <= step);
        self.review_stopped = false;
        Ok(())
    }

    pub fn is_studied(&self, step: usize) -> bool {
        self.findings[step].is_some()
    }

    /// What the move that led to `step` cost, if it is known to have cost anything.
    pub fn cost(&self, step: usize) -> Option<i64> {
        let before = self.findings[step.checked_sub(1)?]?.for_mover?;
        Some(before - self.findings[step]?.for_last_mover?).filter(|&cost| cost > 0)
    }

    /// Who can force a win at `step`, if that is known.
    pub fn winner(&self, step: usize) -> Option<u8> {
        self.findings[step]?.winner
    }

    pub fn review(&self) -> Option<Review> {
        let pending = !self.review_stopped && self.findings.iter().any(Option::is_none);
        if pending || self.figure.end().mover().is_some() {
            return None;
        }
        let exact = |step: usize| self.findings[step].filter(|found| found.for_mover.is_some());
        let mut review = Review { mistakes: Vec::new(), turning_point: None, complete: true };
        for step in 1..self.findings.len() {
            if let Some(cost) = self.cost(step) {
                review.mistakes.push(Mistake { step, player: self.player(step - 1), cost });
            }
            match (exact(step - 1), exact(step)) {
                (Some(before), Some(after)) if before.winner == after.winner => {}
                (Some(_), Some(_)) => review.turning_point = Some(step),
                _ => review.complete = false,
            }
        }
        Some(review)
    }

    /// Searches the position at `step`, then the one before it, then, once the game is over, the rest.
    pub fn think(&mut self, step: usize) -> Progress {
        for near in [step, step.saturating_sub(1)] {
            // A position that was dropped from `recent` must think again, even if it is studied.
            if let working @ Progress::Working(_) = self.study(near) {
                return working;
            }
        }
        let reviewing = self.figure.end().mover().is_none() && !self.review_stopped;
        match self.findings.iter().position(Option::is_none).filter(|_| reviewing) {
            Some(next) => {
                self.study(next);
                Progress::Working(next as f32 / self.findings.len() as f32)
            }
            None => Progress::Done,
        }
    }

    pub fn stop_thinking(&mut self) {
        self.review_stopped = true;
        if let Some(step) = self.thinking {
            self.position(step).stop_thinking();
        }
    }

    fn study(&mut self, step: usize) -> Progress {
        let position = self.position(step);
        let progress = position.think();
        if progress != Progress::Done {
            // An unfinished search holds a large table, so only one is kept.
            if let Some(abandoned) = self.thinking.replace(step).filter(|&at| at != step) {
                self.recent.get_mut().retain(|&(at, _)| at != abandoned);
            }
            return progress;
        }
        self.thinking = self.thinking.filter(|&at| at != step);
        if !self.is_studied(step) {
            self.findings[step] = Some(Finding {
                for_mover: position.value(self.player(step)),
                for_last_mover: step.checked_sub(1).and_then(|at| position.value(self.player(at))),
                winner: position.verdict().winner,
            });
        }
        progress
    }
}
