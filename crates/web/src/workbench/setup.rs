//! The controls that set a figure up: its field, Examples, Rules and Options.

use perfect_play_figure::{Field, Help, code, typed};
use perfect_play_player::player::write_link;
use perfect_play_player::ui::{
    Alert, Choices, Icon, Menu, MenuItem, Select, SentenceText, TextField,
};
use perfect_play_text::{label, labels, t};
use yew::prelude::*;

use super::bar::{Action, Bar};
use crate::files::catch_paste;
use crate::route::lesson_link;
use crate::tool::{FileRequest, Tool};

/// The keys that every game has, and that the player has no control for.
const MOVES: Field = Field::text("moves", labels::PAGE_MOVES, labels::PAGE_MOVES_HINT);
const NAMES: Field = Field::text("names", labels::PAGE_NAMES, labels::PAGE_NAMES_HINT);
const SEED: Field = Field::text("seed", labels::PAGE_SEED, "0");
const HELP: Field = Field::choice(
    "help",
    labels::PAGE_HELP,
    &[
        ("full", labels::PAGE_HELP_FULL),
        ("ask", labels::PAGE_HELP_ASK),
        ("none", labels::PAGE_HELP_NONE),
    ],
);

const QUESTION: Icon = Icon::drawn("M8.5 8.5a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.4-2 3.1M12 19v.1");

pub fn controls(bar: &Bar) -> Html {
    html! {
        <div class="setup">
            { field(bar, bar.main_field()) }
            <Menu label={t!("page-examples")} class="examples" panel_class="wide">{ examples(bar) }</Menu>
            <Menu label={t!("page-rules")} icon={QUESTION} arrow=false class="compact" panel_class="wide">
                { rules(bar) }
            </Menu>
            <Menu
                label={t!("page-options")} icon={Icon::OPTIONS} arrow=false class="compact" panel_class="wide"
                on_toggle={bar.on_act.reform(Action::Options)}
            >
                { options(bar) }
            </Menu>
        </div>
    }
}

fn field(bar: &Bar, field: &Field) -> Html {
    let key = field.key;
    if !field.choices.is_empty() {
        return select(bar, key, label(field.label), field.choices.iter().copied());
    }
    let refused = bar.refusal.filter(|refusal| refusal.key == key);
    let value = refused.map_or_else(|| written(bar, field), |refusal| refusal.typed.clone());
    let on_tool = bar.on_tool.clone();
    let onpaste = (key == bar.main_field().key).then(|| {
        Callback::from(move |event| {
            catch_paste(&event, key).into_iter().for_each(|tool| on_tool.emit(tool))
        })
    });
    html! {
        <TextField
            label={label(field.label)} hint={label(field.hint)} {value} revision={bar.revision}
            invalid={refused.is_some()} {onpaste}
            on_commit={bar.on_act.reform(move |typed| Action::Set(key, typed))}
        />
    }
}

/// A key's value as a person would type it.
fn written(bar: &Bar, field: &Field) -> String {
    let separator = if field.key == NAMES.key { ", " } else { " " };
    let mut value = bar.figure.value(field.key).replace(',', separator);
    if !field.unit.is_empty() {
        value = typed::localised(&value);
    }
    format!("{value} {}", field.unit).trim_ascii().to_owned()
}

fn select<'a>(
    bar: &Bar,
    key: &'static str,
    name: String,
    choices: impl Iterator<Item = (&'a str, &'a str)>,
) -> Html {
    let choices: Choices = choices.map(|(value, name)| (value.to_owned(), label(name))).collect();
    let on_pick = bar.on_act.reform(move |value| Action::Set(key, value));
    html! { <Select label={name} {choices} value={bar.figure.value(key)} {on_pick} /> }
}

fn examples(bar: &Bar) -> Html {
    let game = bar.figure.game();
    let request = FileRequest { field: bar.main_field().key.to_owned(), file: None, text: None };
    let open_file = bar.on_tool.reform(move |_| Tool::File(request.clone()));
    html! {
        <>
            <MenuItem label={t!("page-random")} onclick={bar.on_click(Action::Random)} />
            // Their names say who wins, and how.
            if bar.figure.help() != Help::None {
                <hr />
                for example in game.examples {
                    <MenuItem label={label(example.title)} onclick={bar.on_click(Action::Example(example))} />
                }
            }
            if game.file_tool.is_some() {
                <hr />
                <MenuItem label={t!("page-open-file")} onclick={open_file} />
            }
        </>
    }
}

fn rules(bar: &Bar) -> Html {
    let figure = bar.figure;
    let _voice = figure.enter();
    html! {
        <>
            <p><SentenceText sentence={figure.start().rules()} /></p>
            <p class="note">{ label(figure.game().credit) }</p>
            <p class="note">{ t!("page-keys") }</p>
            if figure.help() != Help::None {
                <MenuItem label={t!("page-read-lesson")} href={lesson_link(figure.game())} />
                if figure.game().fields.iter().any(|field| field.key == code::FIELD.key) {
                    <MenuItem label={t!("code-write")} href={write_link(figure)} />
                }
            }
        </>
    }
}

fn options(bar: &Bar) -> Html {
    let figure = bar.figure;
    let opponents = figure.opponent_choices().into_iter();
    // A key that leaves the game as it is only says how to show the method.
    let is_offered = |own: &&Field| own.restarts || figure.help() != Help::None;
    html! {
        <>
            { for figure.game().fields[1..].iter().filter(is_offered).map(|own| field(bar, own)) }
            <hr />
            { for [MOVES, NAMES, SEED].iter().map(|common| field(bar, common)) }
            // A game in progress has its opponent beside the board.
            if !figure.is_play() && !figure.is_by_hand() {
                { select(bar, "opponent", t!("player-opponent"), opponents) }
            }
            // With no help, no control may lead to it.
            if figure.is_play() && figure.help() != Help::None {
                { field(bar, &HELP) }
                <p class="note">{ t!("page-help-never") }</p>
            }
            if let Some(refusal) = bar.refusal.filter(|refusal| refusal.key != bar.main_field().key) {
                <Alert message={refusal.error.message().to_owned()} />
            }
        </>
    }
}
