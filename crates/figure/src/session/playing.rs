//! A session's part in `play`: whose turn it is, undo, and the way between playing and watching.

use super::{Event, Session, Shown, sentences};
use crate::{Error, Figure, Play, Player, Story, View, typed};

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
        self.waits_on_mistake
            && self
                .play()
                .is_some_and(|play| play.follows_mistake(self.step) && !play.is_over(self.step))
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
    pub(super) fn in_other_view(&self) -> Result<Figure, Error> {
        let (figure, mut moves) = (self.figure(), self.story().moves(self.step));
        if self.play().is_some() {
            let view = explaining_view(&figure).unwrap_or(&View::PLAY);
            return figure.in_view(view).with("moves", &moves.join(","));
        }
        let game = figure.in_view(&View::PLAY);
        // At the end of a story there is nothing left to play, so the game starts where the story did.
        if game.with("moves", &moves.join(","))?.end().mover().is_none() {
            moves =
                if figure.end().mover().is_some() { figure.moves().to_vec() } else { Vec::new() };
        }
        let side = Player::after(moves.len(), figure.start().players());
        game.with("moves", &moves.join(","))?.with("side", &side.number().to_string())
    }

    /// The computer only moves at the end of the line, so that looking back never loses moves.
    pub(super) fn computers_move(&self) -> Option<String> {
        let play = self.play()?;
        let may_move = self.step == play.last_step() && self.step < self.options.steps.last;
        play.computers_move(self.step).filter(|_| may_move && !self.is_holding_back())
    }

    pub(super) fn make_computers_move(&mut self) -> Result<(), Error> {
        self.computers_move().map_or(Ok(()), |played| self.make_move(&played))
    }

    pub(super) fn make_persons_move(&mut self, text: &str) -> Result<(), Error> {
        match self.play().map(|play| play.is_persons_turn(self.step)) {
            Some(true) => {
                self.make_move(typed::unwrapped(&typed::joined_moves(text)))?;
                self.waits_on_mistake = true;
            }
            Some(false) => return Err(sentences::not_your_turn()),
            None => {}
        }
        Ok(())
    }

    pub(super) fn go_on(&mut self) -> Result<(), Error> {
        self.waits_on_mistake = false;
        self.make_computers_move()
    }

    pub(super) fn skip_to_turn(&mut self, direction: isize) {
        if let Some(step) = self.turn_towards(direction) {
            self.autoplay = false;
            self.seek(step);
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
        // A range of steps is for showing a game; a move of one's own goes on from it.
        self.options.steps.last = Figure::LAST_STEP;
        self.autoplay = false;
        self.seek(self.step + 1);
        Ok(())
    }
}

/// A game's first view besides `play`, if it suits this figure.
fn explaining_view(figure: &Figure) -> Option<&'static View> {
    let mut views = figure.game().views.iter();
    views.find(|view| view.name != View::PLAY.name).filter(|view| figure.start().suits(view.name))
}
