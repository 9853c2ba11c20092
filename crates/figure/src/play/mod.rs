//! The `play` view of every game. Its steps are the moves so far, so stepping is undo and redo.

mod line;
mod sentences;

use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Chapter, Error, Exercise, Figure, Gesture, Hint, Opponent, Position,
    Progress, Sentence, Story, ViewState,
};
use line::Line;
pub use line::{Mistake, Review};
use perfect_play_solver::SplitMix64;

/// A game being played.
pub struct Play {
    line: Line,
    /// Whether the proof is beside the board.
    pub proof: bool,
    /// Whether each legal move is marked with what it leads to.
    pub all_moves: bool,
    /// The hint that is showing.
    pub hint: Hint,
}

impl Play {
    /// Takes up the game of `figure`.
    pub fn new(figure: &Figure) -> Self {
        Self { line: Line::new(figure), proof: true, all_moves: false, hint: Hint::None }
    }

    /// The figure, with every move so far.
    pub fn figure(&self) -> &Figure {
        self.line.figure()
    }

    /// Whether a person is to move at `step`.
    pub fn is_persons_turn(&self, step: usize) -> bool {
        !self.is_over(step) && self.is_persons_move(step)
    }

    /// Whether the game is over at `step`.
    pub fn is_over(&self, step: usize) -> bool {
        step == self.last_step() && self.figure().end().mover().is_none()
    }

    /// Makes a move at `step`, in place of any that followed.
    pub fn make_move(&mut self, step: usize, text: &str) -> Result<(), Error> {
        self.line.branch(step, text)
    }

    /// The computer's move at `step`, if it is its turn and it has finished thinking.
    pub fn computers_move(&self, step: usize) -> Option<String> {
        let ready = !self.is_over(step) && !self.is_persons_move(step) && self.is_judged(step);
        ready.then(|| self.choice(step).played)
    }

    /// Whether the search is through with `step` and the move that led to it.
    pub fn is_judged(&self, step: usize) -> bool {
        self.line.is_studied(step) && self.line.is_studied(step.saturating_sub(1))
    }

    /// Whether the move that led to `step` was a person's mistake.
    pub fn follows_mistake(&self, step: usize) -> bool {
        step > 0 && self.is_persons_move(step - 1) && self.line.cost(step).is_some()
    }

    /// The game's mistakes and its turning point, once it is over and every move is judged.
    pub fn review(&self) -> Option<Review> {
        self.line.review()
    }

    /// Whether the move after `step` is a person's to make, as opposed to the computer's.
    fn is_persons_move(&self, step: usize) -> bool {
        let figure = self.figure();
        figure.opponent() == Opponent::Human || figure.side() == Some(self.line.player(step))
    }

    fn choice(&self, step: usize) -> crate::Choice {
        let mut random = SplitMix64::for_turn(self.figure().seed(), step);
        self.line.position(step).choose(self.figure().opponent(), &mut random)
    }

    fn board(&self, step: usize, state: &ViewState) -> Board<'_> {
        let last_move = step.checked_sub(1).map(|last| self.figure().moves()[last].as_str());
        if state.answers == Answers::Blank {
            return Board { last_move, ..Board::default() };
        }
        let playable = self.is_persons_turn(step);
        Board { playable, proof: self.proof, all_moves: self.all_moves, hint: self.hint, last_move }
    }

    /// What the move that led to `step` did, and for a computer's move or a mistake, why.
    fn account_of_move(&self, step: usize) -> Sentence {
        let (before, played) = (self.line.position(step - 1), &self.figure().moves()[step - 1]);
        // At the end of the timeline, a computer's own reason matters more than its mistake.
        let is_latest = step == self.last_step();
        if let Some(cost) = self.line.cost(step)
            && (self.is_persons_move(step - 1) || !is_latest)
        {
            // Whoever hides the proof wants to find the move, for as long as there is another try.
            if is_latest && !self.proof {
                return before.narrate(played).then(sentences::mistake_unexplained());
            }
            return before.explain_mistake(played, cost);
        }
        if !self.is_persons_move(step - 1) && self.line.is_studied(step - 1) {
            let choice = self.choice(step - 1);
            if choice.played == *played {
                return choice.reason;
            }
        }
        before.narrate(played)
    }

    fn what_comes_next(&self, step: usize, position: &dyn Position) -> Sentence {
        if self.is_persons_turn(step) {
            position.status()
        } else {
            sentences::to_move(self.line.player(step))
        }
    }
}

impl Story for Play {
    fn last_step(&self) -> usize {
        self.figure().moves().len()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let turn = self.review().and_then(|review| review.turning_point);
        turn.map(|start| Chapter { start, title: sentences::TURNING_POINT }).into_iter().collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let position = self.line.position(step);
        if state.answers == Answers::Blank {
            return position.rules();
        }
        if self.is_over(step) {
            let ending = match self.review() {
                _ if step == 0 => Sentence::default(),
                Some(review) => sentences::review(&review),
                None => sentences::reviewing(),
            };
            return position.status().then(ending);
        }
        if self.hint != Hint::None {
            return position.hint(self.hint);
        }
        if step == 0 {
            return position.rules().then(self.what_comes_next(step, &*position));
        }
        let account = self.account_of_move(step);
        if self.line.cost(step).is_some() && (self.follows_mistake(step) || step < self.last_step())
        {
            return account;
        }
        account.then(self.what_comes_next(step, &*position))
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        self.line.position(step).draw(size, state, &self.board(step, state))
    }

    fn moves(&self, step: usize) -> Vec<String> {
        self.figure().moves()[..step].to_vec()
    }

    fn exercise(&self) -> Exercise {
        let step = self.last_step();
        let position = self.line.position(step);
        let task = position.rules().then(sentences::exercise(position.mover()));
        Exercise { step, task, answer: Sentence::literal(&position.verdict().summary) }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let board = self.board(step, state);
        self.line.position(step).gesture(size, state, &board, gesture)
    }

    fn think(&mut self, step: usize) -> Progress {
        self.line.think(step)
    }

    fn stop_thinking(&mut self) {
        self.line.stop_thinking();
    }
}
