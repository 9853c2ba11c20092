//! The `atlas` view: the outcome of every game in a range. Selecting one opens it for play.
//!
//! Step 0 is the question over an empty chart. Each later step searches what its chart shows.

mod charts;
mod layout;
mod quiz;
mod results;
mod sentences;

pub use results::{Place, Results};
pub use sentences::{FINDING, QUESTION};

use super::Land;
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Progress, Reply, Sentence, Story, View,
    ViewState,
};
use layout::Layout;
use std::ops::RangeInclusive;

/// The view, for a game that tells it with `tell`.
pub const fn view(tell: fn(&Figure) -> Box<dyn Story>) -> View {
    View { name: "atlas", label: sentences::LABEL, tell }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    /// The leads along the row of the figure's own number of players.
    Leads,
    /// The winner at every place.
    Winners,
}

pub struct Step {
    pub chart: Chart,
    pub title: &'static str,
}

/// What a game's atlas covers.
pub struct Plan {
    pub steps: &'static [Step],
    /// What the columns and the rows count.
    pub axes: [&'static str; 2],
    /// The rows, and the number of columns, that are searched live as far as that is quick.
    pub rows: RangeInclusive<u32>,
    pub columns: u32,
    /// Whether swapping column and row gives the same game.
    pub is_symmetric: bool,
    /// The data files still to ask for, each with the row that it is about.
    pub files: Vec<(String, u32)>,
}

/// The games of an atlas, and their words.
pub trait Survey {
    /// The start of the game at a place.
    fn land(&self, place: Place) -> Option<Box<dyn Land>>;
    /// The place and the players' values in one line of the data file for `row`.
    fn read(&self, fields: &[&str], row: u32) -> Option<(Place, Vec<i32>)>;
    fn column_name(&self, column: u32) -> String;
    fn name(&self, place: Place) -> String;
    fn title(&self, chart: Chart) -> String;
    fn sentence(&self, step: usize, results: &Results) -> Sentence;
    /// A game that is small enough for paper, whose winner is to be predicted before `chart`.
    fn sample(&self, chart: Chart) -> Option<Place>;
}

pub struct Atlas {
    figure: Figure,
    plan: Plan,
    survey: Box<dyn Survey>,
    results: Results,
}

impl Atlas {
    pub fn boxed(figure: &Figure, plan: Plan, survey: Box<dyn Survey>) -> Box<dyn Story> {
        let first_row = if plan.is_symmetric { 0 } else { figure.start().players() as u32 };
        let results = Results::new(&plan, first_row);
        Box::new(Self { figure: figure.clone(), plan, survey, results })
    }

    /// The game that `step` asks about.
    fn asked(&self, step: usize) -> Option<(Place, Box<dyn Land>)> {
        let place = self.survey.sample(self.plan.steps[step].chart).filter(|_| step > 0)?;
        Some((place, self.survey.land(place)?))
    }

    /// The game at a place, to play on the side that can win it.
    fn game_at(&self, place: Place) -> Option<String> {
        let land = self.survey.land(place)?;
        let side = self.results.winner(place).map_or(1, |winner| winner.number());
        let (name, players) = (self.figure.game().name, land.players());
        let mut figure = format!("{name}?view=play&players={players}&side={side}");
        for setting in land.settings() {
            figure += &format!("&{}={}", setting.key, setting.value);
        }
        Some(figure)
    }

    /// What is known of the game at a place.
    fn outcome(&self, place: Place) -> String {
        let values = self.results.at(place).unwrap_or_default();
        self.survey.land(place).map(|land| sentences::outcome(&*land, values)).unwrap_or_default()
    }

    fn caption(&self, place: Place) -> String {
        sentences::caption(&self.survey.name(place), &self.outcome(place))
    }
}

impl Story for Atlas {
    fn last_step(&self) -> usize {
        self.plan.steps.len() - 1
    }

    fn chapters(&self) -> Vec<Chapter> {
        let steps = self.plan.steps.iter().enumerate();
        steps.map(|(start, step)| Chapter { start, title: step.title }).collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        self.survey.sentence(if state.answers == Answers::Shown { step } else { 0 }, &self.results)
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        match self.asked(step).filter(|_| state.answers == Answers::Asking) {
            Some((_, land)) => quiz::draw(&*land, size, state),
            None => Layout::new(self, step, size).draw(state, step),
        }
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        // A crowd's leads fall below the axis of an empty chart, so it gets the map of winners.
        let is_crowd = self.figure.start().players() > 2;
        let step = if is_crowd || self.figure.step() > 1 { self.last_step() } else { 1 };
        Exercise {
            step,
            task: sentences::task(),
            answer: self.survey.sentence(step, &self.results),
        }
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        Some(sentences::ask(&self.survey.name(self.asked(step)?.0)))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        self.asked(step).map_or(Reply::Right, |(_, land)| quiz::check(&*land, answer))
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let layout = Layout::new(self, step, size);
        let place = match (gesture, layout.focus(state)) {
            (Gesture::Hover(to) | Gesture::Drag { to, .. } | Gesture::Release { to, .. }, _) => {
                layout.place_at(to)
            }
            (Gesture::Arrow { dx, dy, .. }, Some(place)) => Some(layout.moved(place, dx, -dy)),
            (_, focus) => focus.or(Some(layout.moved(Place { column: 0, row: 0 }, 0, 0))),
        };
        state.focus = place.map(|place| format!("{}:{}", place.column, place.row));
        match gesture {
            Gesture::Release { .. } | Gesture::Confirm => self.game_at(place?).map(Action::Open),
            Gesture::Arrow { .. } => Some(Action::Say(sentences::cursor(&self.caption(place?)))),
            _ => None,
        }
    }

    fn think(&mut self, step: usize) -> Progress {
        let games = match self.plan.steps[step].chart {
            _ if step == 0 => 0,
            Chart::Leads => self.plan.columns as usize,
            Chart::Winners => usize::MAX,
        };
        self.results.think(&*self.survey, games)
    }

    fn stop_thinking(&mut self) {
        self.results.stop();
    }

    fn wanted_data(&self) -> Option<String> {
        self.plan.files.first().map(|(name, _)| name.clone())
    }

    fn receive_data(&mut self, text: Option<&str>) {
        if self.plan.files.is_empty() {
            return;
        }
        let (_, row) = self.plan.files.remove(0);
        for line in text.unwrap_or_default().split('\n') {
            let fields: Vec<_> = line.trim_ascii().split(',').collect();
            if let Some((place, values)) = self.survey.read(&fields, row) {
                self.results.file(place, values);
            }
        }
    }
}
