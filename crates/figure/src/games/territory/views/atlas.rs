//! The `atlas` view: the outcome of every game in a range. Selecting one opens it for play.

use crate::games::territory::draw::Drawing;
use crate::games::territory::draw::atlas::selection::{self, Outcome};
use crate::games::territory::draw::atlas::{Games, Layout, Subject, chart, quiz};
use crate::games::territory::rules::Land;
use crate::games::territory::steps::atlas::{Chart, Place, Plan, Results, Survey};
use crate::games::territory::steps::study::Study;
use crate::games::territory::words::Wording;
use crate::games::territory::words::atlas::{self as words, AtlasWording};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Error, Exercise, Figure, Gesture, Player, Progress, Reply, Sentence,
    Story, View, ViewState, typed,
};
use perfect_play_text::{labels, one_of, sentence, t};

/// More search than any game of a quiz takes.
const SLICES_FOR_A_QUIZ: u32 = 50;
const PRINTED_HEIGHT: f32 = 380.0;

/// The view, for a game that tells it with `tell`.
pub const fn view(tell: fn(&Figure) -> Box<dyn Story>) -> View {
    View { name: "atlas", label: labels::TERRITORY_ATLAS, tell }
}

pub struct Atlas<S: Survey> {
    figure: Figure,
    /// The figure's own game, which gives the units and the rules.
    land: S::Land,
    survey: S,
    plan: Plan,
    results: Results,
}

impl<S: Survey<Land: Drawing> + AtlasWording + 'static> Atlas<S> {
    pub fn boxed(figure: &Figure, land: S::Land, survey: S) -> Box<dyn Story> {
        let plan = survey.plan();
        Box::new(Self { figure: figure.clone(), land, survey, results: Results::new(&plan), plan })
    }

    fn subject(&self) -> Subject<'_> {
        Subject {
            plan: &self.plan,
            results: &self.results,
            words: &self.survey,
            land: &self.land,
            games: self,
        }
    }

    fn exercise_step(&self) -> usize {
        // A crowd's leads fall below the axis of an empty chart, so it gets the map of winners.
        let wants_map = self.plan.players > 2 || self.figure.step() > 1;
        if wants_map { self.plan.charts.len() - 1 } else { 1 }
    }

    fn on_paper(&self, width: f32) -> Layout<'_> {
        let (chart, size) =
            (self.plan.charts[self.exercise_step()], Size::new(width, PRINTED_HEIGHT));
        Layout::with_columns(self.subject(), chart, self.plan.columns_on_paper, size)
    }

    /// The game that `step` asks about.
    fn asked(&self, step: usize) -> Option<(Place, S::Land)> {
        let place = self.survey.sample(self.plan.charts[step]).filter(|_| step > 0)?;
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
}

impl<S: Survey<Land: Drawing> + AtlasWording> Games for Atlas<S> {
    fn can_open(&self, place: Place) -> bool {
        // A blank promises nothing, and `play` has far more search than the live chart.
        !self.results.is_filed(place) || self.survey.is_playable(place)
    }

    fn caption(&self, place: Place) -> Sentence {
        let (game, values) =
            (self.survey.game_name(place), self.results.at(place).unwrap_or_default());
        self.survey.land(place).map(|land| words::caption(game, &land, values)).unwrap_or_default()
    }
}

