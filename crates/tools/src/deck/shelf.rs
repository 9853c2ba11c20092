//! The shelf: every deck in this browser, those in the bin, and any that cannot be read.

use perfect_play_figure::Error;
use perfect_play_figure::deck::{Deck, Id, Record};
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Icon, Kind};
use perfect_play_text::t;
use perfect_play_web::arrive;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::notices::{self, Confirm};
use super::preview::{Thumbnail, use_preview};
use super::route::{Route, Source};
use super::{file, storage};
use crate::share::handover::download;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dark: bool,
    pub host: Host,
}

/// What is about to be removed for good.
#[derive(Clone, PartialEq)]
enum Doomed {
    Deck(Id),
    /// A key of the storage.
    Unreadable(String),
}

#[component]
pub fn ShelfPage(props: &Props) -> Html {
    storage::use_shelf();
    let (heading, refusal, doomed) =
        (use_node_ref(), use_state(|| None::<Error>), use_state(|| None));
    use_effect_with(heading.clone(), |heading| _ = heading.cast().inspect(arrive));
    let records = storage::read(|shelf| shelf.records());
    let (binned, kept): (Vec<_>, Vec<_>) =
        records.into_iter().partition(|(_, record)| record.deleted);
    let card = |route: Route, deck: &Deck, remark: Html| {
        let href = route.href();
        html! { <DeckCard key={href.as_str()} href={href.clone()} deck={deck.clone()} {remark} dark={props.dark} host={props.host.clone()} /> }
    };
    let in_file = file::own_route(&props.host).and_then(|route| {
        let deck = match &route {
            Route::Class(deck, _) => deck,
            Route::Edit(Source::Linked(deck))
                if storage::read(|shelf| shelf.copy_of(deck)).is_none() =>
            {
                deck
            }
            _ => return None,
        };
        Some(card(
            route.clone(),
            deck,
            html! { <span class="file-copy safe">{ t!("deck-in-this-file") }</span> },
        ))
    });
    let shelved = kept.iter().map(|(id, record)| {
        card(Route::shelved(*id), record.draft.deck(), notices::file_copy(record.file_copy()))
    });
    let cards: Vec<Html> = in_file.into_iter().chain(shelved).collect();
    let on_new = |_| Route::shelved(storage::change(|shelf| shelf.add(Deck::default()))).visit();
    let (set_refusal, set_doomed) = (refusal.setter(), doomed.setter());
    let doom = Callback::from(move |what| set_doomed.set(what));
    html! {
        <div class="teaching">
            <div class="teaching-head">
                <h1 ref={heading}>{ t!("deck-shelf") }</h1>
                <div class="deck-buttons start">
                    <Button label={t!("deck-new")} kind={Kind::Gold} icon={Icon::PLUS} onclick={on_new} />
                    <OpenFile on_outcome={move |outcome| set_refusal.set(outcome)} />
                </div>
            </div>
            <p class="note">{ t!("deck-shelf-about") }</p>
            if let Some(refusal) = &*refusal {
                <Alert message={refusal.to_string()} />
            }
            if let Some(cause) = storage::read(|shelf| shelf.trouble()) {
                <Alert message={t!("deck-unkept", cause)} />
            }
            for stored in storage::read(|shelf| shelf.unreadable()) {
                { unreadable(stored, &doom) }
            }
            if cards.is_empty() {
                { notices::first_steps(t!("deck-no-decks")) }
            } else {
                <ul class="shelf">{ for cards }</ul>
            }
            { bin(&binned, &doom) }
            if let Some(doomed) = (*doomed).clone() {
                { last_chance(doomed, doom) }
            }
        </div>
    }
}

fn unreadable((key, text): (String, String), doom: &Callback<Option<Doomed>>) -> Html {
    let on_download = move |_| download("unreadable-deck.txt", "text/plain", text.as_bytes());
    html! {
        <div class="notice" role="alert">
            <span>{ t!("deck-unreadable") }</span>
            <Button label={t!("deck-unreadable-download")} onclick={on_download} />
            <Button label={t!("deck-erase")} onclick={doom.reform(move |_| Some(Doomed::Unreadable(key.clone())))} />
        </div>
    }
}

fn bin(binned: &[(Id, Record)], doom: &Callback<Option<Doomed>>) -> Html {
    let row = |(id, record): &(Id, Record)| {
        let id = *id;
        let on_restore = move |_| storage::change(|shelf| shelf.set_deleted(id, false));
        html! {
            <li key={id}>
                <bdi>{ record.draft.deck().name() }</bdi>
                <Button label={t!("deck-restore")} onclick={on_restore} />
                <Button label={t!("deck-erase")} kind={Kind::Quiet} onclick={doom.reform(move |_| Some(Doomed::Deck(id)))} />
            </li>
        }
    };
    html! {
        if !binned.is_empty() {
            <section class="bin">
                <h2>{ t!("deck-bin") }</h2>
                <ul>{ for binned.iter().map(row) }</ul>
            </section>
        }
    }
}

fn last_chance(doomed: Doomed, doom: Callback<Option<Doomed>>) -> Html {
    let on_answer = doom.reform(move |agreed| {
        match &doomed {
            Doomed::Deck(id) if agreed => storage::change(|shelf| shelf.erase(*id)),
            Doomed::Unreadable(key) if agreed => storage::change(|shelf| shelf.erase_key(key)),
            _ => {}
        }
        None
    });
    html! {
        <Confirm question={t!("deck-erase-question")} consequence={t!("deck-erase-about")} action={t!("deck-erase")} {on_answer} />
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    href: AttrValue,
    deck: Deck,
    remark: Html,
    dark: bool,
    host: Host,
}

#[component]
fn DeckCard(props: &CardProps) -> Html {
    let first = props.deck.slides.first().map(|slide| slide.figure.clone());
    let preview = use_preview(first.unwrap_or_default(), props.host.clone()).filter(Result::is_ok);
    html! {
        <li class="panel">
            <Thumbnail {preview} dark={props.dark} />
            <h2><a href={&props.href} dir="auto">{ props.deck.name() }</a></h2>
            <p class="note"><span>{ t!("deck-count", count = props.deck.slides.len()) }</span>{ props.remark.clone() }</p>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct OpenProps {
    /// Why a file could not be opened, if it could not.
    on_outcome: Callback<Option<Error>>,
}

#[component]
fn OpenFile(props: &OpenProps) -> Html {
    let (chooser, on_outcome) = (use_node_ref(), props.on_outcome.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        let on_outcome = on_outcome.clone();
        spawn_local(async move {
            on_outcome.emit(file::open(chosen).await.map(|route| route.visit()).err())
        });
    };
    let input = chooser.clone();
    html! {
        <>
            <Button label={t!("deck-open-file")} onclick={move |_| _ = input.cast::<HtmlInputElement>().inspect(|input| input.click())} />
            <input ref={chooser} type="file" accept=".html,text/html" hidden=true {onchange} />
        </>
    }
}
