//! A puzzle as far as it has been played, and the route that holds it over a reload.

use super::puzzle::{Day, Place, Puzzle, showcase_named};
use crate::{Error, Figure, Keys};
use perfect_play_text::{quote, refusal};
use std::fmt;

/// The keys of a figure that change as it is played, in an order in which they can be set.
const PLAYED_KEYS: [&str; 3] = ["moves", "step", "hint"];
/// The values of the key `starts`.
const STARTERS: [&str; 2] = ["you", "computer"];

/// One try at a puzzle. [`Display`](fmt::Display) writes its route.
#[derive(Clone)]
pub struct Attempt {
    puzzle: Puzzle,
    /// None until the person has chosen who starts.
    figure: Option<Figure>,
}

impl Attempt {
    /// A new try at `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let figure = (!puzzle.asks_who_starts()).then(|| puzzle.figure(true));
        Self { puzzle, figure }
    }

    /// Reads `/`, `/daily` or `/puzzles/GAME/N`, with any keys. Any other route gives `None`.
    pub fn read(route: &str, today: Day) -> Result<Option<Self>, Error> {
        let (path, keys) = Keys::read(&format!("route{route}"))?;
        let path = path.to_lowercase();
        let puzzle = match Vec::from_iter(path.split('/').skip(1))[..] {
            [] => Puzzle::front_door(),
            ["daily"] => Puzzle::daily(keys.get("day").map_or(Ok(today), read_day)?),
            ["puzzles", game, number] => read_rung(game, number)?,
            _ => return Ok(None),
        };
        if puzzle.asks_who_starts() && keys.get("starts").is_none() {
            return Ok(Some(Self::new(puzzle)));
        }
        let person_starts = !puzzle.asks_who_starts() || keys.choice("starts", &STARTERS)? == 0;
        let start = puzzle.figure(person_starts);
        let mut figure = start.clone();
        for key in PLAYED_KEYS {
            if let Some(value) = keys.get(key) {
                figure = figure.with(key, value)?;
            }
        }
        if !figure.moves().starts_with(start.moves())
            || figure.up_to(0).to_string() != start.up_to(0).to_string()
        {
            return Err(refusal!("puzzles-other-game"));
        }
        Ok(Some(Self { puzzle, figure: Some(figure) }))
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game so far. There is none until the person has chosen who starts.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }

    /// This attempt with its game at `figure`.
    #[must_use]
    pub fn at(&self, figure: Figure) -> Self {
        Self { puzzle: self.puzzle.clone(), figure: Some(figure) }
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        let Some(figure) = &self.figure else { return Vec::new() };
        let start = self.puzzle.figure(true);
        let played = PLAYED_KEYS.map(|key| (key, figure.value(key)));
        let mut keys = Vec::from(played);
        keys.retain(|(key, value)| *value != start.value(key));
        if self.puzzle.asks_who_starts() {
            keys.insert(0, ("starts", STARTERS[usize::from(figure.side() != start.side())].into()));
        }
        // A game that is under way at midnight stays that day's game.
        if let (Place::Daily(day), false) = (self.puzzle.place(), keys.is_empty()) {
            keys.insert(0, ("day", day.to_string()));
        }
        keys
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.puzzle.path())?;
        self.keys().iter().enumerate().try_for_each(|(index, (key, value))| {
            write!(out, "{}{key}={value}", if index == 0 { '?' } else { '&' })
        })
    }
}

fn read_day(text: &str) -> Result<Day, Error> {
    text.parse().map_err(|_| refusal!("puzzles-bad-day", text = quote(text)))
}

fn read_rung(game: &str, text: &str) -> Result<Puzzle, Error> {
    let showcase = showcase_named(game)?;
    let index = text.parse().ok().and_then(|number: usize| number.checked_sub(1));
    index.and_then(|index| Puzzle::ladder(showcase).nth(index)).ok_or_else(|| {
        refusal!("puzzles-unknown-number", text = quote(text), last = showcase.ladder.len())
    })
}
