//! One puzzle: a position that the person can win against a perfect opponent.

use crate::{Error, FRONT_DOOR, Figure, Game, Player, Rung, SHOWCASES, Showcase, SplitMix64};
use perfect_play_text::{quote, refusal};

/// Whole days since 1 January 1970 in UTC, so that everyone has the same day.
pub type Day = u32;

/// Where a puzzle is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// On the front door.
    FrontDoor,
    /// On its game's ladder, at this number from 1.
    Ladder(usize),
    /// As the puzzle of this day.
    Daily(Day),
}

/// A position to win.
#[derive(Clone)]
pub struct Puzzle {
    showcase: &'static Showcase,
    place: Place,
    /// Its figure string, as its game wrote it.
    source: String,
}

impl Puzzle {
    /// The game that the bare address opens.
    pub fn front_door() -> Self {
        let showcase = showcase_of(checked(FRONT_DOOR.parse()).game()).unwrap_or(SHOWCASES[0]);
        Self { showcase, place: Place::FrontDoor, source: FRONT_DOOR.to_owned() }
    }

    /// Every puzzle of a game's ladder, in order.
    pub fn ladder(showcase: &'static Showcase) -> impl Iterator<Item = Self> {
        (1..).zip(showcase.ladder).map(move |(number, rung)| Self {
            showcase,
            place: Place::Ladder(number),
            source: rung.figure.to_owned(),
        })
    }

    /// The puzzle of `day`.
    pub fn daily(day: Day) -> Self {
        let showcase = Self::game_of_day(day);
        let source = (showcase.daily)(&mut SplitMix64::new(day.into()));
        Self { showcase, place: Place::Daily(day), source }
    }

    /// The games take turns to supply the puzzle of the day.
    pub fn game_of_day(day: Day) -> &'static Showcase {
        SHOWCASES[day as usize % SHOWCASES.len()]
    }

    /// The game that it belongs to.
    pub fn showcase(&self) -> &'static Showcase {
        self.showcase
    }

    /// Where it is offered.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Its title and its idea, if it is on a ladder.
    pub fn rung(&self) -> Option<&'static Rung> {
        match self.place {
            Place::Ladder(number) => self.showcase.ladder.get(number - 1),
            _ => None,
        }
    }

    /// Whether the person chooses who moves next.
    pub fn asks_who_starts(&self) -> bool {
        self.rung().is_some_and(|rung| rung.asks_who_starts)
    }

    /// Its route on the page.
    pub fn path(&self) -> String {
        match self.place {
            Place::FrontDoor => "/".to_owned(),
            Place::Ladder(number) => format!("/puzzles/{}/{number}", self.showcase.game.name),
            Place::Daily(_) => "/daily".to_owned(),
        }
    }

    /// The game to play, in which the person moves next or else the computer does.
    pub fn figure(&self, person_starts: bool) -> Figure {
        let given = checked(self.source.parse());
        let turn = given.moves().len() + usize::from(!person_starts);
        let side = Player::after(turn, given.start().players()).number().to_string();
        let keys = [("view", "play"), ("side", &side), ("opponent", "perfect"), ("help", "ask")];
        keys.into_iter().fold(given, |figure, (key, value)| checked(figure.with(key, value)))
    }

    /// What it is remembered by, which stays the same if its ladder is rearranged.
    pub(super) fn id(&self) -> String {
        match self.place {
            Place::Daily(day) => format!("day/{day}"),
            _ => self.source.clone(),
        }
    }
}

/// The tab under which `game` is shown: its own, or the one whose annex holds it.
pub fn showcase_of(game: &Game) -> Option<&'static Showcase> {
    SHOWCASES.iter().copied().find(|showcase| {
        let annexed = showcase.annex.iter().flat_map(|annex| annex.games);
        annexed.chain([&showcase.game]).any(|shown| shown.name == game.name)
    })
}

/// The game with puzzles that a route names.
pub fn showcase_named(name: &str) -> Result<&'static Showcase, Error> {
    let names = || SHOWCASES.iter().map(|showcase| showcase.game.name);
    match names().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(place) => Ok(SHOWCASES[place]),
        None => {
            let games = Vec::from_iter(names()).join(", ");
            Err(refusal!("puzzles-unknown-game", text = quote(name), games))
        }
    }
}

fn checked(figure: Result<Figure, Error>) -> Figure {
    figure.expect("the tests open every puzzle")
}
