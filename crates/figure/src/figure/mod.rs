//! A figure, its game and its view. Each of the three holds one of the others.
//!
//! Their `&'static str` names for people are English [`labels`](perfect_play_text::labels).

mod changes;
mod named;
mod notes;
mod reading;
mod variant;
mod writing;

use crate::aids::Aids;
use crate::score::Score;
use crate::{Error, Field, Help, Keys, Opponent, Position, Progress, Setting, Story, Verdict};
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::{Language, labels, quote, refusal};
use std::any::Any;
use std::rc::Rc;

/// The name of the view that every game has.
pub(crate) const PLAY: &str = "play";
/// The values of the key `side`.
const SIDES: [&str; Player::MOST + 1] = ["none", "1", "2", "3", "4", "5", "6"];

/// Everything that the page, the embed and the command know about one game.
pub struct Game {
    /// Its name in a figure string.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Whose puzzle it is, in a sentence.
    pub credit: &'static str,
    /// The lesson that teaches it.
    pub lesson: &'static str,
    /// The page's tool that fills the set-up field from a file, if there is one.
    pub file_tool: Option<&'static str>,
    /// Its own keys. The first is the set-up field.
    pub fields: &'static [Field],
    /// Its views, one of which is [`View::PLAY`]. The first is the default.
    pub views: &'static [View],
    /// Its own strategy, offered beside the opponents that every game has.
    pub strategy: Option<Opponent>,
    /// Its examples. The first is the figure that its bare name opens.
    pub examples: &'static [Example],
    /// Text for the set-up field that makes a small, interesting puzzle.
    pub random: fn(&mut SplitMix64) -> String,
    /// The starting position that its keys describe.
    pub read: fn(&Keys) -> Result<Box<dyn Position>, Error>,
}

impl Game {
    /// The opponents that it offers.
    pub fn opponents(&self) -> Vec<Opponent> {
        let computers = [Opponent::Perfect, Opponent::Greedy, Opponent::Random];
        computers.into_iter().chain(self.strategy).chain([Opponent::Human]).collect()
    }
}

/// One way to show a game.
pub struct View {
    /// Its name in a figure string.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// Its steps for a figure.
    pub tell: fn(&Figure) -> Box<dyn Story>,
}

/// A figure worth showing.
pub struct Example {
    /// What it shows.
    pub title: &'static str,
    /// Its figure string, in canonical form.
    pub figure: &'static str,
}

/// What a figure string describes. It has passed every check, so nothing made from it fails.
///
/// [`FromStr`](std::str::FromStr) reads it as people type it, and [`Display`](std::fmt::Display) writes the canonical form.
#[derive(Clone)]
pub struct Figure {
    game: &'static Game,
    view: &'static View,
    start: Rc<dyn Position>,
    end: Rc<dyn Position>,
    moves: Vec<String>,
    step: usize,
    side: Option<Player>,
    opponent: Opponent,
    seed: u64,
    names: Vec<String>,
    language: Option<Language>,
    pub(crate) aids: Aids,
    /// What a learner has written on the view that is worked by hand.
    pub(crate) notes: Vec<Setting>,
    pub(crate) score: Score,
}

impl Figure {
    /// The step that is the end of every story.
    pub const LAST_STEP: usize = usize::MAX;

