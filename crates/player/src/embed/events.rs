//! The events that the element sends to its page.

use perfect_play_figure::session::{Event, News};
use serde::Serialize;
use web_sys::{CustomEvent, CustomEventInit, Element};

use crate::api::to_js;
use crate::player::Report;

/// An event's `detail`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Detail {
    Step { step: usize, last: usize },
    Move { r#move: String, player: u8 },
    Edge { direction: i8 },
    Open { figure: String },
    Change { figure: String },
    Result { winner: Option<u8> },
    Reveal {},
    Answer { right: bool },
    Height { height: f32 },
}

impl Detail {
    /// The events of a report, in the order in which they came about.
    pub fn of(report: &Report) -> impl Iterator<Item = Self> {
        let events = report.events.iter().map(|event| match event {
            Event::Step => Self::Step { step: report.step, last: report.last },
            Event::Move { played, player } => {
                Self::Move { r#move: played.clone(), player: player.number() }
            }
            Event::Edge(direction) => Self::Edge { direction: *direction },
            Event::Opened => Self::Open { figure: report.figure.to_string() },
        });
        let news = report.news.iter().filter_map(|news| match *news {
            News::Result(winner) => Some(Self::Result { winner: winner.map(|one| one.number()) }),
            News::Reveal => Some(Self::Reveal {}),
            News::Answer(right) => Some(Self::Answer { right }),
            _ => None,
        });
        events.chain(news)
    }

    /// A listener may call back into the figure, so it runs once the wasm has returned.
    pub fn dispatch(self, element: &Element) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(&to_js(&self).unwrap_or_default());
        let (element, name) = (element.clone(), format!("perfect-play:{}", self.name()));
        wasm_bindgen_futures::spawn_local(async move {
            let event = CustomEvent::new_with_event_init_dict(&name, &init);
            let _ = event.and_then(|event| element.dispatch_event(&event));
        });
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Step { .. } => "step",
            Self::Move { .. } => "move",
            Self::Edge { .. } => "edge",
            Self::Open { .. } => "open",
            Self::Change { .. } => "change",
            Self::Result { .. } => "result",
            Self::Reveal {} => "reveal",
            Self::Answer { .. } => "answer",
            Self::Height { .. } => "height",
        }
    }
}
