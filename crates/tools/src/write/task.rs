//! What a student is to write, and the puzzle to try it on.

use perfect_play_figure::{Error, Figure};
use perfect_play_text::refusal;

/// A longer row's table cannot be read at a glance.
const MOST_VALUES: usize = 12;
/// It keeps a game short, even one coin at a time.
const LARGEST_PILE: i64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Coins,
    Nim,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Coins, Self::Nim];

    pub fn name(self) -> &'static str {
        ["coins", "nim"][self as usize]
    }

    /// The key of its coins or piles.
    pub fn key(self) -> &'static str {
        ["row", "piles"][self as usize]
    }

    /// The function that the student writes.
    pub fn function(self) -> &'static str {
        ["f", "move"][self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub struct Task {
    pub game: Game,
    /// The coins or the piles.
    pub values: Vec<i64>,
}

impl Task {
    /// Reads a figure string, of which only the coins or piles count. In place of one that is
    /// refused, it gives the game's usual task, and the reason.
    pub fn read(text: &str) -> (Self, Option<Error>) {
        let is_nim = text.to_lowercase().starts_with(Game::Nim.name());
        let usual = if is_nim {
            Self { game: Game::Nim, values: vec![8, 6, 3] }
        } else {
            Self { game: Game::Coins, values: vec![8, 15, 3, 7, 10, 2] }
        };
        if text.is_empty() || text == usual.game.name() {
            return (usual, None);
        }
        match text.parse().and_then(|figure| Self::of(&figure)) {
            Ok(task) => (task, None),
            Err(cause) => (usual, Some(cause)),
        }
    }

    /// This task on the coins or piles that someone typed.
    pub fn with(&self, typed: &str) -> Result<Self, Error> {
        let figure: Figure = self.game.name().parse()?;
        let task = Self::of(&figure.with(self.game.key(), typed)?)?;
        if task.game == self.game { Ok(task) } else { Err(refusal!("write-other-game")) }
    }

    /// Its figure string.
    pub fn figure(&self) -> String {
        format!("{}?{}={}", self.game.name(), self.game.key(), joined(&self.values, ","))
    }

    fn of(figure: &Figure) -> Result<Self, Error> {
        let game = Game::ALL.into_iter().find(|game| game.name() == figure.game().name);
        let game = game.ok_or_else(|| refusal!("write-no-such-game"))?;
        let text = figure.value(game.key());
        let values = Vec::from_iter(text.split(',').map(|value| value.parse().unwrap_or(i64::MAX)));
        let has_playable_piles = || (1..=LARGEST_PILE).contains(values.iter().max().unwrap_or(&0));
        match game {
            Game::Coins if values.len() > MOST_VALUES => {
                Err(refusal!("write-too-many-coins", most = MOST_VALUES))
            }
            Game::Nim if values.len() > MOST_VALUES || !has_playable_piles() => {
                Err(refusal!("write-bad-piles", most = MOST_VALUES, largest = LARGEST_PILE))
            }
            _ => Ok(Self { game, values }),
        }
    }
}

pub fn joined<T: ToString>(values: &[T], separator: &str) -> String {
    Vec::from_iter(values.iter().map(T::to_string)).join(separator)
}
