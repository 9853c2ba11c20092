//! The page: games, set-up and views around the player, with the figure in the address.
//!
//! Sharing, presenting, decks and lessons are tools in `www/tools/`, which load on demand to keep
//! the first download small. A route such as `#/lesson/nim` hands the page's body to one of them.

mod header;
mod setup;
mod theme;

use gloo_events::EventListener;
use perfect_play_figure::session::{Event, Options};
use perfect_play_figure::{Error, Figure, GAMES, SplitMix64};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::address::Address;
use crate::lesson::Lesson;
use crate::tool::{FileRequest, Tool, ToolProps};
use perfect_play_player::controls::{Button, alert, block, only_if, runs};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::player::{Controls, Look, Player, Report, Setting, Start};
use perfect_play_player::same::Same;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: Host,
    pub tools: Option<Callback<ToolProps, Html>>,
    pub tool: Option<Tool>,
}

#[derive(Clone)]
pub enum Message {
    /// The address changed by Back, a link or a paste.
    Navigated,
    Open(&'static str),
    Set(&'static str, String),
    Random,
    SwitchTheme,
    SystemTheme,
    /// Run this tool on the figure.
    Tool(Option<Tool>),
    Show(Same<Figure>),
    /// A file was dropped, or lines were pasted. The event holds them.
    File(web_sys::Event),
    Reported(Same<Report>),
}

pub struct Page {
    /// What the player was last given.
    start: Same<Start>,
    /// The last good figure, as it stands now.
    figure: Figure,
    /// Counts the figures opened, so that the fields show each afresh.
    revision: usize,
    /// The key whose value was refused, or "" if it was a link or a tool, and why.
    refusal: Option<(&'static str, Error)>,
    /// Whether the page opened with no link, and so states the rules.
    is_welcome: bool,
    /// The route on show in place of the figure, and whether its tool has been run.
    route: Option<String>,
    tool: Option<Tool>,
    dark: bool,
    on_report: Callback<Report>,
    _listeners: Vec<EventListener>,
}

impl Component for Page {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let listen = |source: &web_sys::EventTarget, kind: &'static str, message: Message| {
            let link = context.link().clone();
            EventListener::new(source, kind, move |_| link.send_message(message.clone()))
        };
        let mut listeners = vec![listen(&dom::window(), "hashchange", Message::Navigated)];
        if let Ok(Some(media)) = dom::window().match_media(theme::SYSTEM_IS_DARK) {
            listeners.push(listen(&media, "change", Message::SystemTheme));
        }
        let on_file = context.link().callback(Message::File);
        let on_file = move |event: &web_sys::Event| on_file.emit(event.clone());
        listeners.push(EventListener::new(&dom::window(), "perfect-play:file", on_file));
        let figure = default_figure();
        let mut page = Self {
            start: paused_on(&figure),
            figure,
            revision: 0,
            refusal: None,
            is_welcome: false,
            route: None,
            tool: context.props().tool.clone(),
            dark: theme::is_dark(),
            on_report: context.link().callback(|report| Message::Reported(Same::new(report))),
            _listeners: listeners,
        };
        theme::apply(page.dark);
        page.follow_address();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => self.follow_address(),
            Message::Open(figure) => self.open("", figure.parse()),
            Message::Set(key, value) => self.set(key, &value),
            Message::Random => {
                let game = self.figure.game();
                let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
                self.set(game.fields[0].key, &(game.random)(&mut SplitMix64::new(seed)));
            }
            Message::SwitchTheme => {
                self.dark = !self.dark;
                theme::remember(self.dark);
                theme::apply(self.dark);
            }
            Message::SystemTheme => {
                self.dark = theme::is_dark();
                theme::apply(self.dark);
            }
            Message::Tool(tool) => self.tool = tool,
            Message::Show(figure) => {
                self.tool = None;
                self.open("", Ok((*figure).clone()));
            }
            Message::File(event) => {
                let blob = event.unchecked_into::<web_sys::CustomEvent>().detail();
                let field = self.figure.game().fields[0].key.to_owned();
                self.tool = Some(Tool::File(FileRequest {
                    field,
                    file: Some(blob.unchecked_into()),
                    text: None,
                }));
            }
            Message::Reported(report) => return self.follow_player(&report),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let view = View { page: self, context };
        let Props { host, tools, .. } = context.props();
        let link = context.link();
        let tool = |tool| {
            let props = ToolProps {
                tool,
                figure: Same::new(self.figure.clone()),
                dark: self.dark,
                host: host.clone(),
                on_open: link.callback(|figure| Message::Show(Same::new(figure))),
                on_close: link.callback(|()| Message::Tool(None)),
            };
            tools.as_ref().map(|tools| tools.emit(props)).unwrap_or_default()
        };
        let body = match &self.route {
            Some(route) => vec![match route.strip_prefix("/lesson") {
                Some(name) => {
                    html! { <Lesson name={name.trim_start_matches('/').to_owned()} dark={self.dark} host={host.clone()} on_tool={link.callback(|tool| Message::Tool(Some(tool)))} /> }
                }
                None => tool(Tool::Route(route.clone())),
            }],
            None => {
                let look =
                    Look { dark: self.dark, controls: Controls::Full, setting: Setting::Page };
                let player = html! {
                    <Player
                        start={self.start.clone()} {look} visible=true
                        host={context.props().host.clone()} on_report={&self.on_report}
                    />
                };
                let rules = block("p", "welcome", runs(&self.figure.start().rules()));
                vec![
                    view.setup(),
                    only_if(self.is_welcome, rules),
                    block("div", "card", vec![player]),
                ]
            }
        };
        let is_route = self.route.is_some();
        let refusal = only_if(is_route, view.refusal_of(&|_| true));
        let main = block("main", "", vec![refusal, body.into_iter().collect()]);
        block(
            "div",
            if is_route { "page reading" } else { "page" },
            vec![
                view.header(),
                main,
                view.actions(),
                self.tool.clone().map(tool).unwrap_or_default(),
            ],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.route.is_none() {
            crate::arrival::name_tab(self.figure.game().title);
        }
    }
}

impl Page {
    fn follow_address(&mut self) {
        Address::forget();
        let fragment = Address::fragment();
        if fragment.starts_with('/') {
            self.refusal = None;
            self.route = Some(fragment);
        } else if fragment.is_empty() {
            let figure = default_figure().at_step(1);
            self.show(&figure);
            self.start = Same::new(Start { figure, options: Options::default(), autoplay: true });
            self.is_welcome = true;
        } else {
            match fragment.parse() {
                Ok(figure) => {
                    self.show(&figure);
                    Address::replace(&figure.to_string());
                }
                // The bad link stays in the address, to be mended there.
                Err(error) => {
                    if self.route.take().is_some() {
                        self.start = paused_on(&self.figure);
                    }
                    self.refusal =
                        Some(("", Error::new(format!("This link cannot be opened. {error}"))));
                }
            }
        }
    }

    fn follow_player(&mut self, report: &Report) -> bool {
        self.figure = report.figure.clone();
        match report.event {
            Event::Step => Address::replace(&self.figure.to_string()),
            Event::Opened => {
                Address::push(&self.figure.to_string());
                (self.refusal, self.is_welcome) = (None, false);
                self.revision += 1;
            }
            Event::Move { .. } | Event::Edge(_) => {}
        }
        matches!(report.event, Event::Opened | Event::Move { .. })
    }

    fn set(&mut self, key: &'static str, value: &str) {
        self.open(key, self.figure.with(key, value));
    }

    fn open(&mut self, key: &'static str, figure: Result<Figure, Error>) {
        match figure {
            Ok(figure) => {
                Address::push(&figure.to_string());
                self.show(&figure);
            }
            Err(error) => self.refusal = Some((key, error)),
        }
    }

    fn show(&mut self, figure: &Figure) {
        self.start = paused_on(figure);
        self.figure = figure.clone();
        self.revision += 1;
        (self.refusal, self.route, self.is_welcome) = (None, None, false);
    }
}

fn default_figure() -> Figure {
    GAMES[0].name.parse().ok().unwrap_throw()
}

fn paused_on(figure: &Figure) -> Same<Start> {
    Same::new(Start { figure: figure.clone(), options: Options::default(), autoplay: false })
}

/// What the parts of the page's view are made from.
struct View<'a> {
    page: &'a Page,
    context: &'a Context<Page>,
}

impl View<'_> {
    fn button(&self, label: &'static str, message: Message) -> Button {
        Button::new(label, self.context.link().callback(move |_| message.clone()))
    }

    fn on_text(&self, key: &'static str) -> Callback<String> {
        self.context.link().callback(move |value| Message::Set(key, value))
    }

    /// The refusal, if it is about a key that `belongs` here.
    fn refusal_of(&self, belongs: &dyn Fn(&str) -> bool) -> Html {
        let refusal = self.page.refusal.as_ref().filter(|(key, _)| belongs(key));
        refusal.map(|(_, error)| alert(error.message())).unwrap_or_default()
    }
}
