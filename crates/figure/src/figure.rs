//! A figure: a legal game so far, and how to show it.

use crate::keys::{check_length, decoded};
use crate::{
    Error, GAMES, Game, Keys, Opponent, Position, Progress, Story, Verdict, View, error, quote,
    typed,
};
use perfect_play_solver::Player;
use std::any::Any;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// The keys that every game takes, in the order in which they are written.
const COMMON_KEYS: [&str; 6] = ["view", "moves", "step", "side", "opponent", "seed"];
const SIDES: [&str; Player::MOST + 1] = ["none", "1", "2", "3", "4", "5", "6"];

/// What a figure string describes. It has passed every check, so nothing made from it fails.
///
/// [`FromStr`] reads it as people type it, and [`Display`](fmt::Display) writes the canonical form.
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
}

impl Figure {
    /// The step that is the end of every story.
    pub const LAST_STEP: usize = usize::MAX;

    /// Its game.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// Its view.
    pub fn view(&self) -> &'static View {
        self.view
    }

    /// Whether its view is `play`.
    pub fn is_play(&self) -> bool {
        self.view.name == View::PLAY.name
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

    /// Its steps.
    pub fn story(&self) -> Box<dyn Story> {
        (self.view.tell)(self)
    }

    /// The verdict on the position after its moves, searched within the game's budget.
    pub fn solve(&self) -> Verdict {
        while self.end.think() != Progress::Done {}
        self.end.verdict()
    }

    /// This figure at another step.
    #[must_use]
    pub fn at_step(&self, step: usize) -> Self {
        Self { step, ..self.clone() }
    }

    /// This game so far in another of its views, with that view's own first step and opponent.
    #[must_use]
    pub fn in_view(&self, view: &'static View) -> Self {
        let view = suitable(view, self.start());
        let is_default = self.opponent == default_opponent(self.view);
        let opponent = if is_default { default_opponent(view) } else { self.opponent };
        Self { view, opponent, step: default_step(view), ..self.clone() }
    }

    /// This figure with one key set to what someone typed. An empty text clears the key, unless it
    /// is the set-up field; a whole figure string or link takes the place of this figure.
    pub fn with(&self, key: &str, text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let value = decoded(text);
        if value.contains('#') || (value.contains('?') && value.contains('=')) {
            return text.parse();
        }
        let mut keys = self.keys();
        keys.remove("step");
        let field = self.game.fields.iter().find(|field| field.key == key);
        let reseeds_puzzle = key == "seed" && keys.get("random").is_some();
        if reseeds_puzzle || field.is_some_and(|field| field.restarts) {
            keys.remove("moves");
        }
        if value.is_empty() && key != self.game.fields[0].key {
            keys.remove(key);
        } else {
            field.iter().flat_map(|field| field.replaces).for_each(|other| keys.remove(other));
            keys.set(key, value);
        }
        if key == "players" {
            keys.remove("side");
        }
        Self::from_keys(self.game, &keys)
    }

    /// The value of any key, default or not, as a control shows it.
    pub fn value(&self, key: &str) -> String {
        match key {
            "view" => self.view.name.to_owned(),
            "moves" => self.moves.join(","),
            "step" if self.step == Self::LAST_STEP => "last".to_owned(),
            "step" => self.step.to_string(),
            "side" => SIDES[self.side.map_or(0, |side| side.index() + 1)].to_owned(),
            "opponent" => self.opponent.names().0.to_owned(),
            "seed" => self.seed.to_string(),
            _ => {
                let setting = self.start.settings().into_iter().find(|own| own.key == key);
                setting.map(|setting| setting.value).unwrap_or_default()
            }
        }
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

    fn from_keys(game: &'static Game, keys: &Keys) -> Result<Self, Error> {
        let known: Vec<&str> = game.fields.iter().map(|own| own.key).chain(COMMON_KEYS).collect();
        if let Some(unknown) = keys.names().find(|key| !known.contains(key)) {
            let (name, known) = (game.name, known.join(", "));
            return Err(error!("{} is not a key of {name}. It has: {known}.", quote(unknown)));
        }
        let start = (game.read)(keys)?;
        let mut end = start.duplicate();
        let moves = replay(&mut *end, keys.get("moves").unwrap_or_default())?;

        let names: Vec<&str> = game.views.iter().map(|view| view.name).collect();
        let view = suitable(&game.views[keys.choice("view", &names)?], &*start);
        let side = match keys.get("side") {
            Some(side) => typed::choice(side, &SIDES[..=start.players()], "The side")?,
            None => 1,
        };
        let opponents = game.opponents();
        let names: Vec<&str> = opponents.iter().map(|opponent| opponent.names().0).collect();
        Ok(Self {
            game,
            view,
            moves,
            step: keys.get("step").map_or(Ok(default_step(view)), read_step)?,
            side: side.checked_sub(1).map(|index| Player::after(index, Player::MOST)),
            opponent: match keys.get("opponent") {
                Some(_) => opponents[keys.choice("opponent", &names)?],
                None => default_opponent(view),
            },
            seed: keys.seed()?,
            start: start.into(),
            end: end.into(),
        })
    }

    /// Its keys in canonical order, with defaults left out.
    fn keys(&self) -> Keys {
        let mut keys = Keys::default();
        for setting in self.start.settings().into_iter().filter(|setting| setting.written) {
            keys.set(setting.key, setting.value);
        }
        let differs = [
            self.view.name != suitable(&self.game.views[0], self.start()).name,
            !self.moves.is_empty(),
            self.step != default_step(self.view),
            self.side != Some(Player::FIRST),
            self.opponent != default_opponent(self.view),
            self.seed != 0,
        ];
        for (key, _) in COMMON_KEYS.into_iter().zip(differs).filter(|&(_, differs)| differs) {
            keys.set(key, self.value(key));
        }
        keys
    }
}

impl FromStr for Figure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, keys) = Keys::read(text)?;
        let names: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
        if name.is_empty() {
            return Err(error!("The game's name is empty. Start with: {}.", names.join(", ")));
        }
        Self::from_keys(GAMES[typed::choice(&name, &names, "The game")?], &keys)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.game.name)?;
        let keys = self.keys();
        keys.names().enumerate().try_for_each(|(index, key)| {
            let separator = if index == 0 { "?" } else { "&" };
            write!(out, "{separator}{key}={}", keys.get(key).unwrap_or_default())
        })
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

