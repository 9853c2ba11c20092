//! Sentences and errors.

use perfect_play_text::{Language, Scope, Sentence, Span};
use yew::prelude::*;

/// Enters the language of the player that a component is in, which may not be the page's.
#[hook]
pub fn use_language() -> Option<Scope<Language>> {
    use_context::<Language>().map(Language::enter)
}

#[derive(PartialEq, Properties)]
pub struct SentenceProps {
    pub sentence: Sentence,
}

/// A sentence with its emphasis, and its names in their players' colours. It goes in a paragraph.
#[component]
pub fn SentenceText(props: &SentenceProps) -> Html {
    let set = |span: Span| match span.player {
        Some(player) => {
            html! { <b class={format!("player-{}", player.number())}>{ span.text }</b> }
        }
        None if span.strong => html! { <b>{ span.text }</b> },
        None => html! { { span.text } },
    };
    // A translator reorders a sentence's parts, so a new sentence reuses none of them.
    html! {
        <><span key={props.sentence.plain()}>{ for props.sentence.spans().map(set) }</span></>
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: AttrValue,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Alert(props: &AlertProps) -> Html {
    html! { <p role="alert" class="alert">{ &props.message }{ props.children.clone() }</p> }
}
