//! A figure with all that sets it up. Every action starts from what the player has on show.

mod bar;
mod setup;
mod views;

use perfect_play_figure::puzzles::Attempt;
use perfect_play_figure::session::{Event, Options};
use perfect_play_figure::typed::delocalised;
use perfect_play_figure::{Example, Figure, Help, SplitMix64, View};
use perfect_play_player::host::Host;
use perfect_play_player::player::{Controls, Look, Player, Report, Setting, Start};
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Alert, Icon, Kind};
use perfect_play_text::{label, t};
use yew::prelude::*;

use crate::address::Address;
use crate::route::{self, Opening};
use crate::tool::Tool;
use bar::{Action, Bar, Refusal};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Same<Opening>,
    pub dark: bool,
    /// False while a tool is open over it.
    pub is_active: bool,
    pub host: Host,
    pub on_show: Callback<Figure>,
    pub on_tool: Callback<Tool>,
}

pub enum Message {
    Act(Action),
    Reported(Box<Report>),
}

pub struct Workbench {
    /// What the player was last given.
    start: Same<Start>,
    /// The last good figure, as it stands now.
    figure: Figure,
    moves_on_show: Vec<String>,
    /// The text that a field could not take.
    refusal: Option<Refusal>,
    /// Whether the address still holds a bad link, to be mended there.
    shows_bad_link: bool,
    has_options_open: bool,
    /// Counts the puzzles opened, so that the fields show each afresh.
    revision: usize,
}

impl Component for Workbench {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::new(&context.props().opening, 0)
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().opening != old.opening {
            *self = Self::new(&context.props().opening, self.revision + 1);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Reported(report) => return self.follow_player(props, *report),
            Message::Act(Action::Set(key, typed)) => self.set(props, key, typed),
            Message::Act(Action::View(view)) => self.show(props, self.in_view(view)),
            Message::Act(Action::Example(example)) => self.open(props, self.example(example)),
            Message::Act(Action::Random) => self.open(props, self.random()),
            Message::Act(Action::Options(is_open)) => self.has_options_open = is_open,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let bar = Bar {
            figure: &self.figure,
            refusal: self.refusal.as_ref(),
            revision: self.revision,
            on_act: context.link().callback(Message::Act),
            on_tool: props.on_tool.clone(),
        };
        let bad_link = props.opening.refusal.as_ref().filter(|_| self.shows_bad_link);
        let is_in_view =
            |refusal: &&Refusal| !self.has_options_open || refusal.key == bar.main_field().key;
        let error =
            self.refusal.as_ref().filter(is_in_view).map(|refusal| &refusal.error).or(bad_link);
        let look = Look { dark: props.dark, controls: Controls::Full, setting: Setting::Page };
        html! {
            <div class="workbench">
                <h1 class="unseen">{ label(self.figure.game().title) }</h1>
                if let Some(attempt) = &props.opening.explains {
                    { way_back(attempt) }
                } else {
                    { views::tabs(&bar) }
                    { setup::controls(&bar) }
                }
                if let Some(error) = error {
                    <Alert message={error.message().to_owned()} />
                }
                <div class="card">
                    <Player
                        start={self.start.clone()} {look} visible={props.is_active} host={props.host.clone()}
                        on_report={context.link().callback(|report| Message::Reported(Box::new(report)))}
                    />
                </div>
            </div>
        }
    }
}

impl Workbench {
    fn new(opening: &Opening, revision: usize) -> Self {
        let figure = opening.figure.clone();
        if opening.refusal.is_none() {
            Address::replace(&route::fragment(&figure, opening.explains.as_ref()));
        }
        Self {
            start: start(&figure, opening.autoplay),
            moves_on_show: figure.moves().to_vec(),
            figure,
            refusal: None,
            shows_bad_link: opening.refusal.is_some(),
            has_options_open: false,
            revision,
        }
    }

