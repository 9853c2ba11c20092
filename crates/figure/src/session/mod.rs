//! A figure in use. This one layer owns steps, undo, questions and turns for every game, and knows
//! no clock and no screen: a shell feeds it [`Command`]s and draws what it holds.

mod by_hand;
mod command;
mod options;
mod playing;
mod quiz;
mod stepping;

use crate::aids::Quiz;
use crate::by_hand::GUESS;
use crate::scene::{Scene, Size};
use crate::score::Score;
use crate::{
    Action, Answers, Error, Figure, Gesture, Help, Offer, Play, Progress, Reply, Sentence, Story,
    ViewState, typed,
};
pub use command::{Command, Event, News, Tick};
pub use options::{Options, StepRange};
use perfect_play_text::sentence;
pub use quiz::QuizResult;

/// A figure, the step that is showing, and what the person is doing with it.
pub struct Session {
    shown: Shown,
    options: Options,
    step: usize,
    state: ViewState,
    autoplay: bool,
    progress: Progress,
    /// Said in place of the step's sentence, until the next change.
    remark: Option<Sentence>,
    /// Why the last command was refused.
    refusal: Option<Error>,
    /// Whether that remark is about what has the focus, and so goes when the focus moves.
    remark_follows_focus: bool,
    /// Whether the computer waits: for a watcher, or so that a mistake can be taken back.
    paused: bool,
    score: Score,
    events: Vec<Event>,
    news: Vec<News>,
}

enum Shown {
    Story(Figure, Box<dyn Story>),
    Game(Play),
}

impl Session {
    /// Opens `figure`, paused at its step.
    pub fn new(figure: &Figure, options: Options) -> Self {
        let mut session = Self {
            shown: if figure.is_play() {
                Shown::Game(Play::new(figure))
            } else {
                Shown::Story(figure.clone(), figure.story())
            },
            options,
            step: 0,
            state: ViewState::default(),
            autoplay: false,
            progress: Progress::Done,
            remark: None,
            refusal: None,
            remark_follows_focus: false,
            paused: figure.aids.paused,
            score: if figure.aids.quiz == Quiz::Off {
                Score::default()
            } else {
                figure.score.clone()
            },
            events: Vec::new(),
            news: Vec::new(),
        };
        session.step = session.in_range(figure.step());
        session.options.predict |= figure.aids.quiz != Quiz::Off;
        session.think();
        if options.spoiler {
            session.state.answers = Answers::Blank;
        } else if figure.aids.quiz == Quiz::Asking
            && session.story().question(session.step).is_some()
        {
            session.state.answers = Answers::Asking;
        }
        session
    }

    /// The figure as a link to this moment would hold it.
    pub fn figure(&self) -> Figure {
        let mut figure = match &self.shown {
            Shown::Story(figure, _) => figure.at_step(self.step),
            Shown::Game(play) => {
                let is_latest = self.step == play.last_step();
                let mut figure =
                    play.figure().at_step(if is_latest { Figure::LAST_STEP } else { self.step });
                let aids = &mut figure.aids;
                (aids.proof, aids.all_moves, aids.hint) =
                    (Some(play.proof), play.all_moves, play.hint);
                aids.paused = self.is_waiting();
                figure
            }
        };
        figure.aids.quiz = match (self.is_asking(), self.options.predict) {
            (true, _) => Quiz::Asking,
            (_, true) => Quiz::On,
            _ => Quiz::Off,
        };
        (figure.aids, figure.score) = (figure.aids.allowed(), self.score.clone());
        figure
    }

    /// The steps of the view on show.
    pub fn story(&self) -> &dyn Story {
        match &self.shown {
            Shown::Story(_, story) => &**story,
            Shown::Game(play) => play,
        }
    }

    /// The step that is showing.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The steps that can be shown.
    pub fn range(&self) -> StepRange {
        self.options.steps.within(self.story().last_step())
    }

