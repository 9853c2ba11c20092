//! A figure in use. This one layer owns steps, undo, questions and turns for every game, and knows
//! no clock and no screen: a shell feeds it [`Command`]s and draws what it holds.

mod command;
mod options;
mod playing;
mod sentences;

use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Error, Figure, Gesture, Offer, Play, Progress, Reply, Sentence, Story,
    ViewState, typed,
};
pub use command::{Command, Event, Tick};
pub use options::{Options, StepRange};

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
    /// Whether the computer holds back if the last move was a mistake, so that it can be taken back.
    waits_on_mistake: bool,
    events: Vec<Event>,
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
            waits_on_mistake: false,
            events: Vec::new(),
        };
        session.step = session.in_range(figure.step());
        if options.spoiler {
            session.state.answers = Answers::Blank;
        }
        session.think();
        session
    }

    /// The figure as a link to this moment would hold it.
    pub fn figure(&self) -> Figure {
        match &self.shown {
            Shown::Story(figure, _) => figure.at_step(self.step),
            Shown::Game(play) if self.step == play.last_step() => {
                play.figure().at_step(Figure::LAST_STEP)
            }
            Shown::Game(play) => play.figure().at_step(self.step),
        }
    }

    /// Its steps.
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

    /// Whether autoplay is on.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay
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

    /// The pictures of a middle step and the last, which between them take most of a story's code
    /// and all that it solves on demand. Nothing on show changes, and later steps come quicker.
    pub fn rehearse(&self, size: Size) -> [Scene; 2] {
        let (story, state) = (self.story(), ViewState::default());
        [story.last_step() / 2, story.last_step()].map(|step| {
            story.sentence(step, &state);
            story.scene(step, size, &state)
        })
    }

    /// What goes with the picture: its sentence, a question, or a reply.
    pub fn sentence(&self) -> Sentence {
        let question = || self.story().question(self.step).filter(|_| self.is_asking());
        let told = || self.story().sentence(self.drawn_step(), &self.state);
        self.remark.clone().or_else(question).unwrap_or_else(told)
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
        } else if self.autoplay && self.story().stride(self.step) > self.step + 1 {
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
        if let Err(refusal) = self.carry_out(command) {
            self.refusal = Some(refusal);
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
        match command {
            Command::Next => self.next(),
            Command::Previous if self.is_covered() || self.step == self.range().first => {
                self.events.push(Event::Edge(-1));
            }
            Command::Previous => self.seek(self.step - 1),
            Command::Seek(step) => self.seek(step),
            Command::Play => self.start_autoplay(),
            Command::Pause => {}
            Command::Tick => self.tick()?,
            Command::Predict(on) => {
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
                    Some(Action::Open(figure)) => self.open(&figure.parse()?),
                    // The keyboard comes back after each turn, and must not talk over the reply.
                    Some(Action::Say(_)) if gesture == Gesture::ARRIVAL => {}
                    Some(Action::Say(remark)) => self.remark = Some(remark),
                    None => {}
                }
            }
            Command::Open(figure) => self.open(&figure.parse()?),
            Command::Set(key, value) => self.open(&self.figure().with(key, &value)?),
            Command::SwitchView => self.open(&self.in_other_view()?),
            Command::StopThinking => self.story_mut().stop_thinking(),
            Command::Undo => self.skip_to_turn(-1),
            Command::Redo => self.skip_to_turn(1),
            Command::GoOn => self.go_on()?,
            Command::Hint => self.adjust_aids(&|play| play.hint = play.hint.next()),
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

    /// Under a cover the puzzle shows: step 0 of a story, and a game as it stands.
    fn drawn_step(&self) -> usize {
        if self.is_covered() && self.play().is_none() { 0 } else { self.step }
    }

    fn open(&mut self, figure: &Figure) {
        let aids = self.play().map(|play| (play.proof, play.all_moves));
        *self = Self::new(
            figure,
            Options { steps: StepRange::default(), spoiler: false, ..self.options },
        );
        if let Some(aids) = aids {
            self.adjust_aids(&|play| (play.proof, play.all_moves) = aids);
        }
        self.events.push(Event::Opened);
    }

    fn seek(&mut self, step: usize) {
        let step = self.in_range(step);
        self.reveal();
        if step != self.step {
            self.step = step;
            self.waits_on_mistake = false;
            self.adjust_aids(&|play| play.hint = crate::Hint::None);
            self.events.push(Event::Step);
        }
    }

    fn reveal(&mut self) {
        self.state = ViewState { camera: self.state.camera, ..ViewState::default() };
        self.remark = None;
    }

    /// Goes to `step`, and stops before its answer if there is a question to ask.
    fn advance(&mut self, step: usize) {
        self.seek(step);
        if self.options.predict && self.story().question(self.step).is_some() {
            self.state.answers = Answers::Asking;
        }
    }

    fn next(&mut self) {
        if self.state.answers != Answers::Shown {
            self.reveal();
        } else if self.is_holding_back() {
            self.waits_on_mistake = false;
        } else if self.step < self.range().last {
            self.advance(self.step + 1);
        } else {
            self.events.push(Event::Edge(1));
        }
    }

    fn start_autoplay(&mut self) {
        let range = self.range();
        if self.step == range.last && !self.is_asking() {
            self.seek(range.first);
        }
        self.reveal();
        self.autoplay = range.first < range.last;
    }

    fn tick(&mut self) -> Result<(), Error> {
        let range = self.range();
        match self.pending_tick() {
            None => {}
            Some(Tick::Move) => self.make_computers_move()?,
            Some(_) if self.step == range.last => self.seek(range.first),
            Some(_) => self.advance(self.story().stride(self.step)),
        }
        self.autoplay &= self.options.looping || self.step < self.range().last;
        Ok(())
    }

    fn choose(&mut self, text: &str) -> Result<(), Error> {
        self.refusal = None;
        if !self.is_asking() {
            return self.make_persons_move(text);
        }
        let mut state = self.state.clone();
        let reply = self.story().check(self.step, text, &mut state);
        self.state = state;
        match reply {
            Reply::Partly(remark) => self.remark = Some(remark),
            Reply::Wrong(reason) => {
                let question = self.story().question(self.step).unwrap_or_default();
                self.remark = Some(reason.then(question.question_alone()));
            }
            Reply::Right => {
                self.reveal();
                self.remark = Some(sentences::right().then(self.sentence()));
            }
        }
        Ok(())
    }
}