    /// Returns whether anything around the player has changed.
    fn follow_player(&mut self, props: &Props, report: Report) -> bool {
        let Report { figure, moves, events, is_hurrying, .. } = report;
        let is_opened = events.contains(&Event::Opened);
        let leaves_bad_link =
            self.shows_bad_link && (is_opened || figure.to_string() != self.figure.to_string());
        self.shows_bad_link &= !leaves_bad_link;
        // Writing a long address takes a slow device several frames.
        if !self.shows_bad_link && (is_opened || !is_hurrying) {
            let write = if is_opened { Address::push } else { Address::replace };
            write(&route::fragment(&figure, props.opening.explains.as_ref()));
        }
        if is_opened && figure.start().settings() != self.figure.start().settings() {
            self.refusal = None;
        }
        (self.figure, self.moves_on_show) = (figure.clone(), moves);
        props.on_show.emit(figure);
        is_opened
            || leaves_bad_link
            || events.iter().any(|event| matches!(event, Event::Move { .. }))
    }

    fn set(&mut self, props: &Props, key: &'static str, typed: String) {
        let main = self.figure.game().fields[0].key;
        let is_own = self.figure.game().fields.iter().any(|field| field.key == key);
        // A pasted link reads the same in every language.
        let text = if is_own && !typed.contains('?') { delocalised(&typed) } else { typed.clone() };
        match self.figure.with(key, &text) {
            Ok(figure) if key == main || figure.value(main) != self.figure.value(main) => {
                self.open(props, figure)
            }
            Ok(figure) => {
                self.show(props, figure);
                self.revision += 1;
            }
            Err(error) => self.refusal = Some(Refusal { key, typed, error }),
        }
    }

    /// Shows another puzzle, in place of whatever was typed.
    fn open(&mut self, props: &Props, figure: Figure) {
        self.refusal = None;
        self.revision += 1;
        self.show(props, figure);
    }

    /// Text that the set-up field refused stays there, with its reason.
    fn show(&mut self, props: &Props, figure: Figure) {
        Address::push(&figure.sealed());
        self.refusal.take_if(|refusal| refusal.key != figure.game().fields[0].key);
        self.shows_bad_link = false;
        self.start = start(&figure, false);
        (self.figure, self.moves_on_show) = (figure.clone(), figure.moves().to_vec());
        props.on_show.emit(figure);
    }

    /// The Play tab lets the person try before it shows them the proof.
    fn in_view(&self, view: &'static View) -> Figure {
        let figure = self.figure.switched_to(view, &self.moves_on_show);
        if figure.is_play() && !self.figure.is_play() && figure.help() == Help::Full {
            return figure.with("help", "ask").unwrap_or(figure);
        }
        figure
    }

    fn example(&self, example: &Example) -> Figure {
        match example.figure.parse::<Figure>() {
            Ok(figure) if figure.help() == Help::Full => figure.with_aids_of(&self.figure),
            Ok(figure) => figure,
            Err(_) => self.figure.clone(),
        }
    }

    /// Another puzzle than the one on show, with the same options.
    fn random(&self) -> Figure {
        const TRIES: usize = 100;
        let game = self.figure.game();
        let key = game.fields[0].key;
        let mut random = SplitMix64::new((js_sys::Math::random() * f64::from(u32::MAX)) as u64);
        let mut drawn =
            (0..TRIES).filter_map(|_| self.figure.with(key, &(game.random)(&mut random)).ok());
        drawn
            .find(|figure| figure.value(key) != self.figure.value(key))
            .unwrap_or_else(|| self.figure.clone())
    }
}

fn start(figure: &Figure, autoplay: bool) -> Same<Start> {
    Same::new(Start { figure: figure.clone(), options: Options::default(), autoplay })
}

fn way_back(attempt: &Attempt) -> Html {
    html! {
        <a class={classes!(Kind::Plain.class(), "way-back")} href={route::link(&attempt.to_string())}>
            { Icon::LEFT.html() }{ t!("page-back-to-game") }
        </a>
    }
}
