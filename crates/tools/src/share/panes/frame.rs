//! What all panes have in common.

use perfect_play_player::host::Host;
use yew::prelude::*;

use crate::share::choices::Form;

#[derive(PartialEq, Properties)]
pub struct PaneProps {
    pub form: Form,
    pub host: Host,
}

/// On a phone the three parts stand in this order. On a wide screen the preview is beside the others.
pub fn pane(main: Html, preview: Html, more: Html) -> Html {
    html! {
        <div class="share-pane">
            <div class="share-main">{ main }</div>
            <div class="share-preview">{ preview }</div>
            <div class="share-more">{ more }</div>
        </div>
    }
}