impl<S: Survey<Land: Drawing> + AtlasWording + 'static> Story for Atlas<S> {
    fn last_step(&self) -> usize {
        self.plan.charts.len() - 1
    }

    fn chapters(&self) -> Vec<Chapter> {
        let titles = self.survey.chapters().iter().enumerate();
        titles.map(|(start, title)| Chapter { start, title }).collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let step = if state.answers == Answers::Shown { step } else { 0 };
        let finding = self.survey.finding(step, &self.results);
        if step > 0 && self.results.lacks_a_file {
            return finding.then(sentence!("territory-atlas-file-missing"));
        }
        finding
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let layout = Layout::new(self.subject(), step, size);
        match (state.answers, self.asked(step)) {
            (Answers::Asking, Some((_, land))) => quiz::draw(&land, size, state),
            (Answers::Shown, _) if step > 0 => chart::draw_results(&layout, Some(state)),
            _ => chart::draw_empty(&layout, step == 0),
        }
    }

    fn decisive_step(&self) -> usize {
        1
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        let step = self.exercise_step();
        let task = self.survey.rules().then(match self.plan.charts[step] {
            Chart::Leads => sentence!("territory-atlas-task-leads", first = Player::FIRST),
            Chart::Winners => sentence!("territory-atlas-task-winners"),
        });
        // The games on paper are the same at any width.
        let layout = self.on_paper(PRINTED_HEIGHT);
        let answer = words::key(&self.land, layout.chart, &layout.places(), &self.results);
        Exercise { step, task, answer }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let layout = self.on_paper(width);
        Some(match answers {
            Answers::Shown => chart::draw_results(&layout, None),
            _ => chart::draw_empty(&layout, false),
        })
    }

    fn print_warning(&self) -> Option<Sentence> {
        Some(sentence!("territory-atlas-smallest-printed"))
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        let game = self.survey.game_name(self.asked(step)?.0);
        Some(sentence!("territory-atlas-try-one", game).then(sentence!("territory-atlas-ask")))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|_| sentence!("territory-atlas-ask"))
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        let names = words::candidates(self.asked(step)?.1.players()).map(words::winner_name);
        Some(sentence!("territory-atlas-how-to-answer", answers = one_of(names)))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        let Some((_, land)) = self.asked(step) else { return Reply::Right };
        let named = match read_winner(&land, answer) {
            Ok(named) => named,
            Err(error) => return error.into(),
        };
        if named == Study::brief(&land, &mut { SLICES_FOR_A_QUIZ }).winner() {
            Reply::Right
        } else {
            Reply::Wrong(words::wrong(&land, named))
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let layout = Layout::new(self.subject(), step, size);
        match selection::follow(&layout, state, gesture)? {
            Outcome::Opens(place) if self.can_open(place) => self.game_at(place).map(Action::Open),
            Outcome::Reaches(place) if self.can_open(place) => {
                Some(Action::Say(self.caption(place).then(sentence!("territory-atlas-enter"))))
            }
            Outcome::Opens(place) | Outcome::Reaches(place) => Some(Action::Say(
                self.caption(place).then(sentence!("territory-atlas-result-only")),
            )),
        }
    }

    fn think(&mut self, step: usize) -> Progress {
        let games = match self.plan.charts[step] {
            _ if step == 0 => 0,
            Chart::Leads => self.plan.columns as usize,
            Chart::Winners => usize::MAX,
        };
        self.results.think(&self.survey, games)
    }

    fn stop_thinking(&mut self) {
        self.results.stop();
    }

    fn wanted_data(&self) -> Option<String> {
        self.plan.files.first().map(|(name, _)| name.clone())
    }

    fn receive_data(&mut self, text: Option<&str>) {
        if !self.plan.files.is_empty() {
            let (_, row) = self.plan.files.remove(0);
            self.results.read_file(&self.survey, row, text.unwrap_or_default());
        }
    }
}

/// The player whom `answer` names or numbers, or `None` for nobody.
fn read_winner(land: &dyn Wording, answer: &str) -> Result<Option<Player>, Error> {
    let candidates: Vec<_> = words::candidates(land.players()).collect();
    let bare = typed::answer(answer);
    if let Some(&winner) = candidates.iter().find(|&&winner| quiz::id(winner) == bare) {
        return Ok(winner);
    }
    let names: Vec<String> = candidates.iter().copied().map(words::winner_name).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let choose = |text| typed::choice(text, &names, &t!("territory-atlas-answer"));
    Ok(candidates[choose(answer).or_else(|_| choose(bare))?])
}
