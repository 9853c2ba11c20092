//! What each game says of one position: its rules, its value, and how to play it.

use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Error, Gesture, Hint, Keys, Opponent, Progress, Sentence, Verdict, ViewState,
};
use perfect_play_solver::{Player, SplitMix64};
use std::any::Any;

/// A legal position of some game. A move is text, so playing tests saving.
///
/// What is said of its value comes from [`think`](Self::think). Until that is done, and where it
/// ends without an answer, the other methods give only what is known without search.
pub trait Position: Any {
    /// The game's own keys, in the order of its fields, as they set this game up.
    fn settings(&self) -> Vec<Setting>;

    /// These rules, in a sentence or two.
    fn rules(&self) -> Sentence;

    /// How many play.
    fn players(&self) -> usize {
        2
    }

    /// Whether `view` can show this game. Where it cannot, the view is `play`.
    fn suits(&self, _view: &str) -> bool {
        true
    }

    /// Whether `view`, opened here, shows why the best move is best. "Show me why" opens the first
    /// view that does.
    fn is_explained_by(&self, view: &str) -> bool {
        self.suits(view)
    }

    /// The view that a learner works by hand where the proof is not on show. Any `help` allows it.
    fn view_by_hand(&self) -> Option<&'static str> {
        None
    }

    /// The learner's notes on that view, checked and in canonical form.
    fn read_notes(&self, _keys: &Keys) -> Result<Vec<Setting>, Error> {
        Ok(Vec::new())
    }

    /// What makes this position hard, besides who wins and by how many moves. A variant of a puzzle
    /// must have the same.
    fn difficulty(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Whether `opponent` has a way to play by these rules.
    fn offers(&self, _opponent: Opponent) -> bool {
        true
    }

    /// Whether [`Opponent::Perfect`] can solve a game from here, and need not guess.
    fn plays_perfectly(&self) -> bool {
        true
    }

    /// Who makes the other moves in `view`, unless the figure says.
    fn default_opponent(&self, _view: &str) -> Opponent {
        Opponent::Perfect
    }

    /// Whether the figure's seed made this puzzle, so that another seed makes another.
    fn is_drawn_from_seed(&self) -> bool {
        false
    }

    /// Whose turn it is, or `None` once the game is over.
    fn mover(&self) -> Option<Player>;

    /// Makes a move as someone typed it, and returns it in canonical form. An illegal move changes
    /// nothing, and its error quotes it and says why. Never called once the game is over.
    fn play(&mut self, text: &str) -> Result<String, Error>;

    /// A copy to play on from. It need not keep what `think` found.
    fn duplicate(&self) -> Box<dyn Position>;

    /// Searches on for a slice of a few milliseconds, counted in nodes.
    fn think(&self) -> Progress {
        Progress::Done
    }

    /// Gives up the search, so that `think` is done.
    fn stop_thinking(&self) {}

    /// Who wins from here, and how.
    fn verdict(&self) -> Verdict;

    /// The most that `player` can guarantee by the end, if that is solved exactly: a total, a
    /// lead, or a rank that is higher for a win than for a loss. A move's cost is the drop in this.
    fn value(&self, player: Player) -> Option<i64>;

    /// The computer's move here. Never called for [`Opponent::Human`], or once the game is over.
    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice;

    /// What the legal move `played` does, in one short sentence that names its player.
    fn narrate(&self, played: &str) -> Sentence;

    /// Why the legal move `played`, which costs `cost`, is a mistake: what it cost, the better
    /// move, and the reason from the proof.
    fn explain_mistake(&self, played: &str, cost: i64) -> Sentence;

    /// To someone who has lost: how the legal move `played`, their `turn`th, threw the game away.
    /// It is one sentence, and does not give the better move, since they may try again.
    fn explain_loss(&self, _played: &str, turn: usize) -> Sentence {
        perfect_play_text::sentence!("play-lost-at-turn", turn)
    }

    /// How the player to move makes a move; once the game is over, its result.
    fn status(&self) -> Sentence;

    /// A nudge for the player to move. Never called for [`Hint::None`], or once the game is over.
    fn hint(&self, hint: Hint) -> Sentence;

    /// The board, with the live proof beside it.
    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene;

    /// The height that this drawing needs at `width`, if it has no use for more. It is the same
    /// after every move, so that the text around a figure stays put.
    fn height(&self, _width: f32, _board: &Board) -> Option<f32> {
        None
    }

    /// This finished game's board, pointing at the move that lost it: the one that led to `step`.
    fn draw_loss(&self, _size: Size, _step: usize) -> Option<Scene> {
        None
    }

    /// This position on paper, as [`Story::printed`](crate::Story::printed) describes.
    fn printed(&self, _width: f32, _answers: Answers) -> Option<Scene> {
        None
    }

    /// How to read that picture, where the rules do not say.
    fn printed_legend(&self) -> Option<Sentence> {
        None
    }

    /// What that picture leaves out, to be said before printing.
    fn print_warning(&self) -> Option<Sentence> {
        None
    }

    /// Whether a finger's first tap only previews a move, which is then confirmed.
    fn confirms_taps(&self) -> bool {
        false
    }

    /// Answers a gesture on a surface of that drawing.
    fn gesture(
        &self,
        _size: Size,
        _state: &mut ViewState,
        _board: &Board,
        _gesture: Gesture,
    ) -> Option<Action> {
        None
    }
}

/// The value of one of a game's own keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The key.
    pub key: &'static str,
    /// Its canonical value. Lists are joined by commas.
    pub value: String,
    /// Whether the figure string holds it. A default is only shown in its control.
    pub written: bool,
}

impl Setting {
    /// The setting `key=value`.
    pub fn new(key: &'static str, value: impl Into<String>, written: bool) -> Self {
        Self { key, value: value.into(), written }
    }
}

/// A computer's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move, in canonical form.
    pub played: String,
    /// Who does what, and why. It says so where a rule of thumb stands in for a search.
    pub reason: Sentence,
}

/// What a position's drawing shows besides the position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board<'a> {
    /// Whether a person is to move, so that moves are targets.
    pub playable: bool,
    /// Whether the proof is beside the board.
    pub proof: bool,
    /// Whether each legal move is marked with what it leads to.
    pub all_moves: bool,
    /// The hint to point at.
    pub hint: Hint,
    /// The move that led here.
    pub last_move: Option<&'a str>,
}
