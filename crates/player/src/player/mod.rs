//! The one player: a session with a clock, a stage, a sentence and controls.

mod caption;
mod clock;
mod focus;
mod interface;
mod keys;
mod pace;
mod play_bar;
mod room;
mod timeline;
mod transport;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use perfect_play_figure::scene::{Scene, Size, Theme};
use perfect_play_figure::session::{Command, Event, Options, Session};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::controls::{Button, only_if};
use crate::dom::{self, SizeWatch};
use crate::same::Same;
use crate::stage::{Reading, Stage};

pub use interface::*;

pub enum Message {
    Run(Command),
    Order(Order),
    Speed(String),
    Think,
    /// A data file's name, and its text if it could be had.
    Data(String, Option<String>),
    Resized,
}

pub struct Player {
    session: Session,
    /// None until the stage has been measured.
    scene: Option<Same<Scene>>,
    reading: Reading,
    motion_ms: f64,
    /// In percent.
    speed: u32,
    /// Counts accepted moves and answers, so that their field can be cleared.
    revision: usize,
    root: NodeRef,
    frame: NodeRef,
    track: NodeRef,
    frame_size: Size,
    track_width: f32,
    focus: focus::Keeper,
    tick: Option<Timeout>,
    thought: Option<Timeout>,
    /// When the search's findings were last drawn.
    drawn_at: f64,
    is_loading: bool,
    listeners: Vec<EventListener>,
    size_watch: Option<SizeWatch>,
}

