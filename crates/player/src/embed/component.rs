//! The element's player, in the colours of the page around it.

use gloo_events::EventListener;
use perfect_play_figure::Error;
use web_sys::Element;
use yew::prelude::*;

use super::attributes::Choices;
use super::events::Detail;
use super::probes::{self, Surroundings};
use crate::dom::{self, SizeWatch};
use crate::host::Host;
use crate::player::{Look, Player, Remote, Report, Start, Styling};
use crate::same::Same;
use crate::ui::Alert;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub element: Element,
    pub start: Result<Same<Start>, Error>,
    pub choices: Result<Choices, Error>,
    pub visible: bool,
    pub host: Host,
    pub remote: Remote,
}

pub enum Message {
    StyleChanged,
    Reported(Box<Report>),
    WantsHeight(f32),
}

#[derive(Default)]
pub struct Embedded {
    /// None until the probes have been read.
    surroundings: Option<Surroundings>,
    /// The figure string that the page last heard of.
    announced: String,
    probes: NodeRef,
    font_probe: NodeRef,
    watches: (Vec<EventListener>, Option<SizeWatch>),
}

impl Component for Embedded {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    /// An element that is hidden has no transitions, so it looks again when it comes into view.
    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.read_probes();
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let element = &context.props().element;
        match message {
            Message::StyleChanged => return self.read_probes(),
            Message::WantsHeight(height) => Detail::Height { height }.dispatch(element),
            Message::Reported(report) => {
                Detail::of(&report).for_each(|detail| detail.dispatch(element));
                let figure = report.figure.to_string();
                if figure != self.announced {
                    self.announced.clone_from(&figure);
                    Detail::Change { figure }.dispatch(element);
                }
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! {
            <>
                { probes::markup(&self.probes, &self.font_probe) }
                if let Some(surroundings) = &self.surroundings {
                    <div class={classes!("mount", if surroundings.dark { "dark" } else { "light" })}>
                        { player(context, surroundings).unwrap_or_else(alert) }
                    </div>
                }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(probes) = self.probes.cast::<Element>().filter(|_| first_render) else { return };
        let changed = context.link().callback(|()| Message::StyleChanged);
        let listen = |source: &web_sys::EventTarget, kind: &'static str| {
            let changed = changed.clone();
            EventListener::new(source, kind, move |_| changed.emit(()))
        };
        let mut listeners = vec![listen(&probes, "transitionend")];
        if let Ok(Some(scheme)) = dom::window().match_media("(prefers-color-scheme: dark)") {
            listeners.push(listen(&scheme, "change"));
        }
        let size_watch = SizeWatch::new(changed.clone());
        if let (Some(size_watch), Some(font_probe)) = (&size_watch, self.font_probe.cast()) {
            size_watch.watch(&font_probe);
        }
        self.watches = (listeners, size_watch);
        changed.emit(());
    }
}

impl Embedded {
    /// Returns whether anything has changed.
    fn read_probes(&mut self) -> bool {
        let read = self.probes.cast().as_ref().map(probes::read);
        std::mem::replace(&mut self.surroundings, read) != self.surroundings
    }
}

fn player(context: &Context<Embedded>, surroundings: &Surroundings) -> Result<Html, Error> {
    let (props, link) = (context.props(), context.link());
    let (start, choices) = (props.start.clone()?, props.choices.clone()?);
    let look = Look {
        dark: choices.dark.unwrap_or(surroundings.dark),
        controls: choices.controls,
        setting: choices.setting,
    };
    let styling = Styling {
        palette: surroundings.palette,
        font: surroundings.font.clone(),
        frameless: choices.frameless,
        captionless: choices.captionless,
        language: Some(choices.language),
    };
    Ok(html! {
        <Player
            {start} {look} {styling} takes_slots=true visible={props.visible}
            host={props.host.clone()} remote={props.remote.clone()}
            on_report={link.callback(|report| Message::Reported(Box::new(report)))}
            on_height={link.callback(Message::WantsHeight)}
        />
    })
}

fn alert(error: Error) -> Html {
    html! { <Alert message={error.message().to_owned()} /> }
}
