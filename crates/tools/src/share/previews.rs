//! The previews of a picture and of a clip. Each shows the very frames that its file will hold.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use perfect_play_figure::scene::Raster;
use perfect_play_player::ui::{Alert, Button, Icon, Kind};
use perfect_play_text::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::{Form, edit};
use super::files;
use super::prepared::{Preparation, Prepared};

/// The picture of the figure's step, with the means to choose another step.
pub fn picture(preparation: &Preparation, form: &Form) -> Html {
    let ready = preparation.as_ref().and_then(|prepared| prepared.as_ref().ok());
    let last = ready.map_or(0, |prepared| prepared.export.borrow_mut().story().last_step());
    let step = form.figure.step().min(last);
    let seek = edit(form, |choices, step| choices.figure = choices.figure.stepped(step));
    let oninput = seek.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <>
            { framed(preparation, None) }
            if last > 0 {
                <div class="share-row share-steps">
                    <Button
                        label={t!("share-previous-step")} kind={Kind::Icon} icon={Icon::PREVIOUS}
                        enabled={step > 0} onclick={seek.reform(move |_| step.saturating_sub(1))}
                    />
                    <input
                        type="range" aria-label={t!("share-step")} {oninput}
                        aria-valuetext={t!("share-step-of", step, last)}
                        max={last.to_string()} value={step.to_string()}
                    />
                    <Button
                        label={t!("share-next-step")} kind={Kind::Icon} icon={Icon::NEXT}
                        enabled={step < last} onclick={seek.reform(move |_| step + 1)}
                    />
                </div>
            }
        </>
    }
}

#[derive(Properties)]
pub struct ClipProps {
    pub preparation: Preparation,
}

impl ClipProps {
    fn ready(&self) -> Option<Rc<Prepared>> {
        self.preparation.clone()?.ok()
    }
}

impl PartialEq for ClipProps {
    fn eq(&self, other: &Self) -> bool {
        self.ready().zip(other.ready()).is_some_and(|(own, other)| Rc::ptr_eq(&own, &other))
    }
}

/// A clip, which plays once when asked to.
#[component]
pub fn ClipPreview(props: &ClipProps) -> Html {
    let playing = use_state_eq(|| None::<usize>);
    let ready = props.ready();
    let frame = ready.as_ref().zip(*playing).map(|(prepared, index)| {
        let mut export = prepared.export.borrow_mut();
        (
            export.frame(index, Raster::data_url),
            Some(index + 1).filter(|&next| next < export.frames()),
        )
    });
    let wait = frame.as_ref().map(|(frame, next)| (10 * u32::from(frame.delay), *next));
    use_effect_with(wait, {
        let playing = playing.setter();
        move |&wait| {
            let timer = wait.map(|(time, next)| Timeout::new(time, move || playing.set(next)));
            move || drop(timer)
        }
    });
    let (label, icon, next) = match *playing {
        Some(_) => (t!("share-clip-stop"), Icon::PAUSE, None),
        None => (t!("share-clip-play"), Icon::PLAY, Some(0)),
    };
    let facts = ready.map(|prepared| {
        let export = prepared.export.borrow();
        t!(
            "share-clip-facts",
            seconds = export.seconds().round() as u32,
            steps = export.held_frames().len()
        )
    });
    html! {
        <>
            { framed(&props.preparation, frame.map(|(frame, _)| files::svg_address(&frame.svg).into())) }
            <div class="share-row">
                <Button {label} {icon} enabled={facts.is_some()} onclick={move |_| playing.set(next)} />
                <p class="note">{ facts }</p>
            </div>
        </>
    }
}

/// The frame at `address`, or else the first, in a box that keeps its size.
fn framed(preparation: &Preparation, address: Option<AttrValue>) -> Html {
    let content = match preparation {
        None => html! { <p class="note">{ t!("share-drawing") }</p> },
        Some(Err(refusal)) => html! { <Alert message={refusal.to_string()} /> },
        Some(Ok(prepared)) => html! {
            <img src={address.unwrap_or(prepared.poster.clone())} alt={prepared.description.clone()} />
        },
    };
    html! { <div class="share-picture">{ content }</div> }
}
