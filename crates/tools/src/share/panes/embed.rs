//! The pane that gives what to paste into someone's own page, beside a live preview.

use perfect_play_figure::scene::Color;
use perfect_play_player::ui::{Alert, Kind, Select, Switch, TextField};
use perfect_play_text::t;
use yew::prelude::*;

use super::clip::clip_fields;
use super::frame::{PaneProps, pane};
use super::platform::Platform;
use crate::share::address_form::AddressForm;
use crate::share::choices::{Choices, Embed, Form, edit};
use crate::share::copy_field::CopyField;
use crate::share::fields;
use crate::share::live::LivePreview;
use crate::share::order::{Format, Order};
use crate::share::prepared::use_prepared;
use crate::share::previews::{self, ClipPreview};
use crate::share::saving::use_saver;
use crate::share::shared::Shared;
use crate::share::site;
use crate::share::snippets::{self, Embedding, Fallback};

/// A frame's height until the preview has one.
const USUAL_HEIGHT: usize = 620;

#[component]
pub fn EmbedPane(PaneProps { form, host }: &PaneProps) -> Html {
    let (chosen, height) = (use_state_eq(|| Platform::Html), use_state_eq(|| USUAL_HEIGHT));
    let (platform, redraw) = (*chosen, use_force_update());
    let saver = use_saver(((**form).clone(), platform));
    let picture = platform.picture();
    let order =
        picture.map_or_else(|| Ok(Order::of_embed(form)), |format| Order::new(form, format));
    let preparation = use_prepared(order.clone(), host);

    // A picture has no use for an embed's options, so a mistake in them does not hold it up.
    let embedding = match picture {
        Some(_) => order
            .clone()
            .and(Embedding::new(&Choices { embed: Embed::default(), ..(**form).clone() })),
        None => Embedding::new(form),
    };
    let is_covered = picture.is_none() && form.embed.spoiler;
    let description = match &preparation {
        // A covered game is described by its first step, which is not the position that it shows.
        _ if is_covered && form.figure.is_play() => t!("share-fallback"),
        Some(Ok(prepared)) if order.as_ref() == Ok(&prepared.order) => prepared.description.clone(),
        _ => t!("share-fallback"),
    };
    let link =
        if is_covered { site::link_to(&form.figure.stepped(0).sealed()) } else { form.link() };
    let fallback = Fallback { link, title: form.figure.title(), description };
    let snippet = match &embedding {
        Err(refusal) => html! { <Alert message={refusal.to_string()} /> },
        Ok(embedding) => html! {
            <CopyField
                label={t!("share-snippet")} action={t!("share-copy-snippet")} rows=4
                text={platform.snippet(&form.figure, embedding, &fallback, *height)}
                on_copied={picture.map(|format| saver.saves(form, format, host)).unwrap_or_default()}
            />
        },
    };
    let main = html! {
        <>
            <AddressForm on_change={move |()| redraw.force_update()} />
            { platform_field(&chosen) }
            if platform == Platform::Hugo {
                <p class="note">{ t!("share-hugo-once", file = snippets::HUGO_FILE) }</p>
                <CopyField
                    label={t!("share-shortcode")} action={t!("share-copy-shortcode")} kind={Kind::Plain}
                    text={snippets::hugo_shortcode()}
                />
            }
            <p class="note">{ platform.words().1 }</p>
            // The automatic theme follows the page that it is pasted into.
            if picture.is_none() && form.embed.is_frameless && form.theme != "auto" && form.scene_theme().dark {
                <p class="share-warning">{ t!("share-frameless-dark") }</p>
            }
            { snippet }
            { saver.view() }
        </>
    };
    let (preview, own_fields) = match picture {
        Some(Format::Gif) => (html! { <ClipPreview {preparation} /> }, clip_fields(form)),
        Some(_) => (previews::picture(&preparation, form), fields::title(form)),
        None => (
            embedding.map(|embedding| live(form, embedding, height.setter())).unwrap_or_default(),
            embed_fields(form),
        ),
    };
    pane(
        main,
        preview,
        html! { <div class="share-fields">{ fields::look(form) }{ own_fields }</div> },
    )
}

