//! A slide's figure as a small still picture, and how many steps it has.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use perfect_play_figure::scene::{Scene, Size};
use perfect_play_figure::{Error, Figure, Progress, ViewState};
use perfect_play_player::host::Host;
use perfect_play_player::same::Same;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::worksheet::picture;

const SIZE: Size = Size { width: 760.0, height: 400.0 };
/// Enough for an ordinary figure. A hard one is drawn without its verdict.
const MOST_SLICES: usize = 12;

pub struct Preview {
    pub figure: Figure,
    pub last_step: usize,
    scene: Scene,
}

/// There is none until the first is ready. After a change, the last one stays until the next is.
pub type Previewed = Option<Result<Same<Preview>, Error>>;

#[hook]
pub fn use_preview(figure: String, host: Host) -> Previewed {
    let previewed = use_state(|| None);
    let setter = previewed.setter();
    use_effect_with(figure, |figure| {
        let (parsed, is_wanted) = (figure.parse(), Rc::new(Cell::new(true)));
        let still_wanted = is_wanted.clone();
        spawn_local(async move {
            let preview = match parsed {
                Ok(figure) => Ok(Same::new(prepare(figure, host).await)),
                Err(refusal) => Err(refusal),
            };
            if still_wanted.get() {
                setter.set(Some(preview));
            }
        });
        move || is_wanted.set(false)
    });
    (*previewed).clone()
}

async fn prepare(figure: Figure, host: Host) -> Preview {
    // A long deck's pictures take turns with the page.
    TimeoutFuture::new(0).await;
    let mut story = figure.with("proof", "off").unwrap_or_else(|_| figure.clone()).story();
    while let Some(name) = story.wanted_data() {
        story.receive_data(host.text(&name).await.ok().as_deref());
    }
    for _ in 0..MOST_SLICES {
        if story.think(figure.step().min(story.last_step())) == Progress::Done {
            break;
        }
        TimeoutFuture::new(0).await;
    }
    let last_step = story.last_step();
    let scene = story.scene(figure.step().min(last_step), SIZE, &ViewState::default());
    Preview { figure, last_step, scene }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub preview: Previewed,
    pub dark: bool,
}

#[component]
pub fn Thumbnail(props: &Props) -> Html {
    match &props.preview {
        Some(Ok(preview)) => html! {
            <div class="thumbnail" aria-hidden="true">{ picture(&preview.scene, props.dark) }</div>
        },
        Some(Err(refusal)) => html! { <div class="thumbnail broken">{ refusal.message() }</div> },
        None => html! { <div class="thumbnail" /> },
    }
}
