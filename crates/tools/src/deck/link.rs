//! The dialogs that hand a deck on: to students without its answers, and to a teacher with them.

use std::rc::Rc;

use perfect_play_figure::Error;
use perfect_play_figure::deck::Deck;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Dialog, Icon};
use perfect_play_text::t;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::file;
use super::route::{Route, Source};
use crate::share::{AddressForm, CopyField, QrCode, length_warning, site};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    pub for_class: bool,
    pub host: Host,
    pub on_close: Callback<()>,
}

#[component]
pub fn HandOn(props: &Props) -> Html {
    let outcome = use_state(|| Ok::<_, Error>(String::new()));
    let render = use_force_update();
    let deck = props.deck.clone();
    let (title, about, route) = if props.for_class {
        (t!("deck-give"), t!("deck-give-about"), Route::Class(deck.for_class().into(), 0))
    } else {
        let about = t!("deck-send-about", answers = deck.holds_answers());
        (t!("deck-send"), about, Route::Edit(Source::Linked(deck.clone())))
    };
    let link = site::link_to(&route.fragment());
    let on_save = {
        let (host, outcome) = (props.host.clone(), outcome.setter());
        move |_| {
            let (saving, outcome) =
                (file::save_for_class(host.clone(), deck.clone()), outcome.clone());
            spawn_local(
                async move { outcome.set(saving.await.map(|name| t!("deck-saved", name))) },
            );
        }
    };
    let shows_qr = use_state(|| false);
    let on_qr = {
        let shows_qr = shows_qr.clone();
        move |_| shows_qr.set(!*shows_qr)
    };
    html! {
        <Dialog {title} class="hand-on" on_close={&props.on_close}>
            <div class="deck-form">
                <p>{ about }</p>
                <CopyField label={t!("deck-link")} action={t!("deck-copy-link")} text={link.clone()}>
                    if props.for_class {
                        <Button label={t!("deck-give-qr")} pressed={*shows_qr} onclick={on_qr} />
                    }
                </CopyField>
                if *shows_qr {
                    <div class="deck-qr"><QrCode link={link.clone()} /></div>
                }
                if let Some(warning) = length_warning(&link) {
                    <p class="note">{ warning }</p>
                }
                <AddressForm on_change={Callback::from(move |()| render.force_update())} />
                if props.for_class {
                    <div class="deck-buttons start">
                        <Button label={t!("deck-give-file")} icon={Icon::DOWNLOAD} onclick={on_save} />
                        <a class="button quiet" href={route.href()}>{ t!("deck-give-try") }</a>
                    </div>
                    <p class="note">{ t!("deck-file-about") }</p>
                    <p class="outcome" aria-live="polite">{ outcome.as_deref().unwrap_or_default() }</p>
                }
                if let Err(refusal) = &*outcome {
                    <Alert message={refusal.to_string()} />
                }
            </div>
        </Dialog>
    }
}