    /// Its options, with predicting as the person last switched it.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Whether autoplay is on, or computers are playing each other.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay
            || (self.is_watching() && !self.paused && self.step == self.story().last_step())
    }

    /// Whether a question is waiting for its answer.
    pub fn is_asking(&self) -> bool {
        self.state.answers == Answers::Asking
    }

    /// Whether a spoiler's cover is on.
    pub fn is_covered(&self) -> bool {
        self.state.answers == Answers::Blank
    }

    /// How far the search has come. While it is working, call [`think`](Self::think).
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Why the last command was refused, if it was.
    pub fn refusal(&self) -> Option<&Error> {
        self.refusal.as_ref()
    }

    /// The picture.
    pub fn scene(&self, size: Size) -> Scene {
        self.story().scene(self.drawn_step(), size, &self.state)
    }

    /// What goes with the picture: its sentence, a question, or a reply.
    pub fn sentence(&self) -> Sentence {
        let question = || self.story().question(self.step).filter(|_| self.is_asking());
        let told = || self.story().sentence(self.drawn_step(), &self.state);
        self.remark.clone().or_else(question).unwrap_or_else(told)
    }

    /// How to answer the question that is waiting, if one is.
    pub fn how_to_answer(&self) -> Option<Sentence> {
        self.story().how_to_answer(self.step).filter(|_| self.is_asking())
    }

    /// The game's moves as far as they are on show.
    pub fn moves_on_show(&self) -> Vec<String> {
        // The step's own move may be the answer that is being asked for.
        self.story().moves(self.drawn_step().saturating_sub(self.is_asking().into()))
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Another figure to offer.
    pub fn offer(&self) -> Option<Offer> {
        self.story().offer(self.step).filter(|_| self.state.answers == Answers::Shown)
    }

    /// What it would do on [`Command::Tick`], if anything.
    pub fn pending_tick(&self) -> Option<Tick> {
        if self.state.answers != Answers::Shown {
            None
        } else if self.computers_move().is_some() {
            Some(Tick::Move)
        } else if self.autoplay && self.story().skims(self.step) {
            Some(Tick::Stride)
        } else {
            self.autoplay.then_some(Tick::Step)
        }
    }

    /// Searches on for a slice of a few milliseconds.
    pub fn think(&mut self) {
        let step = self.step;
        self.progress = self.story_mut().think(step);
    }

    /// Hands the story the file that [`Story::wanted_data`] named.
    pub fn receive_data(&mut self, text: Option<&str>) {
        self.story_mut().receive_data(text);
        self.think();
    }

    /// Carries out a command, and returns what came of it.
    pub fn run(&mut self, command: Command) -> Vec<Event> {
        let is_glance = matches!(command, Command::Focus(_) | Command::Gesture(..));
        if !is_glance {
            self.refusal = None;
        }
        let (focus, remark) = (self.state.focus.clone(), self.remark.clone());
        if let Err(refusal) = self.carry_out(command) {
            self.refusal = Some(refusal);
        }
        if self.remark_follows_focus && self.state.focus != focus && self.remark == remark {
            self.remark = None;
        }
        // Most positions are solved in one slice, and so never show as unsolved.
        if !is_glance || !self.events.is_empty() {
            self.think();
        }
        std::mem::take(&mut self.events)
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Error> {
        if matches!(command, Command::Next | Command::Previous | Command::Seek(_) | Command::Pause)
        {
            self.autoplay = false;
        }
        let asks_for_help = matches!(
            command,
            Command::Hint | Command::Proof(true) | Command::AllMoves(true) | Command::SwitchView
        );
        match command {
            _ if asks_for_help && self.help() == Help::None => {}
            Command::Next => self.next()?,
            Command::Previous if self.is_covered() || self.step == self.range().first => {
                self.events.push(Event::Edge(-1));
            }
            Command::Previous => self.seek(self.step - 1),
            Command::Seek(step) => self.seek(step),
            Command::Play => self.start_autoplay(),
            Command::Pause => self.paused |= self.is_watching(),
            Command::Tick => self.tick()?,
            Command::Predict(on) => {
                if self.options.predict != on {
                    self.score = Score::default();
                }
                self.options.predict = on;
                if self.is_asking() && !on {
                    self.reveal();
                }
            }
            Command::Focus(id) => self.state.focus = id,
            Command::Choose(text) => self.choose(&typed::plain(&text))?,
            Command::Gesture(size, gesture) => {
                let (step, mut state) = (self.drawn_step(), self.state.clone());
                let action = self.story().gesture(step, size, &mut state, gesture);
                self.state = state;
                match action {
                    Some(Action::Choose(text)) => self.choose(&text)?,
                    Some(Action::Open(figure)) => self.open_link(&figure)?,
                    // The keyboard comes back after each turn, and must not talk over the reply.
                    Some(Action::Say(_)) if gesture == Gesture::ARRIVAL => {}
                    Some(Action::Say(remark)) => {
                        (self.remark, self.remark_follows_focus) = (Some(remark), true)
                    }
                    None => {}
                }
            }
            Command::Open(figure) => self.open_link(&figure)?,
            Command::Set(GUESS, rule) => self.guess(&rule)?,
            Command::Set(key, value) => self.set(key, &value)?,
            Command::SwitchView => self.open(&self.in_other_view()),
            Command::StopThinking => self.story_mut().stop_thinking(),
            Command::Undo => self.skip_to_turn(-1),
            Command::Redo => self.skip_to_turn(1),
            Command::GoOn => self.go_on()?,
            Command::Hint => self.hint(),
            Command::Proof(on) => self.adjust_aids(&|play| play.proof = on),
            Command::AllMoves(on) => self.adjust_aids(&|play| play.all_moves = on),
        }
        Ok(())
    }

    fn story_mut(&mut self) -> &mut dyn Story {
        match &mut self.shown {
            Shown::Story(_, story) => &mut **story,
            Shown::Game(play) => play,
        }
    }

    fn in_range(&self, step: usize) -> usize {
        let range = self.range();
        step.max(range.first).min(range.last)
    }

    fn help(&self) -> Help {
        match &self.shown {
            Shown::Story(figure, _) => figure.help(),
            Shown::Game(play) => play.figure().help(),
        }
    }

    /// Under a cover the puzzle shows: step 0, or an unfinished game as it stands.
    fn drawn_step(&self) -> usize {
        let is_puzzle = self.play().is_some_and(|play| !play.is_over(self.step));
        if self.is_covered() && !is_puzzle { 0 } else { self.step }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let figure = self.figure();
        let (steps, autoplay) = (self.options.steps, self.autoplay);
        let view = figure.game().views.iter().find(|view| key == "view" && view.name == value);
        self.open(&match view {
            Some(view) => figure.switched_to(view, &self.moves_on_show()),
            None => figure.with(key, value)?,
        });
        // Another language tells the same story, so it plays on, within the author's range.
        if key == crate::code::FIELD.key {
            (self.options.steps, self.autoplay) = (steps, autoplay);
        }
        Ok(())
    }

    /// Opens another puzzle, with the help and the aids that the person has now.
    fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let figure: Figure = link.parse()?;
        let has_own_aids = figure.aids != Default::default();
        self.open(&if has_own_aids { figure } else { figure.with_aids_of(&self.figure()) });
        Ok(())
    }

    fn open(&mut self, figure: &Figure) {
        let options = Options { steps: StepRange::default(), spoiler: false, ..self.options };
        *self = Self { news: self.take_news(), ..Self::new(figure, options) };
        self.events.push(Event::Opened);
    }

    fn choose(&mut self, text: &str) -> Result<(), Error> {
        self.refusal = None;
        if !self.is_asking() {
            return self.make_persons_move(text);
        }
        let mut state = self.state.clone();
        let reply = self.story().check(self.step, typed::without_full_stop(text), &mut state);
        (self.state, self.remark_follows_focus) = (state, false);
        if !matches!(reply, Reply::Partly(_)) {
            self.news.push(News::Answer(reply == Reply::Right));
            self.score.note(self.step, reply == Reply::Right);
        }
        match reply {
            Reply::Partly(remark) => self.remark = Some(remark),
            Reply::Wrong(reason) => {
                let question = self.story().question_again(self.step).unwrap_or_default();
                self.remark = Some(reason.then(question));
            }
            Reply::Right => {
                self.reveal();
                self.remark = Some(sentence!("quiz-right").then(self.sentence()));
            }
        }
        Ok(())
    }
}
