//! The buttons, switches and menus that the page and the player are made of.

use perfect_play_figure::{Figure, Player, Sentence, player_name};
use web_sys::HtmlSelectElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

/// A button to be described further, then turned into [`Html`].
pub struct Button {
    label: AttrValue,
    class: &'static str,
    icon: Option<Icon>,
    state: Vec<(&'static str, AttrValue)>,
    onclick: Callback<MouseEvent>,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Self {
        Self { label: label.into(), class: "button", icon: None, state: Vec::new(), onclick }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Adds an icon. The style sheet decides whether the label is seen beside it or only heard.
    pub fn icon(self, icon: Icon) -> Self {
        let title = self.label.clone();
        Self { icon: Some(icon), ..self }.with("title", title)
    }

    /// Unlike `disabled`, this keeps the focus on a button that has just reached its limit.
    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.with("aria-disabled", "true") }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.with("aria-pressed", flag(pressed))
    }

    pub fn switch(self, on: bool) -> Self {
        self.class("switch").with("role", "switch").with("aria-checked", flag(on))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.state.push((name, value.into()));
        self
    }

    pub fn html(self) -> Html {
        let mut button = html! {
            <button type="button" onclick={self.onclick}>
                { self.icon.map(Icon::html).unwrap_or_default() }<span>{ self.label }</span>
            </button>
        };
        if let Html::VTag(tag) = &mut button {
            let tag = std::rc::Rc::make_mut(tag);
            // Added to every button, so that Yew never has two kinds of attribute list to compare.
            tag.add_attribute("class", self.class);
            self.state.into_iter().for_each(|(name, value)| tag.add_attribute(name, value));
        }
        button
    }
}

fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// A filled path in a box of 24 by 24.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const PLAY: Self = Self("M8 5v14l12-7z");
    pub const PAUSE: Self = Self("M7 5h4v14H7zM13 5h4v14h-4z");
    pub const PREVIOUS: Self = Self("M6 6h2v12H6zM18 6v12l-9-6z");
    pub const NEXT: Self = Self("M16 6h2v12h-2zM6 6v12l9-6z");
    pub const THEME: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18zm0 2a7 7 0 010 14z");
    pub const OPTIONS: Self =
        Self("M3 7h4V4h3v8H7V9H3zM12 7h9v2h-9zM3 16h9v2H3zM14 13h3v3h4v2h-4v3h-3z");
    pub const DIE: Self =
        Self("M6 4h12l2 2v12l-2 2H6l-2-2V6zM7 7v3h3V7zM10.5 10.5v3h3v-3zM14 14v3h3v-3z");

    fn html(self) -> Html {
        html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d={self.0} /></svg> }
    }
}

/// A plain element with one class. It is far less code than `html!` makes of the same.
pub fn block(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(tag, &[("class", class)], children)
}

/// An element with attributes and no listeners. An empty attribute is left out.
pub fn element(
    tag: &'static str,
    attributes: &[(&'static str, &str)],
    children: Vec<Html>,
) -> Html {
    let mut element = VTag::new(tag);
    for (name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        element.add_attribute(name, (*value).to_owned());
    }
    element.add_children(children);
    element.into()
}

pub fn text(words: &str) -> Html {
    Html::from(words.to_owned())
}

/// `html` if `shown`, and otherwise nothing in its place.
pub fn only_if(shown: bool, html: Html) -> Html {
    if shown { html } else { Html::default() }
}

pub fn alert(message: &str) -> Html {
    element("p", &[("role", "alert"), ("class", "alert")], vec![text(message)])
}

pub fn runs(sentence: &Sentence) -> Vec<Html> {
    let run =
        |(words, strong)| if strong { block("b", "", vec![text(words)]) } else { text(words) };
    sentence.runs().map(run).collect()
}

/// A labelled menu of `(value, label)` pairs.
pub fn select(
    label: &str,
    choices: &[(&str, &str)],
    chosen: &str,
    on_pick: Callback<String>,
) -> Html {
    let onchange = move |event: Event| {
        on_pick.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
    };
    let option = |&(value, label): &(&str, &str)| {
        // As an attribute, `selected` would stop counting once someone has used the menu.
        let mut option = VTag::new("option");
        option.add_attribute("value", value.to_owned());
        option.add_property("selected", value == chosen);
        option.add_child(text(label));
        Html::from(option)
    };
    let options: Html = choices.iter().map(option).collect();
    let menu = html! { <select aria-label={label.to_owned()} {onchange}>{ options }</select> };
    let name = element("span", &[("aria-hidden", "true")], vec![text(label)]);
    block("label", "field", vec![name, menu])
}

pub fn opponent_select(figure: &Figure, on_pick: Callback<String>) -> Html {
    let choices: Vec<_> = figure.game().opponents().into_iter().map(|one| one.names()).collect();
    select("Opponent", &choices, &figure.value("opponent"), on_pick)
}

pub fn side_select(figure: &Figure, on_pick: Callback<String>) -> Html {
    let numbers = ["1", "2", "3", "4", "5", "6"].into_iter();
    let mut choices: Vec<_> =
        numbers.zip(Player::all(figure.start().players()).map(player_name)).collect();
    choices.push(("none", "Watch"));
    select("Your side", &choices, &figure.value("side"), on_pick)
}
