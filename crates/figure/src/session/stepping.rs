//! A session's way from step to step: by hand, by autoplay, and past a cover or a question.

use super::{Event, News, Session, StepRange, Tick};
use crate::{Answers, Error, Hint, ViewState};

impl Session {
    pub(super) fn seek(&mut self, step: usize) {
        let step = self.in_range(step);
        self.reveal();
        if step != self.step {
            self.step = step;
            // Only a watcher's pause outlasts its step.
            self.paused &= self.is_watching();
            self.adjust_aids(&|play| play.hint = Hint::None);
            self.events.push(Event::Step);
        }
    }

    pub(super) fn reveal(&mut self) {
        if self.is_covered() {
            self.news.push(News::Reveal);
        }
        self.state = ViewState { camera: self.state.camera, ..ViewState::default() };
        self.remark = None;
    }

    /// Goes to `step`, and stops before its answer if there is a question to ask.
    fn advance(&mut self, step: usize) {
        self.seek(step);
        if self.options.predict
            && self.score.asks(self.step)
            && self.story().question(self.step).is_some()
        {
            self.state.answers = Answers::Asking;
        }
    }

    pub(super) fn next(&mut self) -> Result<(), Error> {
        if self.is_covered() && self.step == 0 && self.play().is_none() {
            // Step 0 is the puzzle, so lifting the cover alone would change nothing.
            self.start_autoplay();
        } else if self.state.answers != Answers::Shown {
            if self.is_asking() {
                self.score.note(self.step, false);
            }
            self.reveal();
        } else if self.is_holding_back() {
            self.paused = false;
        } else if self.is_watching() && self.paused && self.step == self.story().last_step() {
            // A paused game of computers goes on by one move.
            self.paused = false;
            let moved = self.make_computers_move();
            self.paused = true;
            return moved;
        } else if self.step < self.range().last {
            self.advance(self.score.next_after(self.step).unwrap_or(self.step + 1));
        } else {
            self.events.push(Event::Edge(1));
        }
        Ok(())
    }

    pub(super) fn start_autoplay(&mut self) {
        let range = self.range();
        let is_watching = self.is_watching();
        self.paused &= !is_watching;
        if self.step == range.last && !self.is_asking() && !is_watching {
            self.seek(range.first);
        }
        self.reveal();
        self.autoplay = self.step < range.last || (range.first < range.last && !is_watching);
    }

    pub(super) fn tick(&mut self) -> Result<(), Error> {
        let range = self.range();
        match self.pending_tick() {
            None => {}
            Some(Tick::Move) => self.make_computers_move()?,
            Some(_) if self.step == range.last => self.seek(range.first),
            // An author who names some steps wants each of them read.
            Some(Tick::Step) if self.options.steps != StepRange::default() => {
                self.advance(self.step + 1)
            }
            Some(_) => self.advance(self.story().stride(self.step)),
        }
        self.autoplay &= self.options.looping || self.step < self.range().last;
        Ok(())
    }
}
