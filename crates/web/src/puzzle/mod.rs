//! A puzzle being played: the front door's, a ladder's, or the day's.

mod actions;
mod hero;
mod words;

use perfect_play_figure::puzzles::Attempt;
use perfect_play_figure::session::{News, Options, StepRange};
use perfect_play_figure::{Ending, Figure};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::player::{
    Controls, Layout, Look, Order, Player, Remote, Report, Setting, Start,
};
use perfect_play_player::same::Same;
use yew::prelude::*;

use crate::address::Address;
use crate::storage;
use crate::tool::Tool;
use actions::{Actions, Restart};
pub use words::title;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Where it starts. It is read once, so another attempt needs another key.
    pub attempt: Same<Attempt>,
    /// False while a tool is open over it.
    pub is_active: bool,
    pub host: Host,
    pub on_show: Callback<Figure>,
    pub on_tool: Callback<Tool>,
}

pub enum Message {
    Restart(Restart),
    Reported(Box<Report>),
}

pub struct PuzzleScreen {
    attempt: Attempt,
    start: Same<Start>,
    remote: Remote,
    /// The button for what to do next, once the game is over.
    next_button: NodeRef,
    /// Where the keyboard goes after the next render.
    focus: Option<Focus>,
}

enum Focus {
    Board,
    NextButton,
}

impl Component for PuzzleScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let attempt = Attempt::clone(&context.props().attempt);
        Self {
            start: start(&attempt),
            attempt,
            remote: Remote::default(),
            next_button: NodeRef::default(),
            focus: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Restart(Restart { person_starts, by_keyboard }) => {
                let fresh = Attempt::new(self.attempt.puzzle().clone());
                self.attempt = match person_starts {
                    Some(starts) => fresh.at(fresh.puzzle().figure(starts)),
                    None => fresh,
                };
                self.start = start(&self.attempt);
                self.focus = by_keyboard.then_some(Focus::Board);
                self.write_address();
                true
            }
            Message::Reported(report) => {
                context.props().on_show.emit(report.figure.clone());
                self.follow_player(*report)
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let actions = Actions {
            attempt: self.attempt.clone(),
            solved: storage::solved(),
            next_button: self.next_button.clone(),
            on_restart: context.link().callback(Message::Restart),
            on_tool: props.on_tool.clone(),
        };
        let look = Look { dark: true, controls: Controls::None, setting: Setting::Page };
        html! {
            <Player
                start={self.start.clone()} {look} visible={props.is_active} host={props.host.clone()}
                remote={self.remote.clone()} layout={Layout::new(move |parts| hero::hero(&actions, parts))}
                on_report={context.link().callback(|report| Message::Reported(Box::new(report)))}
            />
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        match self.focus.take() {
            Some(Focus::Board) => self.remote.send(Order::Focus),
            Some(Focus::NextButton) => self.next_button.cast().iter().for_each(dom::focus),
            None => {}
        }
    }
}

impl PuzzleScreen {
    /// Returns whether anything around the board has changed.
    fn follow_player(&mut self, report: Report) -> bool {
        // Whoever makes a move has chosen to start.
        let was_choosing = self.attempt.figure().is_none();
        if was_choosing && report.events.is_empty() {
            return false;
        }
        self.attempt = self.attempt.at(report.figure);
        self.write_address();
        let has_ended = report.news.iter().any(|news| matches!(news, News::Result(_)));
        if has_ended {
            self.focus = Some(Focus::NextButton);
            if report.outcome.is_some_and(|outcome| outcome.ending == Some(Ending::Won)) {
                storage::note_win(self.attempt.puzzle());
            }
        }
        has_ended || was_choosing
    }

    fn write_address(&self) {
        let route = self.attempt.to_string();
        // The bare address stays bare until there is something to keep in it.
        if route != "/" || !Address::fragment().is_empty() {
            Address::replace(&route);
        }
    }
}

fn start(attempt: &Attempt) -> Same<Start> {
    let given = attempt.puzzle().figure(true);
    // Undo stops at the moves that the puzzle came with.
    let steps = StepRange { first: given.moves().len(), last: Figure::LAST_STEP };
    let figure = attempt.figure().cloned().unwrap_or(given);
    Same::new(Start { figure, options: Options { steps, ..Options::default() }, autoplay: false })
}
