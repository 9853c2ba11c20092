//! The pane that makes a video or a GIF.

use perfect_play_player::ui::{Button, Icon, Kind, TextField};
use perfect_play_text::t;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::frame::{PaneProps, pane};
use crate::share::choices::{Form, edit};
use crate::share::fields;
use crate::share::files::Codec;
use crate::share::order::{Format, Order};
use crate::share::prepared::use_prepared;
use crate::share::previews::ClipPreview;
use crate::share::saving::use_saver;

#[component]
pub fn ClipPane(PaneProps { form, host }: &PaneProps) -> Html {
    // The GIF has fewer frames of motion, which the page can draw in time.
    let preparation = use_prepared(Order::new(form, Format::Gif), host);
    let (saver, codec) = (use_saver((**form).clone()), use_state(|| None));
    use_effect_with((), {
        let codec = codec.setter();
        move |()| spawn_local(async move { codec.set(Some(Codec::find((1280, 720)).await)) })
    });
    let (video, note) = match &*codec {
        Some(Ok(codec)) if codec.is_webm() => {
            (t!("share-download-webm"), Some(t!("share-only-webm")))
        }
        Some(Err(refusal)) => (t!("share-download-mp4"), Some(refusal.to_string())),
        _ => (t!("share-download-mp4"), None),
    };
    let main = html! {
        <>
            <div class="share-fields">{ clip_fields(form) }</div>
            <div class="share-row">
                <Button
                    label={video} kind={Kind::Gold} icon={Icon::DOWNLOAD}
                    enabled={!matches!(*codec, Some(Err(_)))}
                    onclick={saver.saves(form, Format::Video, host)}
                />
                <Button label={t!("share-download-gif")} onclick={saver.saves(form, Format::Gif, host)} />
            </div>
            if let Some(note) = note {
                <p class="share-warning">{ note }</p>
            }
            { saver.view() }
        </>
    };
    let options = html! { <>{ fields::look(form) }{ fields::width(form) }</> };
    pane(
        main,
        html! { <ClipPreview {preparation} /> },
        fields::folded(t!("share-picture-options"), options),
    )
}

pub fn clip_fields(form: &Form) -> Html {
    html! {
        <>
            { fields::title(form) }
            { fields::shape(form, form.clip.shape, |choices, shape| choices.clip.shape = shape) }
            <TextField
                label={t!("share-seconds")} hint={t!("share-seconds-automatic")}
                value={form.clip.seconds.clone()}
                on_input={edit(form, |choices, seconds| choices.clip.seconds = seconds)}
            />
            { fields::steps(&form.clip.steps, edit(form, |choices, steps| choices.clip.steps = steps)) }
        </>
    }
}
