//! What a player's owner gives it, and what it hears back.

use std::cell::RefCell;
use std::rc::Rc;

use perfect_play_figure::scene::Palette;
use perfect_play_figure::session::{Command, Event, News, Options, Session, Tick};
use perfect_play_figure::{Ending, Figure, Sentence};
use perfect_play_text::Language;
use yew::prelude::*;

use crate::host::Host;
use crate::same::Same;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// A new one starts a new session.
    pub start: Same<Start>,
    pub look: Look,
    /// While this is false no timer runs, and the page's keys are not the player's.
    #[prop_or(true)]
    pub visible: bool,
    pub host: Host,
    #[prop_or_default]
    pub on_report: Callback<Report>,
    #[prop_or_default]
    pub remote: Option<Remote>,
    #[prop_or_default]
    pub styling: Styling,
    /// Takes the place of the card, the caption and the controls.
    #[prop_or_default]
    pub layout: Option<Layout>,
    /// Whether it stands in a shadow root, whose slots may hold the author's sentences.
    #[prop_or_default]
    pub takes_slots: bool,
    /// Gets the height in pixels that the player would have if none were set.
    #[prop_or_default]
    pub on_height: Callback<f32>,
}

impl Props {
    pub(super) fn language(&self) -> Language {
        self.start.figure.language().or(self.styling.language).unwrap_or_else(Language::current)
    }

    /// Whether it is what its page is for, and so may take a focus that nothing else has.
    pub(super) fn owns_keys(&self) -> bool {
        self.look.setting == Setting::Page && self.visible
    }
}

/// What a session starts from.
pub struct Start {
    pub figure: Figure,
    pub options: Options,
    pub autoplay: bool,
}

impl Start {
    pub(super) fn session(&self) -> Session {
        let mut session = Session::new(&self.figure, self.options);
        if self.autoplay && !self.options.spoiler {
            session.run(Command::Play);
        }
        session
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub dark: bool,
    pub controls: Controls,
    pub setting: Setting,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    Full,
    /// Stepping and the slider, or in a game Undo and Hint.
    Minimal,
    /// Only what the figure cannot go on without, such as the answer to a question.
    None,
}

/// Where the player stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// On our page, where keys and the wheel are its own.
    Page,
    /// On someone else's, where it only acts with the focus.
    Embed,
    /// Before a class, in large type and strong colours.
    Presentation,
}

/// What an author changes to make a figure their own.
#[derive(Clone, Default, PartialEq)]
pub struct Styling {
    pub palette: Palette,
    /// A CSS `font-family`.
    pub font: Option<AttrValue>,
    /// No card, border or background.
    pub frameless: bool,
    /// The sentence is heard and not seen.
    pub captionless: bool,
    /// For a figure that names no language. With none, it is the page's.
    pub language: Option<Language>,
}

/// How things stand. One comes when a session starts, and after every change of what it holds.
#[derive(Clone)]
pub struct Report {
    /// What brought the change about. It is empty for a hint, the proof, a pause or a quiz.
    pub events: Vec<Event>,
    pub news: Vec<News>,
    /// What is on show, with its step and its aids.
    pub figure: Figure,
    /// The game's moves as far as they are on show.
    pub moves: Vec<String>,
    pub step: usize,
    pub last: usize,
    /// Whether autoplay is hurrying past this step. Another report comes when it slows or stops.
    pub is_hurrying: bool,
    /// There is one while the end of a game is on show.
    pub outcome: Option<Outcome>,
}

/// How a game ended.
#[derive(Clone)]
pub struct Outcome {
    /// There is none unless one person played the computer.
    pub ending: Option<Ending>,
    pub epilogue: Sentence,
    pub why: Option<Figure>,
}

impl Report {
    pub(super) fn new(session: &Session, events: Vec<Event>, news: Vec<News>) -> Self {
        let finished = session.play().filter(|play| play.is_over(session.step()));
        Self {
            events,
            news,
            figure: session.figure(),
            moves: session.moves_on_show(),
            step: session.step(),
            last: session.range().last,
            is_hurrying: session.pending_tick() == Some(Tick::Stride),
            outcome: finished.map(|play| Outcome {
                ending: play.ending(),
                epilogue: play.epilogue(),
                why: play.why(),
            }),
        }
    }
}

/// What an owner can ask of its player.
#[derive(Clone, PartialEq)]
pub enum Order {
    Run(Command),
    /// Goes back to where the figure started. A game that started at its end goes back to move 0.
    Restart,
    /// Gives the player the keyboard.
    Focus,
}

/// Sends orders to the player that has it as a property. Until one has, they wait.
#[derive(Clone, Default)]
pub struct Remote(Rc<RefCell<Channel>>);

#[derive(Default)]
struct Channel {
    player: Option<Callback<Order>>,
    waiting: Vec<Order>,
}

impl Remote {
    pub fn run(&self, command: Command) {
        self.send(Order::Run(command));
    }

    pub fn send(&self, order: Order) {
        let player = self.0.borrow().player.clone();
        match player {
            Some(player) => player.emit(order),
            None => self.0.borrow_mut().waiting.push(order),
        }
    }

    pub(super) fn connect(&self, player: Callback<Order>) {
        let earlier = self.0.replace(Channel { player: Some(player), waiting: Vec::new() });
        earlier.waiting.into_iter().for_each(|order| self.send(order));
    }
}

impl PartialEq for Remote {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// An owner's own markup around the board. It is called at each of the player's renders.
#[derive(Clone)]
pub struct Layout(pub(super) Rc<dyn Fn(Parts) -> Html>);

impl Layout {
    pub fn new(arrange: impl Fn(Parts) -> Html + 'static) -> Self {
        Self(Rc::new(arrange))
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What a [`Layout`] is made from.
pub struct Parts<'a> {
    pub session: &'a Session,
    /// One element of the class `frame`, which the owner's style sheet gives a size.
    pub board: Html,
    /// The gold button that confirms a move which a finger has picked, while there is one.
    pub confirm: Option<Html>,
    pub run: Callback<Command>,
    pub restart: Callback<()>,
}