fn replay(position: &mut dyn Position, text: &str) -> Result<Vec<String>, Error> {
    let mut moves = Vec::new();
    if !typed::unwrapped(text).is_empty() {
        for typed in typed::list(&typed::joined_moves(text))? {
            let played = play(position, typed);
            moves.push(played.map_err(|cause| error!("Move {}: {cause}", moves.len() + 1))?);
        }
    }
    Ok(moves)
}

fn play(position: &mut dyn Position, text: &str) -> Result<String, Error> {
    match position.mover() {
        Some(_) => position.play(text),
        None => Err(error!("{} comes after the end of the game.", quote(text))),
    }
}

pub(crate) fn read_step(text: &str) -> Result<usize, Error> {
    // Any step past the end is the end, however many digits it has.
    let is_huge =
        text.trim_start_matches('0').len() > 9 && text.bytes().all(|b| b.is_ascii_digit());
    if is_huge || text.eq_ignore_ascii_case("last") {
        return Ok(Figure::LAST_STEP);
    }
    typed::natural(text, 0, u32::MAX.into(), "The step").map(|step| step as usize)
}

fn suitable(view: &'static View, start: &dyn Position) -> &'static View {
    if start.suits(view.name) { view } else { &View::PLAY }
}

/// A game in progress opens where it stands; an explanation opens at its start.
fn default_step(view: &View) -> usize {
    if view.name == View::PLAY.name { Figure::LAST_STEP } else { 0 }
}

fn default_opponent(view: &View) -> Opponent {
    if view.name == "mirror" { Opponent::Random } else { Opponent::Perfect }
}
