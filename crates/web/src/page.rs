//! The page: the header, the screen that the address names, and any tool that is open over it.

use gloo_events::EventListener;
use perfect_play_figure::puzzles::Place;
use perfect_play_figure::{Error, Figure, GAMES, Help};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Alert, Kind};
use perfect_play_text::{label, t};
use wasm_bindgen::prelude::*;
use web_sys::{Element, File, HtmlElement};
use yew::prelude::*;

use crate::address::Address;
use crate::arrival::{arrive, name_tab};
use crate::door::WaysIn;
use crate::fetching::{self, Fetching};
use crate::header::Header;
use crate::ladder::ladder;
use crate::lesson::Lesson;
use crate::puzzle::PuzzleScreen;
use crate::route::{Opening, Route};
use crate::tool::{FileRequest, Tool, ToolProps};
use crate::workbench::Workbench;
use crate::{files, theme};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: Host,
    /// There is none in the wasm that has no tools.
    pub tools: Option<Callback<ToolProps, Html>>,
    /// The tool to start with.
    pub tool: Option<Tool>,
}

pub enum Message {
    /// The address changed to this fragment, by Back, a link or a paste.
    Navigated(String),
    /// The screen now shows this figure.
    Showing(Figure),
    Open(Figure),
    OpenTool(Tool),
    CloseTool,
    Dropped(File),
    /// Opens a figure, and shows how to embed it.
    Embed,
    /// Takes all help from the figure, and shows its link for a class.
    Unaided,
    SwitchTheme(bool),
    SystemTheme,
}

pub struct Page {
    route: Route,
    /// Counts the addresses that have been followed.
    visits: usize,
    /// The figure on show, or the last one that was.
    figure: Same<Figure>,
    tool: Option<Tool>,
    dark: bool,
    root: NodeRef,
    /// Where the keyboard goes after the next render.
    focus: Option<Focus>,
    _listeners: Vec<EventListener>,
}

enum Focus {
    Heading,
    /// The first of these buttons that is on show, unless the focus already has a place.
    Opener(&'static str),
}

impl Component for Page {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let listen = |source: &web_sys::EventTarget, kind, message: fn(&Event) -> Message| {
            let link = context.link().clone();
            EventListener::new(source, kind, move |event| link.send_message(message(event)))
        };
        let navigated = |event: &Event| Message::Navigated(Address::fragment_after(event));
        let mut listeners = vec![listen(&dom::window(), "hashchange", navigated)];
        if let Ok(Some(media)) = dom::window().match_media(theme::SYSTEM_IS_DARK) {
            listeners.push(listen(&media, "change", |_| Message::SystemTheme));
        }
        // A click may follow a link, and Back must then find this entry as it stands.
        listeners.push(EventListener::new(&dom::window(), "click", |event| {
            if dom::target(event).is_some_and(|target| dom::is_within(&target, "a[href]")) {
                Address::flush();
            }
        }));
        listeners.extend(files::catch_drops(context.link().callback(Message::Dropped)));
        listeners.push(files::refuse_long_pastes());
        let figure = default_figure();
        let mut page = Self {
            route: Route::read(&Address::fragment(), &figure),
            visits: 0,
            figure: Same::new(figure),
            tool: context.props().tool.clone(),
            dark: theme::is_dark(),
            root: NodeRef::default(),
            focus: None,
            _listeners: listeners,
        };
        page.take_figure_of_route();
        theme::apply(page.dark);
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated(fragment) => {
                Address::arrive_at(&fragment);
                let was_fetching = self.tool.is_some() && context.props().tools.is_none();
                if was_fetching {
                    fetching::withdraw(context.props().host.clone());
                }
                self.go(Route::read(&fragment, &self.figure));
            }
            Message::Showing(figure) => {
                let is_other_game = figure.game().name != self.figure.game().name;
                let has_other_help = figure.help() != self.figure.help();
                self.figure = Same::new(figure);
                return is_other_game || has_other_help;
            }
            Message::Open(figure) => self.open(figure),
            Message::OpenTool(tool) => self.tool = Some(tool),
            Message::CloseTool => {
                self.focus = self.tool.take().map(|tool| Focus::Opener(opener_of(&tool)))
            }
            Message::Dropped(file) if self.has_figure() && self.tool.is_none() => {
                let field = self.figure.game().fields[0].key.to_owned();
                self.tool = Some(Tool::File(FileRequest { field, file: Some(file), text: None }));
            }
            Message::Dropped(_) => return false,
            Message::Embed => {
                self.open(default_figure());
                self.tool = Some(Tool::Embed);
            }
            Message::Unaided => {
                self.open(self.figure.unaided());
                self.tool = Some(Tool::Unaided);
            }
            Message::SwitchTheme(dark) => {
                theme::remember(dark);
                self.dark = dark;
            }
            Message::SystemTheme => self.dark = theme::is_dark(),
        }
        theme::apply(self.dark);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let header = Header {
            game: matches!(self.route, Route::Figure(_)).then(|| self.figure.game()),
            has_figure: self.has_figure(),
            is_front_door: self.is_front_door(),
            is_unaided: matches!(self.route, Route::Figure(_)) && self.figure.help() == Help::None,
            dark: self.dark,
            on_unaided: context.link().callback(|()| Message::Unaided),
            on_tool: context.link().callback(Message::OpenTool),
            on_theme: context.link().callback(Message::SwitchTheme),
        };
        let screen = match self.route {
            Route::Puzzle(_) if self.is_front_door() => "at-puzzle at-door",
            Route::Puzzle(_) => "at-puzzle at-rung",
            Route::Figure(_) => "at-workbench",
            _ => "reading",
        };
        html! {
            <div class={classes!("page", screen)} ref={&self.root}>
                { header.html() }
                <main>{ self.screen(context) }</main>
                if let Some(tool) = &self.tool {
                    { self.tool_html(context, tool.clone()) }
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(root) = self.root.cast::<Element>() else { return };
        // A lesson and a tool arrive by themselves, once they have their text.
        let heading = dom::find(&root, "h1")
            .filter(|_| !matches!(self.route, Route::Lesson(_) | Route::Tools(_)));
        match (self.focus.take(), &heading) {
            (Some(Focus::Heading), Some(heading)) => arrive(heading),
            (Some(Focus::Opener(selector)), _) if dom::focused_in(&root).is_none() => {
                focus_first_shown(&root, selector)
            }
            _ => {}
        }
        match &self.route {
            Route::Puzzle(_) if self.is_front_door() => {
                dom::document().set_title(&t!("page-door-title"))
            }
            Route::Figure(_) => name_tab(&label(self.figure.game().title)),
            Route::Puzzle(attempt) => name_tab(&crate::puzzle::title(attempt.puzzle())),
            _ => heading
                .and_then(|heading| heading.text_content())
                .iter()
                .for_each(|name| name_tab(name)),
        }
    }
}

impl Page {
    fn open(&mut self, figure: Figure) {
        Address::push(&figure.sealed());
        self.go(Route::Figure(Same::new(Opening::of(figure))));
    }