    /// The game that this figure shows.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The way in which it shows that game.
    pub fn view(&self) -> &'static View {
        self.view
    }

    /// Whether its view is `play`.
    pub fn is_play(&self) -> bool {
        self.view.name == PLAY
    }

    /// The position before any move.
    pub fn start(&self) -> &dyn Position {
        &*self.start
    }

    /// The position after [`moves`](Self::moves).
    pub fn end(&self) -> &dyn Position {
        &*self.end
    }

    /// A position of this figure as its game's own type, for that game's views.
    ///
    /// # Panics
    /// If a game lists another game's view, which the tests over all games would show.
    pub fn concrete<P: Position>(position: &dyn Position) -> &P {
        (position as &dyn Any).downcast_ref().expect("a view is given its own game's figures")
    }

    /// All players' moves so far, in canonical form.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// The step to show. It may be past the end.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The person's side in `play`; `None` if they only watch.
    pub fn side(&self) -> Option<Player> {
        self.side
    }

    /// Who makes the other moves.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The seed of everything random in it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How much help it allows.
    pub fn help(&self) -> Help {
        self.aids.help
    }

    /// Whether the proof is beside the board in `play`.
    pub fn shows_proof(&self) -> bool {
        self.aids.shows_proof()
    }

    /// The opponents that can play by its rules, and the one that it has.
    pub fn opponents(&self) -> Vec<Opponent> {
        let mut opponents = self.game.opponents();
        opponents.retain(|&opponent| opponent == self.opponent || self.start.offers(opponent));
        opponents
    }

    /// The name and the label of each of its [`opponents`](Self::opponents). One that may have to
    /// guess is not called perfect.
    pub fn opponent_choices(&self) -> Vec<(&'static str, &'static str)> {
        let choice = |opponent: Opponent| match opponent {
            Opponent::Perfect if !self.start.plays_perfectly() => {
                (opponent.names().0, labels::OPPONENT_STRONGEST)
            }
            _ => opponent.names(),
        };
        self.opponents().into_iter().map(choice).collect()
    }

    /// The views that can show it, and that its `help` allows.
    pub fn views(&self) -> Vec<&'static View> {
        self.game.views.iter().filter(|view| self.allows(view)).collect()
    }

    /// The verdict on the position after its moves, searched within the game's budget.
    pub fn solve(&self) -> Verdict {
        while self.end.think() != Progress::Done {}
        self.verdict()
    }

    /// The verdict as far as the search has come. It calls nobody "you", and is in the current
    /// language whatever the figure's, since programs read it too.
    pub fn verdict(&self) -> Verdict {
        let _names = perfect_play_text::Names::given(&self.names).enter();
        self.end.verdict()
    }

    /// This figure at another step.
    #[must_use]
    pub fn at_step(&self, step: usize) -> Self {
        Self { step, ..self.clone() }
    }

    /// The position after the first `count` moves.
    pub(crate) fn position_after(&self, count: usize) -> Box<dyn Position> {
        if count >= self.moves.len() {
            return self.end.duplicate();
        }
        let mut position = self.start.duplicate();
        for played in &self.moves[..count] {
            let replayed = position.play(played);
            debug_assert!(replayed.is_ok(), "a figure holds only legal moves");
        }
        position
    }

    /// Makes a move after the first `count`, in place of any that followed.
    pub(crate) fn branch(&mut self, count: usize, text: &str) -> Result<(), Error> {
        let mut position = self.position_after(count);
        let played = play(&mut *position, text)?;
        self.moves.truncate(count);
        self.moves.push(played);
        self.end = position.into();
        Ok(())
    }

    fn allows(&self, view: &View) -> bool {
        let is_secret =
            self.aids.help == Help::None && self.start.view_by_hand() != Some(view.name);
        view.name == PLAY || (!is_secret && self.start.suits(view.name))
    }

    /// `view` if it is allowed, and otherwise `play`.
    fn suitable(&self, view: &'static View) -> &'static View {
        let play = || self.game.views.iter().find(|view| view.name == PLAY);
        if self.allows(view) { view } else { play().unwrap_or(view) }
    }

    /// A game in progress opens where it stands; an explanation opens at its start.
    fn default_step(&self) -> usize {
        if self.is_play() { Self::LAST_STEP } else { 0 }
    }

    fn default_opponent(&self) -> Opponent {
        self.start.default_opponent(self.view.name)
    }
}

fn play(position: &mut dyn Position, text: &str) -> Result<String, Error> {
    match position.mover() {
        Some(_) => position.play(text),
        None => Err(refusal!("figure-move-after-end", text = quote(text))),
    }
}
