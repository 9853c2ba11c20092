//! The buttons under a lesson's title, which present it and open its deck.

use perfect_play_player::dom;
use perfect_play_player::ui::{Button, Kind};
use perfect_play_text::t;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use super::markup;
use crate::tool::Tool;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The deck's text form.
    deck: String,
    /// The way from this page to the one that has the decks.
    root: String,
    on_tool: Option<Callback<Tool>>,
}

/// Puts the buttons into `article`, if it has a place for them. Presenting needs `on_tool`.
pub fn offer_deck(
    article: &Element,
    root: &str,
    on_tool: Option<Callback<Tool>>,
) -> Option<AppHandle<ForTeachers>> {
    let place = dom::find(article, ".for-teachers")?;
    let props = Props { deck: markup::deck(article).write(), root: root.to_owned(), on_tool };
    Some(Renderer::with_root_and_props(place, props).render())
}

#[component]
pub fn ForTeachers(Props { deck, root, on_tool }: &Props) -> Html {
    let present = Tool::PresentDeck(deck.clone());
    html! {
        <p class="row">
            if let Some(on_tool) = on_tool {
                <Button label={t!("lesson-present")} onclick={on_tool.reform(move |_| present.clone())} />
            }
            <a class={Kind::Plain.class()} href={format!("{root}#/deck/{deck}")}>{ t!("lesson-open-deck") }</a>
            <span class="note">{ t!("lesson-deck-note") }</span>
        </p>
    }
}
