//! A presentation: which slide is on show, and what each of the presenter's actions does.

mod screen;

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use perfect_play_figure::deck::{Deck, Tour};
use perfect_play_figure::session::{Command, Event as Happening, Options, StepRange};
use perfect_play_figure::{Error, Figure};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::player::{Remote, Report, Start};
use perfect_play_player::same::Same;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::full_screen;
use super::keys::{self, Action};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    /// The slide to start on, counted from 0.
    #[prop_or_default]
    pub first: usize,
    /// The page's figure, if that is the deck. It keeps its aids, and all its steps can be reached.
    #[prop_or_default]
    pub from_page: Option<Same<Figure>>,
    pub host: Host,
    /// Is told the place of each slide that comes on show.
    #[prop_or_default]
    pub on_slide: Callback<usize>,
    pub on_close: Callback<()>,
}

pub enum Message {
    Act(Action),
    /// From the slide at this place.
    Report(usize, Box<Report>),
    /// Whether the slide's words are too long for the heading.
    Measured(bool),
    CloseHelp,
    /// Full screen began or ended. The presentation goes on either way.
    ScreenChanged,
    Left,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    #[default]
    Forwards,
    Backwards,
}

/// Words too long for the heading come first on a card of their own, so the figure keeps its size.
#[derive(Clone, Copy, Default)]
struct Card {
    /// How the slide was entered, until its words have been measured.
    unmeasured: Option<Way>,
    is_needed: bool,
    is_up: bool,
}

#[derive(Default)]
struct Nodes {
    dialog: NodeRef,
    /// A dialog cannot go full screen itself.
    room: NodeRef,
    title: NodeRef,
    note: NodeRef,
}

pub struct Show {
    tour: Tour,
    start: Option<Result<Same<Start>, Error>>,
    on_show: Option<Figure>,
    remote: Remote,
    card: Card,
    is_blank: bool,
    is_dark: bool,
    is_at_end: bool,
    shows_help: bool,
    shows_proof: bool,
    quizzes: bool,
    /// How many moves had been made when the computer was last told to hurry.
    hurried_at: Option<usize>,
    nodes: Nodes,
    opener: Option<Element>,
    _listeners: [EventListener; 2],
}

impl Component for Show {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let from_page = props.from_page.as_deref();
        let mut show = Self {
            tour: Tour::new((*props.deck).clone(), props.first),
            start: None,
            on_show: None,
            remote: Remote::default(),
            card: Card::default(),
            is_blank: false,
            is_dark: false,
            is_at_end: false,
            shows_help: false,
            shows_proof: from_page.is_some_and(Figure::shows_proof),
            quizzes: from_page.is_some_and(|figure| figure.value("quiz") != "off"),
            hurried_at: None,
            nodes: Nodes::default(),
            opener: None,
            _listeners: listen(context),
        };
        show.enter(props, Way::Forwards);
        show
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(Action::Leave) => context.link().send_future(async {
                // Until full screen has ended, the page cannot take the focus back.
                full_screen::leave().await;
                Message::Left
            }),
            Message::Act(_) | Message::CloseHelp if self.shows_help => self.shows_help = false,
            // The class must not miss a step behind the curtain.
            Message::Act(_) if self.is_blank => self.is_blank = false,
            Message::Act(action) => self.act(context.props(), action),
            // A slide that was just left can still answer a press, which must not turn another.
            Message::Report(place, _) if place != self.tour.place() => return false,
            Message::Report(_, report) => self.follow(context.props(), *report),
            Message::Measured(is_needed) => {
                let is_up = is_needed && self.card.unmeasured == Some(Way::Forwards);
                self.card = Card { unmeasured: None, is_needed, is_up };
            }
            Message::CloseHelp | Message::ScreenChanged => {}
            Message::Left => context.props().on_close.emit(()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.screen(context)
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(room) = self.nodes.room.cast::<Element>() else { return };
        if first_render {
            self.opener = dom::document().active_element();
            self.nodes.dialog.cast::<HtmlDialogElement>().inspect(|dialog| _ = dialog.show_modal());
            full_screen::enter(&room);
        }
        let has_lost_focus =
            dom::focused_in(&room).is_none_or(|focused| dom::is_within(&focused, "[inert]"));
        if first_render || has_lost_focus {
            dom::focus(&room);
        }
        if self.card.unmeasured.is_some() {
            let is_clipped = |words: Element| words.scroll_height() > words.client_height() + 4;
            let words = [&self.nodes.title, &self.nodes.note];
            let is_needed = words.into_iter().filter_map(NodeRef::cast).any(is_clipped);
            context.link().send_message(Message::Measured(is_needed));
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.nodes.dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
        self.opener.as_ref().inspect(|opener| dom::focus(opener));
    }
}

fn listen(context: &Context<Show>) -> [EventListener; 2] {
    let link = context.link().clone();
    let on_key = move |event: &Event| {
        if let Some(action) = event.dyn_ref().and_then(keys::action) {
            event.prevent_default();
            event.stop_propagation();
            link.send_message(Message::Act(action));
        }
    };
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let link = context.link().clone();
    [
        EventListener::new_with_options(&dom::window(), "keydown", first, on_key),
        EventListener::new(&dom::document(), "fullscreenchange", move |_| {
            link.send_message(Message::ScreenChanged);
        }),
    ]
}

impl Show {
    fn act(&mut self, props: &Props, action: Action) {
        match action {
            Action::Next if self.card.is_up => self.card.is_up = false,
            Action::Next => self.step(props, Way::Forwards),
            Action::Previous => self.step(props, Way::Backwards),
            Action::First => self.run(Command::Seek(0)),
            Action::Last => self.run(Command::Seek(Figure::LAST_STEP)),
            Action::Blank => self.is_blank = true,
            Action::Quiz => {
                self.quizzes = !self.quizzes;
                self.run(Command::Predict(self.quizzes));
            }
            Action::Proof => {
                self.shows_proof = !self.shows_proof;
                self.run(Command::Proof(self.shows_proof));
            }
            Action::Theme => self.is_dark = !self.is_dark,
            Action::Note => self.card.is_up = !self.card.is_up && self.has_words(),
            Action::FullScreen => _ = self.nodes.room.cast().inspect(full_screen::enter),
            Action::Help => self.shows_help = true,
            Action::Leave => {}
        }
    }

