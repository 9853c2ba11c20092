//! The `play` view of every game. Its steps are the moves so far, so stepping is undo and redo.

mod line;
mod words;

use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Chapter, Error, Exercise, Figure, Gesture, Help, Hint, Opponent,
    Progress, Sentence, Story, View, ViewState,
};
use line::Line;
pub use line::{Mistake, Review};
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::{labels, sentence};

impl View {
    /// Playing the game, which works the same for all of them.
    pub const PLAY: Self = Self {
        name: crate::figure::PLAY,
        label: labels::VIEW_PLAY,
        tell: |figure| Box::new(Play::new(figure)),
    };
}

/// How a game against the computer ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// They won.
    Won,
    /// Nobody won.
    Tied,
    /// A computer won.
    Lost,
}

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
        let aids = figure.aids;
        Self {
            line: Line::new(figure),
            proof: aids.shows_proof(),
            all_moves: aids.all_moves,
            hint: aids.hint,
        }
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
        let _voice = self.figure().enter();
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

    /// The winner, once the game is over and unless it is tied.
    pub fn winner(&self) -> Option<Player> {
        let end = self.figure().end();
        let number = end.mover().is_none().then(|| end.verdict().winner)??;
        Player::all(end.players()).find(|player| player.number() == number)
    }

    /// How it ended, if it is over and one person played the computer.
    pub fn ending(&self) -> Option<Ending> {
        let person = self.person().filter(|_| self.is_over(self.last_step()))?;
        Some(match self.winner() {
            None => Ending::Tied,
            Some(winner) if winner == person => Ending::Won,
            Some(_) => Ending::Lost,
        })
    }

    /// The step after the move with which the person last let a win go, or failing that a tie.
    /// There is none until a game that they did not win has been reviewed.
    pub fn losing_step(&self) -> Option<usize> {
        let ending = self.ending().filter(|&ending| ending != Ending::Won)?;
        let (person, review) = (self.person()?, self.review()?);
        let own = review.mistakes.iter().filter(|mistake| mistake.player == person);
        let last_to_lose = |winner| {
            own.clone().map(|mistake| mistake.step).rfind(|&step| {
                self.line.winner(step - 1) == winner && self.line.winner(step) != winner
            })
        };
        let lost_tie = || last_to_lose(None).filter(|_| ending == Ending::Lost);
        last_to_lose(Some(person.number())).or_else(lost_tie)
    }

    /// The figure that shows why: the position before the losing move, or else the start, in the
    /// view that explains it and at the step that matters.
    pub fn why(&self) -> Option<Figure> {
        if self.figure().help() == Help::None {
            return None;
        }
        let figure = self.figure().up_to(self.losing_step().map_or(0, |step| step - 1));
        let mut views = figure.views().into_iter().filter(|view| view.name != View::PLAY.name);
        Some(match views.find(|view| figure.end().is_explained_by(view.name)) {
            Some(view) => {
                let figure = figure.in_view(view).watched();
                figure.at_step(figure.story().decisive_step())
            }
            None => {
                let mut figure = figure;
                (figure.aids.proof, figure.aids.hint) = (Some(true), Hint::Move);
                figure
            }
        })
    }

    /// The one person in a game against the computer.
    fn person(&self) -> Option<Player> {
        self.figure().side().filter(|_| self.figure().opponent() != Opponent::Human)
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
        let hint = if playable { self.hint } else { Hint::None };
        Board { playable, proof: self.proof, all_moves: self.all_moves, hint, last_move }
    }
}

impl Story for Play {
    fn last_step(&self) -> usize {
        self.figure().moves().len()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let review = self.review().filter(|_| self.figure().help() != Help::None);
        let turn = review.and_then(|review| review.turning_point);
        turn.map(|start| Chapter { start, title: labels::PLAY_TURNING_POINT }).into_iter().collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let _voice = self.figure().enter();
        if state.answers == Answers::Blank {
            self.line.position(step).rules()
        } else {
            self.tell(step)
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let _voice = self.figure().enter();
        let (position, board) = (self.line.position(step), self.board(step, state));
        let may_blame = self.is_over(step)
            && !self.proof
            && state.answers == Answers::Shown
            && self.figure().help() != Help::None;
        let loss = may_blame.then(|| position.draw_loss(size, self.losing_step()?)).flatten();
        loss.unwrap_or_else(|| position.draw(size, state, &board))
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let _voice = self.figure().enter();
        self.line.position(self.last_step()).printed(width, answers)
    }

    fn print_warning(&self) -> Option<Sentence> {
        self.figure().end().print_warning()
    }

    fn height(&self, width: f32) -> Option<f32> {
        self.figure().start().height(width, &self.board(0, &ViewState::default()))
    }

    fn moves(&self, step: usize) -> Vec<String> {
        self.figure().moves()[..step].to_vec()
    }

    fn exercise(&self) -> Exercise {
        let step = self.last_step();
        let position = self.line.position(step);
        let _voice = self.figure().enter();
        let legend = position.printed_legend().unwrap_or_default();
        let task = position.rules().then(legend).then(match position.mover() {
            Some(mover) => sentence!("play-exercise", mover),
            None => sentence!("play-exercise-over"),
        });
        Exercise { step, task, answer: Sentence::literal(&position.verdict().summary) }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let _voice = self.figure().enter();
        let board = self.board(step, state);
        self.line.position(step).gesture(size, state, &board, gesture)
    }

    fn think(&mut self, step: usize) -> Progress {
        let _voice = self.figure().enter();
        self.line.think(step)
    }

    fn stop_thinking(&mut self) {
        self.line.stop_thinking();
    }
}
