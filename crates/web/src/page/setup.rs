//! The row that sets a figure up: its field, examples, options, rules and views.

use perfect_play_figure::Field;
use yew::prelude::*;

use super::header::link;
use super::{Message, View};
use crate::tool::{FileRequest, Tool};
use perfect_play_player::controls::{
    Button, Icon, block, element, only_if, opponent_select, runs, select, text,
};
use perfect_play_player::text_field::{self, text_field};

/// The keys that every game has and that the player has no control for.
const MOVES: Field = Field::text("moves", "Moves so far", "None yet");
const SEED: Field = Field::text("seed", "Seed", "0");

impl View<'_> {
    pub(super) fn setup(&self) -> Html {
        let main = &self.page.figure.game().fields[0];
        let random = self.button("Random", Message::Random).icon(Icon::DIE).class("button compact");
        let parts = vec![
            self.field(main),
            popover("examples", opener("Examples").class("button menu"), self.examples()),
            random.html(),
            popover(
                "options",
                opener("Options").icon(Icon::OPTIONS).class("button compact"),
                self.options(),
            ),
            popover("rules", opener("Rules"), self.rules()),
            self.views(),
            self.refusal_of(&|key| key.is_empty() || key == main.key),
        ];
        let takes_files = self.page.figure.game().file_tool.is_some();
        block("div", if takes_files { "setup takes-files" } else { "setup" }, parts)
    }

    fn field(&self, field: &Field) -> Html {
        let value = self.page.figure.value(field.key);
        if !field.choices.is_empty() {
            return select(field.label, field.choices, &value, self.on_text(field.key));
        }
        let shown = format!("{} {}", value.replace(',', " "), field.unit);
        text_field(text_field::Props {
            label: field.label,
            hint: field.hint,
            value: shown.trim_ascii().to_owned().into(),
            revision: self.page.revision,
            invalid: self.page.refusal.as_ref().is_some_and(|(key, _)| *key == field.key),
            button: None,
            on_enter: self.on_text(field.key),
        })
    }

    fn examples(&self) -> Vec<Html> {
        let game = self.page.figure.game();
        let file = game.file_tool.map(|_| {
            (
                "Open a contest file or a spreadsheet…",
                Message::Tool(Some(Tool::File(FileRequest {
                    field: game.fields[0].key.to_owned(),
                    file: None,
                    text: None,
                }))),
            )
        });
        let items =
            game.examples.iter().map(|example| (example.title, Message::Open(example.figure)));
        let item =
            |(title, message)| closing("examples", self.button(title, message).class("item"));
        items.chain([("Random puzzle", Message::Random)]).chain(file).map(item).collect()
    }

    fn options(&self) -> Vec<Html> {
        let figure = &self.page.figure;
        let (main, others) = figure.game().fields.split_at(1);
        let mut parts: Vec<Html> =
            others.iter().chain([&MOVES, &SEED]).map(|field| self.field(field)).collect();
        parts.extend([
            // A game in progress has its opponent beside the board.
            only_if(!figure.is_play(), opponent_select(figure, self.on_text("opponent"))),
            block("p", "note", vec![text("Enter applies what you type.")]),
            self.refusal_of(&|key| !key.is_empty() && key != main[0].key),
        ]);
        parts
    }

    fn rules(&self) -> Vec<Html> {
        let figure = &self.page.figure;
        let keys = "Keys: ← and → step, Space plays, Home and End jump. Tab reaches the board.";
        vec![
            block("p", "", runs(&figure.start().rules())),
            block("p", "note", vec![text(figure.game().credit)]),
            block("p", "note", vec![text(keys)]),
        ]
    }

    fn views(&self) -> Html {
        let figure = &self.page.figure;
        let views = figure.game().views.iter().filter(|view| figure.start().suits(view.name));
        let tabs = views.map(|view| {
            let address = figure.in_view(view).to_string();
            link(view.label, &address, view.name == figure.view().name)
        });
        element("nav", &[("aria-label", "Views"), ("class", "views")], tabs.collect())
    }
}

/// A button that only opens a popover, which the browser does.
fn opener(label: &'static str) -> Button {
    Button::new(label, Callback::noop())
}

fn closing(id: &'static str, button: Button) -> Html {
    button.with("popovertarget", id).with("popovertargetaction", "hide").html()
}

fn popover(id: &'static str, opener: Button, content: Vec<Html>) -> Html {
    let panel = element("div", &[("id", id), ("popover", "auto")], content);
    block("div", id, vec![opener.with("popovertarget", id).html(), panel])
}