fn platform_field(chosen: &UseStateHandle<Platform>) -> Html {
    let value = |platform: Platform| (platform as usize).to_string();
    let choices = Platform::ALL.map(|platform| (value(platform), platform.words().0)).to_vec();
    let setter = chosen.setter();
    let on_pick = move |picked: String| {
        let platform = Platform::ALL.into_iter().find(|&platform| value(platform) == picked);
        setter.set(platform.unwrap_or(Platform::Html));
    };
    html! { <Select label={t!("share-platform")} {choices} value={value(**chosen)} {on_pick} /> }
}

fn live(form: &Form, embedding: Embedding, height: UseStateSetter<usize>) -> Html {
    let on_change = edit(form, |choices, figure: String| {
        // An embed that plays by itself, or waits under a cover, must still open at its start.
        if let (Ok(figure), false) =
            (figure.parse(), choices.embed.autoplay || choices.embed.spoiler)
        {
            choices.replace_figure(Shared(figure));
        }
    });
    let on_height = move |measured| {
        if measured > 0 {
            height.set(measured);
        }
    };
    let background = form.palette.rgb(Color::Surface, form.scene_theme()).hex();
    html! { <LivePreview {embedding} {background} {on_change} {on_height} /> }
}

fn embed_fields(form: &Form) -> Html {
    let (embed, figure) = (&form.embed, &form.figure);
    let controls = fields::listed([
        ("", t!("share-controls-full")),
        ("minimal", t!("share-controls-minimal")),
        ("none", t!("share-controls-none")),
    ]);
    let help = fields::listed([
        ("full", t!("share-help-full")),
        ("ask", t!("share-help-ask")),
        ("none", t!("share-help-none")),
    ]);
    let switch = |label: String, on: bool, change: fn(&mut Choices, bool)| {
        html! { <Switch {label} {on} on_switch={edit(form, change)} /> }
    };
    html! {
        <>
            <div class="share-switches">
                { switch(t!("share-frame"), !embed.is_frameless, |choices, on| choices.embed.is_frameless = !on) }
                { switch(t!("share-spoiler"), embed.spoiler, |choices, on| choices.embed.spoiler = on) }
                { switch(t!("share-autoplay"), embed.autoplay, set_autoplay) }
                { switch(t!("share-loop"), embed.looping, |choices, on| choices.embed.looping = on) }
                if !figure.is_play() {
                    { switch(t!("share-quiz"), figure.value("quiz") != "off", set_quiz) }
                }
            </div>
            if embed.is_frameless {
                <p class="note">{ t!("share-frameless-advice") }</p>
            }
            <Select
                label={t!("share-controls")} choices={controls} value={embed.controls.clone()}
                on_pick={edit(form, |choices, controls| choices.embed.controls = controls)}
            />
            if figure.is_play() {
                <Select
                    label={t!("share-help")} choices={help} value={figure.value("help")}
                    on_pick={edit(form, |choices, help: String| choices.set_key("help", &help))}
                />
            }
            { fields::steps(&embed.steps, edit(form, Choices::limit_steps)) }
            <TextField
                label={t!("share-font")} hint={t!("share-font-example")} value={embed.font.clone()}
                on_input={edit(form, |choices, font| choices.embed.font = font)}
            />
            <TextField
                label={t!("share-height")} hint={t!("share-pixels-automatic")} value={embed.height.clone()}
                on_input={edit(form, |choices, height| choices.embed.height = height)}
            />
        </>
    }
}

fn set_autoplay(choices: &mut Choices, on: bool) {
    choices.embed.autoplay = on;
    if on {
        choices.rewind_embed();
    }
}

fn set_quiz(choices: &mut Choices, on: bool) {
    choices.set_key("quiz", if on { "on" } else { "off" });
}
