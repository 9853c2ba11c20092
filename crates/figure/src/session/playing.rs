//! A session's part in `play`: whose turn it is, undo, and the way between playing and watching.

use super::{Event, News, Session, Shown};
use crate::{Error, Figure, Help, Opponent, Play, Player, Story, View, typed};
use perfect_play_text::refusal;

impl Session {
    /// The game, if the view is `play`.
    pub fn play(&self) -> Option<&Play> {
        match &self.shown {
            Shown::Game(play) => Some(play),
            Shown::Story(..) => None,
        }
    }

    /// Whether the computer is waiting for a person to take back their mistake or go on.
    pub fn is_holding_back(&self) -> bool {
        let at_mistake = |play: &Play| play.follows_mistake(self.step) && !play.is_over(self.step);
        self.paused && self.play().is_some_and(at_mistake)
    }

    /// Whether computers are playing each other, with moves still to make.
    pub fn is_watching(&self) -> bool {
        self.play().map(Play::figure).is_some_and(|figure| {
            figure.side().is_none()
                && figure.opponent() != Opponent::Human
                && figure.end().mover().is_some()
        })
    }

    /// Starts the game again with its first `moves` moves, a story from its first step, or work by
    /// hand from a blank sheet.
    pub fn restart(&mut self, moves: usize) -> Vec<Event> {
        let mut figure = self.figure();
        if figure.is_by_hand() {
            figure.notes.clear();
            self.open(&figure);
            return std::mem::take(&mut self.events);
        }
        if self.play().is_none() {
            return self.run(super::Command::Seek(0));
        }
        self.refusal = None;
        self.open(&figure.up_to(moves));
        std::mem::take(&mut self.events)
    }

    /// Whether there is a view to switch to: some games can only be played.
    pub fn can_switch_view(&self) -> bool {
        self.play().map(Play::figure).is_none_or(|figure| explaining_view(figure).is_some())
    }

    /// The step of a person's previous (-1) or next (1) turn, if there is one.
    pub fn turn_towards(&self, direction: isize) -> Option<usize> {
        let (play, range) = (self.play()?, self.range());
        let mut step = self.step;
        loop {
            step = step.checked_add_signed(direction)?;
            if step < range.first || step > range.last {
                return None;
            }
            if play.is_persons_turn(step) || (direction > 0 && step == range.last) {
                return Some(step);
            }
        }
    }

    /// The position on show, in the view that plays it or the one that explains it.
    pub(super) fn in_other_view(&self) -> Figure {
        let figure = self.figure();
        let view = explaining_view(&figure).filter(|_| figure.is_play()).unwrap_or(&View::PLAY);
        figure.switched_to(view, &self.moves_on_show()).watched()
    }

    /// Whether the game is paused, or may turn out to be once the last move has been judged.
    pub(super) fn is_waiting(&self) -> bool {
        let is_unjudged = self.play().is_some_and(|play| !play.is_judged(self.step));
        self.is_holding_back() || (self.paused && (self.is_watching() || is_unjudged))
    }

    /// A hint is for a person's turn, so at a mistake it first takes that mistake back.
    pub(super) fn hint(&mut self) {
        if self.is_holding_back() {
            self.skip_to_turn(-1);
        }
        if self.play().is_some_and(|play| play.is_persons_turn(self.step)) {
            self.adjust_aids(&|play| play.hint = play.hint.next());
        }
    }

    /// The computer only moves at the end of the line, so that looking back never loses moves.
    pub(super) fn computers_move(&self) -> Option<String> {
        let play = self.play()?;
        let may_move = self.step == play.last_step() && self.step < self.options.steps.last;
        play.computers_move(self.step).filter(|_| may_move && !self.is_waiting())
    }

    pub(super) fn make_computers_move(&mut self) -> Result<(), Error> {
        self.computers_move().map_or(Ok(()), |played| self.make_move(&played))
    }

    pub(super) fn make_persons_move(&mut self, text: &str) -> Result<(), Error> {
        match self.play().map(|play| play.is_persons_turn(self.step)) {
            Some(true) => {
                self.make_move(typed::unwrapped(&typed::joined_moves(text)))?;
                self.paused = self.help() == Help::Full;
            }
            Some(false) => return Err(refusal!("play-not-your-turn")),
            None => self.enter(text)?,
        }
        Ok(())
    }

    pub(super) fn go_on(&mut self) -> Result<(), Error> {
        self.paused = false;
        self.make_computers_move()
    }

    pub(super) fn skip_to_turn(&mut self, direction: isize) {
        if let Some(step) = self.turn_towards(direction) {
            self.autoplay = false;
            self.seek(step);
            // Redoing a mistake stops the game as making it did.
            self.paused |= direction > 0
                && step == self.story().last_step()
                && self.help() == Help::Full
                && !self.is_watching();
        }
    }

    pub(super) fn adjust_aids(&mut self, adjust: &dyn Fn(&mut Play)) {
        if let Shown::Game(play) = &mut self.shown {
            adjust(play);
            self.remark = None;
        }
    }

    fn make_move(&mut self, text: &str) -> Result<(), Error> {
        let Shown::Game(play) = &mut self.shown else { return Ok(()) };
        play.make_move(self.step, text)?;
        let figure = play.figure();
        let player = Player::after(self.step, figure.start().players());
        self.events.push(Event::Move { played: figure.moves()[self.step].clone(), player });
        if play.is_over(self.step + 1) {
            self.news.push(News::Result(play.winner()));
        }
        // A range of steps is for showing a game; a move of one's own goes on from it.
        self.options.steps.last = Figure::LAST_STEP;
        self.autoplay = false;
        self.seek(self.step + 1);
        Ok(())
    }
}

/// A game's first view besides `play` that suits this figure.
fn explaining_view(figure: &Figure) -> Option<&'static View> {
    let explains = |view: &&View| view.name != View::PLAY.name && figure.help() != Help::None;
    figure.views().into_iter().find(explains)
}