    fn has_words(&self) -> bool {
        let slide = self.tour.slide();
        slide.is_some_and(|slide| !(slide.title.trim().is_empty() && slide.note.trim().is_empty()))
    }

    fn has_player(&self) -> bool {
        matches!(self.start, Some(Ok(_)))
    }

    fn run(&self, command: Command) {
        if self.has_player() {
            self.remote.run(command);
        }
    }

    fn step(&mut self, props: &Props, way: Way) {
        match way {
            _ if self.card.is_up || !self.has_player() => self.pass_edge(props, way),
            Way::Forwards => self.run(Command::Next),
            Way::Backwards => self.run(Command::Previous),
        }
    }

    fn follow(&mut self, props: &Props, report: Report) {
        self.tour.note(&report.figure);
        self.is_at_end = false;
        let moves = Some(report.figure.moves().len());
        // Only once for each move, so that a long search cannot stop the clicker.
        let may_hurry = self.tour.awaits_computer(&report.figure) && self.hurried_at != moves;
        self.on_show = Some(report.figure);
        match report.events.last() {
            Some(Happening::Edge(1)) if may_hurry => {
                self.hurried_at = moves;
                self.run(Command::GoOn);
            }
            Some(Happening::Edge(1)) => self.pass_edge(props, Way::Forwards),
            Some(Happening::Edge(_)) => self.pass_edge(props, Way::Backwards),
            Some(Happening::Step | Happening::Move { .. } | Happening::Opened) => {
                self.hurried_at = None
            }
            None => {}
        }
    }

    fn pass_edge(&mut self, props: &Props, way: Way) {
        let place = self.tour.place();
        let next = if way == Way::Forwards { Some(place + 1) } else { place.checked_sub(1) };
        if way == Way::Backwards && self.card.is_needed && !self.card.is_up {
            self.card.is_up = true;
        } else if next.is_some_and(|next| self.tour.go_to(next)) {
            self.enter(props, way);
        } else {
            self.is_at_end = way == Way::Forwards;
        }
    }

    /// Opens the tour's slide. Going backwards lands on its last step.
    fn enter(&mut self, props: &Props, way: Way) {
        let start = |(figure, steps): (Figure, StepRange)| {
            let (figure, steps) = match &props.from_page {
                Some(_) => (figure, StepRange::default()),
                None => (self.with_proof_as_switched(&figure, way), steps),
            };
            let options = Options { steps, predict: self.quizzes, ..Options::default() };
            Same::new(Start { figure, options, autoplay: false })
        };
        self.start = self.tour.figure().map(|opened| opened.map(start));
        self.card = Card { unmeasured: Some(way), ..Card::default() };
        (self.on_show, self.hurried_at, self.is_at_end) = (None, None, false);
        props.on_slide.emit(self.tour.place());
    }

    fn with_proof_as_switched(&self, figure: &Figure, way: Way) -> Figure {
        let step = if way == Way::Forwards { figure.step() } else { Figure::LAST_STEP };
        let figure = figure.without_aids().at_step(step);
        // There the key would turn a map that is watched into one to fill in, or back.
        if figure.can_be_worked() {
            return figure;
        }
        figure.with("proof", if self.shows_proof { "on" } else { "off" }).unwrap_or(figure)
    }
}
