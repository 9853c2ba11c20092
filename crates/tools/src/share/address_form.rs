//! Asks for the site's public address, where readers could not reach the one that the page has.

use perfect_play_player::ui::{Alert, TextField};
use perfect_play_text::{Error, t};
use yew::prelude::*;

use super::{site, styles};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Told when [`site::page_address`] has changed.
    pub on_change: Callback<()>,
}

#[component]
pub fn AddressForm(props: &Props) -> Html {
    let first_value = use_memo((), |()| site::given_address());
    let refusal = use_state_eq(|| None::<Error>);
    if site::is_reachable() {
        return Html::default();
    }
    styles::add();
    // A half-typed address is not yet a mistake.
    let read = |is_finished: bool| {
        let refusal = refusal.clone();
        props.on_change.reform(move |text: String| {
            refusal.set(site::give_address(&text).err().filter(|_| is_finished));
        })
    };
    let question = match site::host_name() {
        host if host.is_empty() => t!("share-address-file"),
        host => t!("share-address-private", host),
    };
    html! {
        <div class="share-address">
            <p class="note">{ question }</p>
            <TextField
                label={t!("share-address")} hide_label=true value={(*first_value).clone()}
                hint={t!("share-address-example")} invalid={refusal.is_some()}
                on_input={read(false)} on_commit={read(true)}
            />
            if let Some(refusal) = &*refusal {
                <Alert message={refusal.to_string()} />
            }
        </div>
    }
}
