//! What an address asks the page to show.

use perfect_play_figure::puzzles::{Attempt, Day, Puzzle, showcase_named};
use perfect_play_figure::{Error, Figure, Game, SHOWCASES, Showcase};
use perfect_play_player::same::Same;
use perfect_play_text::{quote, refusal};

/// In a puzzle's route, this key is followed by the whole figure string of an explanation.
const WHY: &str = "why=";

#[derive(Clone)]
pub enum Route {
    /// The front door, a rung of a ladder, or the puzzle of the day.
    Puzzle(Same<Attempt>),
    Ladder(&'static Showcase),
    Figure(Same<Opening>),
    /// A lesson's name, or nothing for the list.
    Lesson(String),
    /// A route that belongs to the tools: the decks, or Write your own.
    Tools(String),
    /// A route that leads nowhere.
    Refused(Error),
}

/// A figure, as it comes to the workbench.
pub struct Opening {
    pub figure: Figure,
    pub autoplay: bool,
    /// The puzzle that it explains, and leads back to.
    pub explains: Option<Attempt>,
    /// Why the address could not be opened, if this figure only stands in for it.
    pub refusal: Option<Error>,
}

impl Opening {
    /// The page's language holds for every figure on it, and stands in the address's query.
    pub fn of(mut figure: Figure) -> Self {
        if !figure.value("lang").is_empty() {
            figure = figure.with("lang", "").unwrap_or(figure);
        }
        Self { figure, autoplay: false, explains: None, refusal: None }
    }
}

impl Route {
    /// Reads the address's fragment. In place of a bad figure string, `last_good` stays on show.
    pub fn read(fragment: &str, last_good: &Figure) -> Self {
        if fragment.is_empty() {
            return Self::Puzzle(Same::new(Attempt::new(Puzzle::front_door())));
        }
        if fragment.starts_with('/') {
            return Self::read_path(fragment).unwrap_or_else(Self::Refused);
        }
        Self::Figure(Same::new(match fragment.parse::<Figure>() {
            Ok(figure) => Opening::of(figure),
            Err(cause) => Opening {
                refusal: Some(refusal!("page-bad-link", cause)),
                ..Opening::of(last_good.clone())
            },
        }))
    }

    fn read_path(route: &str) -> Result<Self, Error> {
        let (section, rest) = route[1..].split_once('/').unwrap_or((&route[1..], ""));
        let name = without_keys(rest);
        Ok(match without_keys(section).to_lowercase().as_str() {
            "lesson" => Self::Lesson(rest.to_owned()),
            "deck" | "class" | "write" => Self::Tools(route.to_owned()),
            "puzzles" if name.is_empty() => Self::Ladder(SHOWCASES[0]),
            "puzzles" if !name.contains('/') => Self::Ladder(showcase_named(name)?),
            "watch" => {
                Self::Figure(Same::new(Opening { autoplay: true, ..Opening::of(rest.parse()?) }))
            }
            _ => return Self::read_puzzle(route),
        })
    }

    fn read_puzzle(route: &str) -> Result<Self, Error> {
        let (route, why) =
            route.split_once(WHY).map_or((route, None), |(route, why)| (route, Some(why)));
        let attempt = Attempt::read(route, today())?.ok_or_else(|| {
            refusal!("page-no-such-page", name = quote(without_keys(&route[1..])))
        })?;
        let Some(figure) = why.map(str::parse::<Figure>).transpose()? else {
            return Ok(Self::Puzzle(Same::new(attempt)));
        };
        let autoplay = figure.step() == 0 && !figure.is_play();
        Ok(Self::Figure(Same::new(Opening {
            autoplay,
            explains: Some(attempt),
            ..Opening::of(figure)
        })))
    }
}

fn without_keys(path: &str) -> &str {
    path.split(['?', '&']).next().unwrap_or_default().trim_end_matches(['/', '.'])
}

/// The fragment of `figure`, as an explanation of a puzzle if it is one.
pub fn fragment(figure: &Figure, explains: Option<&Attempt>) -> String {
    match explains.map(Attempt::to_string) {
        Some(route) => {
            let separator = if route.contains('?') { '&' } else { '?' };
            format!("{route}{separator}{WHY}{}", figure.sealed())
        }
        None => figure.sealed(),
    }
}

pub fn link(fragment: &str) -> String {
    format!("#{fragment}")
}

pub fn ladder_link(showcase: &Showcase) -> String {
    format!("#/puzzles/{}", showcase.game.name)
}

pub fn lesson_link(game: &Game) -> String {
    format!("#/lesson/{}", game.lesson)
}

/// A link that opens a game's animation in motion.
pub fn watch_link(showcase: &Showcase) -> String {
    format!("#/watch/{}", showcase.game.name)
}

pub fn today() -> Day {
    const MS_PER_DAY: f64 = 86_400_000.0;
    (js_sys::Date::now() / MS_PER_DAY) as Day
}
