//! The dialogs that hand a deck on: to students without its answers, and to a teacher with them.

use std::rc::Rc;

use perfect_play_figure::Error;
use perfect_play_figure::deck::Deck;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Dialog, Icon, Kind};
use perfect_play_text::t;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::file;
use super::route::{Route, Source};
use crate::share::{AddressForm, handover, length_warning, site};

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
    let link = site::page_address() + &route.href();
    let on_copy = {
        let (link, outcome) = (link.clone(), outcome.setter());
        move |_| {
            let (link, outcome) = (link.clone(), outcome.clone());
            spawn_local(async move { outcome.set(handover::copy(&link).await.map(|()| t!("deck-copied"))) });
        }
    };
    let on_save = {
        let (host, outcome) = (props.host.clone(), outcome.setter());
        move |_| {
            let (saving, outcome) = (file::save_for_class(host.clone(), deck.clone()), outcome.clone());
            spawn_local(async move { outcome.set(saving.await.map(|name| t!("deck-saved", name))) });
        }
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <Dialog {title} class="hand-on" on_close={&props.on_close}>
            <div class="deck-form">
                <p>{ about }</p>
                <div class="entry">
                    <label class="field">
                        <span class="unseen">{ t!("deck-link") }</span>
                        <input type="text" readonly=true value={link.clone()} onfocus={select} />
                    </label>
                    <Button label={t!("deck-copy-link")} kind={Kind::Gold} onclick={on_copy} />
                </div>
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
                }
                <p class="outcome" aria-live="polite">{ outcome.as_deref().unwrap_or_default() }</p>
                if let Err(refusal) = &*outcome {
                    <Alert message={refusal.to_string()} />
                }
            </div>
        </Dialog>
    }
}