impl Component for Player {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        if let Some(remote) = &props.remote {
            remote.connect(context.link().callback(Message::Order));
        }
        let mut session = open(&props.start, false);
        props.on_report.emit(Report::new(&mut session, Vec::new()));
        Self {
            session,
            scene: None,
            reading: Reading::new(),
            motion_ms: 0.0,
            speed: 100,
            revision: 0,
            root: NodeRef::default(),
            frame: NodeRef::default(),
            track: NodeRef::default(),
            frame_size: Size::default(),
            track_width: 0.0,
            focus: focus::Keeper::default(),
            tick: None,
            thought: None,
            drawn_at: 0.0,
            is_loading: false,
            listeners: Vec::new(),
            size_watch: SizeWatch::new(context.link().callback(|()| Message::Resized)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if props.start != old.start {
            let keeps_predicting =
                props.look.setting == Setting::Page && self.session.options().predict;
            self.session = open(&props.start, keeps_predicting);
            props.on_report.emit(Report::new(&mut self.session, Vec::new()));
            self.revision += 1;
            self.tick = None;
        }
        if props.start != old.start || props.look != old.look {
            self.redraw(props, 0.0);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Run(command) | Message::Order(Order::Run(command)) => self.run(props, command),
            Message::Order(Order::Focus) => _ = self.root.cast().inspect(dom::focus),
            Message::Order(Order::Restart) => {
                let figure = &props.start.figure;
                let events =
                    self.session.restart(figure.end().mover().map_or(0, |_| figure.moves().len()));
                self.redraw(props, 0.0);
                props.on_report.emit(Report::new(&mut self.session, events));
            }
            Message::Speed(percent) => {
                self.speed = percent.parse().unwrap_or(100);
                self.tick = None;
            }
            Message::Think => return self.think(context),
            Message::Data(name, text) => {
                self.is_loading = false;
                // The figure may have changed while the file was on its way.
                if self.session.story().wanted_data() == Some(name) {
                    self.session.receive_data(text.as_deref());
                    self.redraw(props, 0.0);
                }
            }
            Message::Resized => return self.measure(props),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { look, .. } = context.props();
        let theme = Theme {
            dark: look.dark,
            strong: look.setting == Setting::Presentation || room::wants_contrast(),
        };
        let view = View { player: self, session: &self.session, context, controls: look.controls };
        let stage = self.scene.as_ref().map(|scene| {
            html! {
                <Stage
                    scene={scene.clone()} {theme} motion_ms={self.motion_ms}
                    owns_wheel={look.setting != Setting::Embed}
                    on_command={context.link().callback(Message::Run)}
                />
            }
        });
        if let Some(layout) = &context.props().layout {
            let parts = Parts {
                session: &self.session,
                board: html! { <div class="frame" ref={&self.frame}>{ stage }{ self.reading.html() }</div> },
                confirm: None,
                run: context.link().callback(Message::Run),
                restart: context.link().callback(|()| Message::Order(Order::Restart)),
            };
            return html! { <div class="arranged" ref={&self.root}>{ (layout.0)(parts) }</div> };
        }
        let figure = self.session.figure();
        let class = [
            "player",
            if look.dark { "dark" } else { "light" },
            ["full", "minimal", "bare"][look.controls as usize],
            ["on-page", "embedded", "presenting"][look.setting as usize],
            if figure.is_play() { "playing" } else { "watching" },
        ];
        let name = format!("{}: {}", figure.game().title, figure.view().label);
        html! {
            <div class={class.join(" ")} ref={&self.root} role="group" aria-label={name} tabindex="0">
                <div class="frame" ref={&self.frame}>{ stage.unwrap_or_default() }</div>
                { self.reading.html() }
                { view.caption() }
                { only_if(look.controls != Controls::None, view.play_bar(&figure)) }
                { only_if(look.controls != Controls::None, view.transport()) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(root) = self.root.cast::<Element>() else { return };
        if first_render {
            let link = context.link().clone();
            // A key is read at once: by the time a message arrives, it may be too late to claim it.
            let handler = move |event: &web_sys::Event| {
                if let Some(command) = link
                    .get_component()
                    .and_then(|player| keys::command(event.unchecked_ref(), &player.session))
                {
                    event.prevent_default();
                    link.send_message(Message::Run(command));
                }
            };
            let owns_keys = context.props().look.setting == Setting::Page;
            let source: web_sys::EventTarget =
                if owns_keys { dom::window().into() } else { root.clone().into() };
            let options = EventListenerOptions::enable_prevent_default();
            self.listeners
                .push(EventListener::new_with_options(&source, "keydown", options, handler));
            context.link().send_message(Message::Resized);
        }
        for node in [&self.frame, &self.track] {
            if let (Some(size_watch), Some(element)) = (&self.size_watch, node.cast()) {
                size_watch.watch(&element);
            }
        }
        // Only now, or writing the address would force a layout of the reading's tables.
        if let Some(scene) = &self.scene {
            self.reading.show(scene);
        }
        self.focus.restore(&root);
        self.keep_time(context);
    }
}

impl Player {
    fn run(&mut self, props: &Props, command: Command) {
        let is_glance = matches!(command, Command::Focus(_) | Command::Gesture(..));
        let mut motion_ms = pace::motion_ms(&command, &self.session, self.speed);
        let is_entry = matches!(command, Command::Choose(_));
        let events = self.session.run(command);
        if !is_glance || !events.is_empty() {
            self.tick = None;
        }
        if events.contains(&Event::Opened) {
            motion_ms = 0.0;
        } else if is_glance && !events.is_empty() {
            motion_ms = pace::motion_ms(&Command::Next, &self.session, self.speed);
        }
        if !events.is_empty() || (is_entry && self.session.refusal().is_none()) {
            self.revision += 1;
        }
        self.redraw(props, motion_ms);
        if !is_glance || !events.is_empty() {
            props.on_report.emit(Report::new(&mut self.session, events));
        }
    }

    fn measure(&mut self, props: &Props) -> bool {
        let size_of = |node: &NodeRef| node.cast().as_ref().map(dom::size_of).unwrap_or_default();
        let measured = (size_of(&self.frame), size_of(&self.track).width);
        let changed = measured != (self.frame_size, self.track_width);
        if changed {
            (self.frame_size, self.track_width) = measured;
            self.redraw(props, 0.0);
        }
        changed
    }

    fn redraw(&mut self, props: &Props, motion_ms: f64) {
        if let Some(root) = self.root.cast() {
            self.focus.note(&root);
        }
        if self.frame_size.width > 0.0 {
            let size = room::viewport(self.frame_size, props.look.setting).layout_size();
            self.scene = Some(Same::new(self.session.scene(size)));
        }
        self.motion_ms = if props.visible { motion_ms } else { 0.0 };
        self.drawn_at = dom::now();
    }
}

fn open(start: &Start, predicting: bool) -> Session {
    let options = Options { predict: start.options.predict || predicting, ..start.options };
    let mut session = Session::new(&start.figure, options);
    if start.autoplay && !options.spoiler {
        session.run(Command::Play);
    }
    session
}

/// What the parts of the player's view are made from.
struct View<'a> {
    player: &'a Player,
    session: &'a Session,
    context: &'a Context<Player>,
    controls: Controls,
}

impl View<'_> {
    fn button(&self, label: impl Into<AttrValue>, command: Command) -> Button {
        Button::new(label, self.on_click(command))
    }

    fn on_click(&self, command: Command) -> Callback<MouseEvent> {
        self.context.link().callback(move |_| Message::Run(command.clone()))
    }

    fn on_text(&self, message: fn(String) -> Message) -> Callback<String> {
        self.context.link().callback(message)
    }
}
