//! What `play` says at each step, in every game. A position supplies what is particular to it.

use super::{Ending, Play};
use crate::{Help, Hint, Position, Sentence, Story};
use perfect_play_text::sentence;

impl Play {
    /// The sentence of `step`.
    pub(super) fn tell(&self, step: usize) -> Sentence {
        let position = self.line.position(step);
        if self.is_over(step) {
            return position.status().then(self.epilogue());
        }
        if self.hint != Hint::None && self.is_persons_turn(step) {
            return position.hint(self.hint);
        }
        if step == 0 {
            return position.rules().then(self.what_comes_next(step, &*position));
        }
        match self.account_of_mistake(step) {
            // At a shared screen, the next person must still be told that it is their turn.
            Some(account) if self.figure().opponent() == crate::Opponent::Human => {
                account.then(sentence!("play-to-move", mover = self.line.player(step)))
            }
            Some(account) => account,
            None => self.account_of_move(step).then(self.what_comes_next(step, &*position)),
        }
    }

    /// What is said of a finished game after its result. It is empty while the game goes on.
    pub fn epilogue(&self) -> Sentence {
        let _voice = self.figure().enter();
        let last = self.last_step();
        if last == 0 || !self.is_over(last) || self.figure().help() == Help::None {
            return Sentence::default();
        }
        let Some(review) = self.review() else { return sentence!("play-reviewing") };
        let ending = self.ending();
        if let Some(step) = self.losing_step() {
            let (before, played) = (self.line.position(step - 1), &self.figure().moves()[step - 1]);
            let turn = step.div_ceil(before.players());
            let could_win = before.verdict().winner == Some(self.line.player(step - 1).number());
            return match (ending, could_win) {
                (Some(Ending::Lost), true) => {
                    before.explain_loss(played, turn).then(sentence!("play-could-have-won"))
                }
                (Some(Ending::Lost), false) => {
                    before.explain_loss(played, turn).then(sentence!("play-could-have-tied"))
                }
                _ => sentence!("play-could-have-won").then(sentence!("play-turned", step)),
            };
        }
        let slipped = review.mistakes.iter().any(|mistake| self.is_persons_move(mistake.step - 1));
        match (ending, review.turning_point, review.complete) {
            (Some(Ending::Won), _, true) if !slipped => sentence!("play-perfect-win"),
            (Some(Ending::Lost), _, true) => sentence!("play-never-winnable"),
            (_, Some(step), true) => sentence!("play-turned", step),
            (_, Some(step), false) => sentence!("play-turned-as-far-as-checked", step),
            (_, None, false) => sentence!("play-not-all-checked"),
            (_, None, true) if review.mistakes.is_empty() => sentence!("play-no-mistake"),
            (_, None, true) => sentence!("play-small-mistakes"),
        }
    }

    /// Whether the reasons for moves may be given: always, with the proof, or in the review.
    fn explains(&self) -> bool {
        match self.figure().help() {
            Help::Full => true,
            Help::Ask => self.proof || self.is_over(self.last_step()),
            Help::None => false,
        }
    }

    /// Why the move that led to `step` was a mistake, if it was and this is the time to say so.
    fn account_of_mistake(&self, step: usize) -> Option<Sentence> {
        let cost = self.line.cost(step).filter(|_| self.explains())?;
        let (before, played) = (self.line.position(step - 1), &self.figure().moves()[step - 1]);
        let is_latest = step == self.last_step();
        match (self.is_persons_move(step - 1), is_latest) {
            // At the end of the timeline, a computer's own reason matters more than its mistake.
            (false, true) => None,
            // Whoever hides the proof wants to find the move, for as long as there is another try.
            (true, true) if !self.proof => {
                Some(before.narrate(played).then(sentence!("play-mistake")))
            }
            _ => Some(before.explain_mistake(played, cost)),
        }
    }

    /// What the move that led to `step` did, and for a computer's move, why.
    fn account_of_move(&self, step: usize) -> Sentence {
        let played = &self.figure().moves()[step - 1];
        if self.explains() && !self.is_persons_move(step - 1) && self.line.is_studied(step - 1) {
            let choice = self.choice(step - 1);
            if choice.played == *played {
                return choice.reason;
            }
        }
        self.line.position(step - 1).narrate(played)
    }

    fn what_comes_next(&self, step: usize, position: &dyn Position) -> Sentence {
        if self.is_persons_turn(step) {
            position.status()
        } else {
            sentence!("play-to-move", mover = self.line.player(step))
        }
    }
}
