//! The one player: a session with a clock, a stage, a sentence and controls.

mod actions;
mod clock;
mod colors;
mod focus;
mod interface;
mod keys;
mod pace;
mod room;
mod ruler;
mod view;

use gloo_events::{EventListener, EventListenerOptions};
use perfect_play_figure::scene::{Scene, Size, Target, Theme};
use perfect_play_figure::session::{Command, Session, Tick};
use perfect_play_text::measure::{self, Ruler};
use perfect_play_text::{Language, Scope};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::dom::{self, SizeWatch};
use crate::same::Same;
use crate::stage::Reading;
pub use interface::*;
pub use view::write_link;

#[derive(Clone)]
pub enum Message {
    Run(Command),
    Order(Order),
    /// A finger has tapped this move.
    Tapped(Target),
    TryAgain,
    ShowWhy,
    /// Asks the questions that a quiz's taker missed, on new numbers.
    RetryMissed,
    /// From watching to playing the position on show.
    TakeTurn,
    /// In percent.
    Speed(u32),
    Think,
    /// A data file's name, and its text if it could be had.
    Data(String, Option<String>),
    Resized,
    FontLoaded,
}

pub struct Player {
    session: Session,
    /// None until the stage has been measured.
    scene: Option<Same<Scene>>,
    theme: Theme,
    /// Measures the author's font, if they chose one.
    ruler: Option<Ruler>,
    reading: Reading,
    motion_ms: f64,
    /// In percent.
    speed: u32,
    /// Counts accepted moves and answers, so that their field can be cleared.
    entries: usize,
    /// The move that a finger has picked, and that waits to be confirmed.
    picked: Option<Target>,
    /// Whether a person has just won.
    celebrates: bool,
    /// It stays the same, so that a part which is given it need not render again.
    send: Callback<Message>,
    nodes: Nodes,
    measured: Measured,
    /// The height that the board asks for, if its story knows it.
    natural_height: Option<f32>,
    /// The CSS variables that were last written on the root.
    variables: Vec<(String, String)>,
    focus: focus::Keeper,
    clock: clock::Clock,
    listeners: Vec<EventListener>,
    size_watch: Option<SizeWatch>,
}

#[derive(Default)]
struct Nodes {
    root: NodeRef,
    frame: NodeRef,
    track: NodeRef,
    /// As tall as the player would like to be.
    gauge: NodeRef,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Measured {
    frame: Size,
    track_width: f32,
    wanted_height: f32,
}

impl Component for Player {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let _language = props.language().enter();
        if let Some(remote) = &props.remote {
            remote.connect(context.link().callback(Message::Order));
        }
        let player = Self {
            session: props.start.session(),
            scene: None,
            theme: room::theme(props),
            ruler: props.styling.font.as_deref().and_then(ruler::for_font),
            reading: Reading::new(),
            motion_ms: 0.0,
            speed: 100,
            entries: 0,
            picked: None,
            celebrates: false,
            send: context.link().callback(std::convert::identity),
            nodes: Nodes::default(),
            measured: Measured::default(),
            natural_height: None,
            variables: Vec::new(),
            focus: focus::Keeper::default(),
            clock: clock::Clock::default(),
            listeners: Vec::new(),
            size_watch: SizeWatch::new(context.link().callback(|()| Message::Resized)),
        };
        player.report(props, Vec::new(), Vec::new());
        player
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if let Some(remote) = props.remote.as_ref().filter(|_| props.remote != old.remote) {
            remote.connect(context.link().callback(Message::Order));
        }
        if props.styling.font != old.styling.font {
            self.ruler = props.styling.font.as_deref().and_then(ruler::for_font);
        }
        let _scopes = self.enter(props);
        if props.start != old.start {
            self.begin(props, props.start.session(), Vec::new());
        } else if props.look != old.look || props.styling != old.styling {
            self.redraw(props, 0.0);
        }
        // Whoever closes a tool finds the figure as they left it.
        let is_under_tool = props.look.setting == Setting::Page && !props.visible;
        if is_under_tool && self.session.is_autoplaying() && self.session.play().is_none() {
            self.run(props, Command::Pause);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        if matches!(message, Message::FontLoaded) {
            self.ruler = props.styling.font.as_deref().and_then(ruler::for_font);
        }
        let _scopes = self.enter(props);
        match message {
            Message::Run(command) | Message::Order(Order::Run(command)) => self.run(props, command),
            Message::Order(Order::Restart) => self.restart(props),
            Message::Order(Order::Focus) => self.focus.ask(),
            Message::Tapped(target) => self.tap(props, target),
            Message::TryAgain => self.try_again(props),
            Message::ShowWhy => self.show_why(props),
            Message::RetryMissed => self.retry_missed(props),
            Message::TakeTurn => self.take_turn(props),
            Message::Speed(percent) => {
                self.speed = percent;
                self.clock.restart_wait();
            }
            Message::Think => return self.think(context),
            Message::Data(name, text) => self.receive(props, &name, text.as_deref()),
            Message::Resized => return self.measure(props),
            Message::FontLoaded if self.ruler.is_none() => return false,
            Message::FontLoaded => self.redraw(props, 0.0),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let _scopes = self.enter(context.props());
        self.markup(context)
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let props = context.props();
        let _scopes = self.enter(props);
        let Some(root) = self.nodes.root.cast::<HtmlElement>() else { return };
        self.write_variables(props, &root);
        if first_render {
            self.listen(context, &root);
            context.link().send_message(Message::Resized);
        }
        for node in [&self.nodes.frame, &self.nodes.track, &self.nodes.gauge] {
            if let (Some(size_watch), Some(element)) = (&self.size_watch, node.cast()) {
                size_watch.watch(&element);
            }
        }
        // Only now, or writing the address would force a layout of the reading's tables.
        // Nobody can read a step that autoplay hurries past.
        let is_hurrying = self.session.pending_tick() == Some(Tick::Stride);
        if let Some(scene) = self.scene.as_ref().filter(|_| !is_hurrying) {
            self.reading.show(scene);
        }
        self.focus.restore(&root);
        let question = self.session.is_asking().then(|| self.session.step());
        self.focus.follow_question(&root, question, props.owns_keys());
        self.keep_time(context);
    }
}

impl Player {
    /// Figures in several languages and fonts share a page, so each says which is its own.
    fn enter(&self, props: &Props) -> (Scope<Language>, Scope<Option<Ruler>>) {
        (props.language().enter(), measure::use_ruler(self.ruler.clone()))
    }

