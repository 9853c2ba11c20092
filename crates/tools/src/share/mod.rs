//! The Share dialog: a link and a picture, a clip, or an embed.
//!
//! All that is chosen is one [`Choices`]. An [`order`] or an [`Embedding`](snippets::Embedding) is
//! made from it, and from that come both the preview and the file or snippet.

mod address_form;
mod choices;
mod copy_field;
mod fields;
mod files;
pub mod handover;
mod live;
mod order;
mod panes;
mod prepared;
mod previews;
mod qr;
mod saving;
mod shared;
pub mod site;
mod snippets;
mod styles;
mod unaided;

use perfect_play_player::ui::{Button, Dialog, Kind};
use perfect_play_text::t;
use perfect_play_web::{Address, Tool, ToolProps};
use yew::prelude::*;

pub use address_form::AddressForm;
use choices::Choices;
pub use copy_field::CopyField;
use panes::{ClipPane, EmbedPane, LinkPane};
pub use qr::QrCode;
use shared::Shared;
pub use site::length_warning;
pub use unaided::Unaided;

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Link,
    Clip,
    Embed,
}

#[component]
pub fn Share(props: &ToolProps) -> Html {
    styles::add();
    let form = use_reducer_eq(|| {
        let mut choices = Choices::new(Shared((*props.figure).clone()), props.dark);
        if props.tool == Tool::Challenge {
            choices.start_challenge(usize::MAX);
            choices.puzzle_page = puzzle_route().map(|route| (choices.figure.clone(), route));
        }
        choices
    });
    let shown = use_state_eq(|| if props.tool == Tool::Embed { Pane::Embed } else { Pane::Link });
    let tab = |pane: Pane, label: String| {
        let setter = shown.setter();
        html! { <Button {label} kind={Kind::Quiet} pressed={*shown == pane} onclick={move |_| setter.set(pane)} /> }
    };
    let host = props.host.clone();
    let pane = match *shown {
        Pane::Link => html! { <LinkPane {form} {host} /> },
        Pane::Clip => html! { <ClipPane {form} {host} /> },
        Pane::Embed => html! { <EmbedPane {form} {host} /> },
    };
    let is_challenge = props.tool == Tool::Challenge;
    let title = if is_challenge { t!("share-challenge") } else { t!("share-title") };
    html! {
        <Dialog {title} class="share" on_close={&props.on_close}>
            if !is_challenge {
                <div class="share-tabs" role="group" aria-label={t!("share-tabs")}>
                    { tab(Pane::Link, t!("share-tab-link")) }
                    { tab(Pane::Clip, t!("share-tab-clip")) }
                    { tab(Pane::Embed, t!("share-tab-embed")) }
                </div>
            }
            { pane }
        </Dialog>
    }
}

/// The route of the puzzle that the page is on, without the moves made there.
fn puzzle_route() -> Option<String> {
    let fragment = Address::fragment();
    let (path, keys) = fragment.split_once('?').unwrap_or((&fragment, ""));
    // A friend who opens today's puzzle tomorrow gets the same one.
    let day = keys.split('&').find(|key| key.starts_with("day=")).map(|key| format!("?{key}"));
    path.starts_with('/').then(|| path.to_owned() + &day.unwrap_or_default())
}
