//! A text to copy, with its button and what came of pressing it.

use perfect_play_player::ui::{Alert, Button, Icon, Kind};
use perfect_play_text::{Error, t};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{handover, styles};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The field's name.
    pub label: AttrValue,
    /// The button's label.
    pub action: AttrValue,
    pub text: AttrValue,
    #[prop_or(1)]
    pub rows: u8,
    #[prop_or(Kind::Gold)]
    pub kind: Kind,
    #[prop_or_default]
    pub on_copied: Callback<()>,
    /// More buttons, for the same row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn CopyField(props: &Props) -> Html {
    styles::add();
    // It holds the text too, so that "Copied" goes when the text changes.
    let outcome = use_state(|| None::<(AttrValue, Result<(), Error>)>);
    let onclick = {
        let (outcome, text, on_copied) =
            (outcome.clone(), props.text.clone(), props.on_copied.clone());
        move |_| {
            let (outcome, text, on_copied) = (outcome.clone(), text.clone(), on_copied.clone());
            spawn_local(async move {
                let copied = handover::copy(&text).await.inspect(|()| on_copied.emit(()));
                outcome.set(Some((text, copied)));
            });
        }
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let outcome =
        outcome.as_ref().filter(|(text, _)| *text == props.text).map(|(_, copied)| copied);
    let is_copied = matches!(outcome, Some(Ok(())));
    html! {
        <div class="share-copy">
            <div class="field">
                <textarea
                    readonly=true wrap="off" translate="no" rows={props.rows.to_string()}
                    aria-label={&props.label} value={&props.text} {onfocus}
                />
            </div>
            <div class="share-row">
                <Button
                    label={&props.action} kind={props.kind} {onclick}
                    icon={if is_copied { Icon::CHECK } else { Icon::COPY }}
                />
                { props.children.clone() }
                <p class="note share-copied" aria-live="polite">{ is_copied.then(|| t!("share-copied")) }</p>
            </div>
            if let Some(Err(refusal)) = outcome {
                <Alert message={refusal.to_string()} />
            }
        </div>
    }
}