    fn listen(&mut self, context: &Context<Self>, root: &Element) {
        let link = context.link().clone();
        let is_on_page = context.props().look.setting == Setting::Page;
        // A key is read at once: by the time a message arrives, it may be too late to claim it.
        let on_key = move |event: &Event| {
            let command = link
                .get_component()
                .filter(|player| player.clock.is_running || !is_on_page)
                .and_then(|player| keys::command(event.unchecked_ref(), &player.session));
            if let Some(command) = command {
                event.prevent_default();
                link.send_message(Message::Run(command));
            }
        };
        if context.props().layout.is_none() {
            let window = dom::window();
            let source: &web_sys::EventTarget = if is_on_page { &window } else { root };
            let options = EventListenerOptions::enable_prevent_default();
            self.listeners
                .push(EventListener::new_with_options(source, "keydown", options, on_key));
        }
        let link = context.link().clone();
        let on_font = move |_: &Event| link.send_message(Message::FontLoaded);
        self.listeners.push(EventListener::new(&dom::document().fonts(), "loadingdone", on_font));
    }

    fn measure(&mut self, props: &Props) -> bool {
        let size_of = |node: &NodeRef| node.cast().as_ref().map(dom::size_of).unwrap_or_default();
        let before = self.measured;
        self.measured.frame = size_of(&self.nodes.frame);
        self.measured.track_width = size_of(&self.nodes.track).width;
        if self.measured.frame != before.frame {
            self.redraw(props, 0.0);
            // The gauge follows the board's own height, which depends on this width.
            self.nodes.root.cast().inspect(|root| self.write_variables(props, root));
        }
        self.measured.wanted_height = size_of(&self.nodes.gauge).height;
        let measured = self.measured;
        if measured.wanted_height != before.wanted_height && measured.wanted_height > 0.0 {
            props.on_height.emit(measured.wanted_height);
        }
        measured != before
    }

    fn redraw(&mut self, props: &Props, motion_ms: f64) {
        if let Some(root) = self.nodes.root.cast() {
            self.focus.note(&root);
        }
        self.theme = room::theme(props);
        let frame = self.measured.frame;
        if frame.width > 0.0 {
            self.natural_height = self.session.story().height(frame.width).map(f32::ceil);
            let size = room::layout_size(frame, self.natural_height, props.look.setting);
            let mut scene = self.session.scene(size);
            props.styling.palette.paint(&mut scene, self.theme);
            self.scene = Some(Same::new(scene));
        }
        self.motion_ms = if props.visible { motion_ms } else { 0.0 };
        self.clock.drawn_at = dom::now();
    }

    /// Set one by one, since a strict policy ignores a `style` attribute.
    fn write_variables(&mut self, props: &Props, root: &HtmlElement) {
        let mut variables = colors::variables(&props.styling.palette, self.theme);
        let mut add = |name: &str, value| variables.push((name.to_owned(), value));
        if let Some(font) = &props.styling.font {
            add("--font", font.to_string());
        }
        if let Some(height) = self.natural_height {
            add("--figure", format!("{}px", height as u32));
        }
        let least = room::least_height(self.measured.frame.width, self.natural_height);
        add("--least-figure", format!("{}px", least as u32));
        if variables != self.variables {
            let style = root.style();
            self.variables.iter().for_each(|(name, _)| _ = style.remove_property(name));
            variables.iter().for_each(|(name, value)| _ = style.set_property(name, value));
            self.variables = variables;
        }
    }
}
