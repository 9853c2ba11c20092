//! The fields that several panes have.

use perfect_play_figure::Help;
use perfect_play_figure::export::Swatch;
use perfect_play_figure::scene::{Palette, Rgb};
use perfect_play_player::ui::{Alert, Button, Kind, Select, Switch, TextField};
use perfect_play_text::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::{Choices, Form, Shape, edit};

/// Options that wait until they are asked for.
pub fn folded(title: String, fields: Html) -> Html {
    html! {
        <details class="share-fold">
            <summary>{ title }</summary>
            <div class="share-fields">{ fields }</div>
        </details>
    }
}

/// A list's choices, from their values and labels.
pub fn listed<const N: usize>(choices: [(&str, String); N]) -> Vec<(String, String)> {
    choices.map(|(value, label)| (value.to_owned(), label)).into()
}

/// What pictures, clips and embeds all show alike.
pub fn look(form: &Form) -> Html {
    let themes = listed([
        ("light", t!("share-theme-light")),
        ("dark", t!("share-theme-dark")),
        ("auto", t!("share-theme-auto")),
    ]);
    let (figure, players) = (&form.figure, form.figure.start().players());
    let rename = edit(form, |choices, names: String| {
        choices.set_key("names", &names);
        choices.names = names;
    });
    let show_proof =
        edit(form, |choices, on| choices.set_key("proof", if on { "on" } else { "off" }));
    html! {
        <>
            <Select
                label={t!("share-theme")} choices={themes} value={form.theme.clone()}
                on_pick={edit(form, |choices, theme| choices.theme = theme)}
            />
            <TextField
                label={t!("share-names")} hint={t!("share-names-example")} value={form.names.clone()}
                invalid={form.refusal.is_some()} on_input={rename}
            />
            if let Some(refusal) = &form.refusal {
                <Alert message={refusal.to_string()} />
            }
            <div class="share-swatches" role="group" aria-label={t!("share-colors")}>
                { for Swatch::all(players).map(|swatch| color(form, swatch)) }
                if form.palette != Palette::default() {
                    <Button
                        label={t!("share-colors-reset")} kind={Kind::Quiet}
                        onclick={edit(form, |choices, _| choices.palette = Palette::default())}
                    />
                }
            </div>
            <div class="share-switches">
                <Switch
                    label={t!("share-caption")} on={form.caption}
                    on_switch={edit(form, |choices, on| choices.caption = on)}
                />
                if figure.is_play() && figure.help() != Help::None {
                    <Switch label={t!("share-proof")} on={figure.shows_proof()} on_switch={show_proof} />
                }
            </div>
        </>
    }
}

fn color(form: &Form, swatch: Swatch) -> Html {
    let label = match swatch {
        Swatch::Player(player) => t!("share-color-player", number = player.number()),
        Swatch::Background => t!("share-color-background"),
        Swatch::Ink => t!("share-color-ink"),
        _ => t!("share-color-accent"),
    };
    let oninput = edit(form, move |choices, event: InputEvent| {
        let hex = event.target_unchecked_into::<HtmlInputElement>().value();
        *swatch.slot(&mut choices.palette) = Rgb::from_hex(&hex);
    });
    let value = form.palette.rgb(swatch.role(), form.scene_theme()).hex();
    html! { <label><input type="color" {value} {oninput} /><span>{ label }</span></label> }
}

pub fn title(form: &Form) -> Html {
    html! {
        <TextField
            label={t!("share-heading")} value={form.title.clone()}
            on_input={edit(form, |choices, title| choices.title = title)}
        />
    }
}

pub fn width(form: &Form) -> Html {
    html! {
        <TextField
            label={t!("share-width")} hint={t!("share-pixels-automatic")} value={form.width.clone()}
            on_input={edit(form, |choices, width| choices.width = width)}
        />
    }
}

pub fn shape(form: &Form, chosen: Shape, set: fn(&mut Choices, Shape)) -> Html {
    const SHAPES: [(&str, Shape); 4] = [
        ("wide", Shape::Wide),
        ("square", Shape::Square),
        ("upright", Shape::Upright),
        ("fitted", Shape::Fitted),
    ];
    let label = |shape| match shape {
        Shape::Wide => t!("share-shape-wide"),
        Shape::Square => t!("share-shape-square"),
        Shape::Upright => t!("share-shape-upright"),
        Shape::Fitted => t!("share-shape-fitted"),
    };
    let choices = listed(SHAPES.map(|(value, shape)| (value, label(shape))));
    let value = SHAPES.iter().find(|(_, shape)| *shape == chosen).map_or("", |(value, _)| value);
    let on_pick = edit(form, move |choices, picked: String| {
        let shape = SHAPES.iter().find(|(value, _)| *value == picked);
        set(choices, shape.map_or(chosen, |&(_, shape)| shape));
    });
    html! { <Select label={t!("share-shape")} {choices} {value} {on_pick} /> }
}

pub fn steps(value: &str, on_input: Callback<String>) -> Html {
    html! {
        <TextField label={t!("share-steps")} hint={t!("share-steps-example")} value={value.to_owned()} {on_input} />
    }
}