    fn go(&mut self, route: Route) {
        // From one figure to another the screen stays, and so does the keyboard's place in it.
        let stays = matches!((&self.route, &route), (Route::Figure(_), Route::Figure(_)));
        self.focus = (!stays).then_some(Focus::Heading);
        (self.route, self.tool) = (route, None);
        self.visits += 1;
        self.take_figure_of_route();
    }

    fn take_figure_of_route(&mut self) {
        self.figure = Same::new(match &self.route {
            Route::Figure(opening) => opening.figure.clone(),
            Route::Puzzle(attempt) => attempt.puzzle().figure(true),
            _ => return,
        });
    }

    fn has_figure(&self) -> bool {
        matches!(self.route, Route::Figure(_) | Route::Puzzle(_))
    }

    fn is_front_door(&self) -> bool {
        matches!(&self.route, Route::Puzzle(attempt) if attempt.puzzle().place() == Place::FrontDoor)
    }

    fn screen(&self, context: &Context<Self>) -> Html {
        let (link, host) = (context.link(), context.props().host.clone());
        let (dark, is_active) = (self.dark, self.tool.is_none());
        let (on_show, on_tool) =
            (link.callback(Message::Showing), link.callback(Message::OpenTool));
        match &self.route {
            Route::Puzzle(attempt) => html! {
                <>
                    <PuzzleScreen
                        key={self.visits} attempt={attempt.clone()}
                        {is_active} {host} {on_show} {on_tool}
                    />
                    if self.is_front_door() {
                        <WaysIn {dark} on_embed={link.callback(|()| Message::Embed)} />
                    }
                </>
            },
            Route::Ladder(showcase) => ladder(showcase),
            Route::Figure(opening) => html! {
                <Workbench opening={opening.clone()} {dark} {is_active} {host} {on_show} {on_tool} />
            },
            Route::Lesson(name) => {
                html! { <Lesson name={name.clone()} {dark} {host} {on_tool} /> }
            }
            Route::Tools(route) => self.tool_html(context, Tool::Route(route.clone())),
            Route::Refused(error) => refused(error),
        }
    }

    fn tool_html(&self, context: &Context<Self>, tool: Tool) -> Html {
        let figure = match (&tool, &self.route) {
            // A puzzle may begin some moves into its game.
            (Tool::Challenge, Route::Puzzle(attempt)) => Same::new(attempt.puzzle().figure(true)),
            _ => self.figure.clone(),
        };
        let props = ToolProps {
            tool,
            figure,
            dark: self.dark,
            host: context.props().host.clone(),
            on_open: context.link().callback(Message::Open),
            on_close: context.link().callback(|()| Message::CloseTool),
        };
        match &context.props().tools {
            Some(tools) => tools.emit(props),
            None => html! { <Fetching ..props /> },
        }
    }
}

fn default_figure() -> Figure {
    GAMES[0].name.parse().ok().unwrap_throw()
}

fn refused(error: &Error) -> Html {
    html! {
        <div class="sheet">
            <h1>{ t!("page-refused") }</h1>
            <Alert message={error.message().to_owned()} />
            <p>{ t!("page-nothing-changed") }</p>
            <p class="row">
                <a class={Kind::Gold.class()} href="#/puzzles">{ t!("page-puzzles") }</a>
                <a class={Kind::Plain.class()} href="#/lesson">{ t!("page-lessons") }</a>
                <a class={Kind::Plain.class()} href="#/deck">{ t!("page-decks") }</a>
            </p>
        </div>
    }
}

/// A dialog gives the focus back by itself, but its button may have gone with a menu or a wasm.
fn opener_of(tool: &Tool) -> &'static str {
    match tool {
        Tool::Share | Tool::Embed | Tool::Challenge => ".share-opener",
        Tool::File(_) => ".examples",
        _ => ".teach-opener",
    }
}

fn focus_first_shown(root: &Element, selector: &str) {
    let Ok(found) = root.query_selector_all(selector) else { return };
    let mut buttons =
        (0..found.length()).filter_map(|index| found.get(index)?.dyn_into::<HtmlElement>().ok());
    if let Some(button) = buttons.find(|button| button.offset_width() > 0) {
        dom::focus(&button);
    }
}
