//! What the decks' pages say besides their decks: where one is kept, what went wrong, how to begin.

use std::rc::Rc;

use perfect_play_figure::deck::{FileCopy, Id};
use perfect_play_figure::{Error, GAMES};
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Dialog, Icon};
use perfect_play_text::t;
use perfect_play_web::arrive;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::route::Route;
use super::{file, storage};

pub fn file_copy(copy: FileCopy) -> Html {
    let (class, words) = match copy {
        FileCopy::Current => ("file-copy safe", t!("deck-file-current")),
        FileCopy::Outdated => ("file-copy", t!("deck-file-outdated")),
        _ => ("file-copy", t!("deck-file-none")),
    };
    html! { <span {class}>{ words }</span> }
}

/// What stands where figures or decks will be.
pub fn first_steps(heading: String) -> Html {
    html! {
        <div class="first-steps">
            <h2>{ heading }</h2>
            <p>{ t!("deck-first-steps") }</p>
            <div class="deck-buttons">
                <a class="button" href="#/lesson">{ t!("deck-see-lessons") }</a>
                <a class="button" href={format!("#{}", GAMES[0].name)}>{ t!("deck-open-game") }</a>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct RefusedProps {
    pub cause: Error,
}

/// The page for a link that opens no deck.
#[component]
pub fn Refused(props: &RefusedProps) -> Html {
    let heading = use_node_ref();
    use_effect_with((heading.clone(), props.cause.clone()), |(heading, _)| {
        _ = heading.cast().inspect(arrive)
    });
    html! {
        <div class="teaching">
            <h1 ref={heading}>{ t!("deck-refused") }</h1>
            <Alert message={props.cause.to_string()} />
            <p>{ t!("deck-refused-about") }</p>
            <div class="deck-buttons start">
                <a class="button" href={Route::Shelf.href()}>{ t!("deck-all") }</a>
                <a class="button" href="#/lesson">{ t!("deck-see-lessons") }</a>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct UnkeptProps {
    pub id: Id,
    pub host: Host,
}

/// Says that storage has refused a deck, and offers the way out. It shows nothing if all is well.
#[component]
pub fn Unkept(props: &UnkeptProps) -> Html {
    storage::use_shelf();
    let outcome = use_state(String::new);
    let id = props.id;
    let Some(cause) = storage::read(|shelf| shelf.refusal(id)) else { return Html::default() };
    let (host, said) = (props.host.clone(), outcome.clone());
    let onclick = move |_| {
        let Some(record) = storage::read(|shelf| shelf.record(id)) else { return };
        let (saving, said) = (
            file::save(host.clone(), Rc::new(record.draft.deck().clone()), Some(id)),
            said.clone(),
        );
        spawn_local(async move {
            said.set(
                saving
                    .await
                    .map_or_else(|refusal| refusal.to_string(), |name| t!("deck-saved", name)),
            );
        });
    };
    html! {
        <div class="unkept">
            <Alert message={t!("deck-unkept", cause)} />
            <Button label={t!("deck-save-now")} icon={Icon::DOWNLOAD} {onclick} />
            <span aria-live="polite">{ &*outcome }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub question: AttrValue,
    pub consequence: AttrValue,
    /// The label of the button that goes ahead.
    pub action: AttrValue,
    pub on_answer: Callback<bool>,
}

#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    html! {
        <Dialog title={&props.question} on_close={props.on_answer.reform(|()| false)}>
            <div class="deck-form">
                <p>{ &props.consequence }</p>
                <div class="deck-buttons">
                    <Button label={t!("deck-keep")} onclick={props.on_answer.reform(|_| false)} />
                    <Button label={&props.action} class="harmful" onclick={props.on_answer.reform(|_| true)} />
                </div>
            </div>
        </Dialog>
    }
}
