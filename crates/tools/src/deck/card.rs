//! One slide in the editor: its picture, its fields, and what can be done with it.

use perfect_play_figure::deck::{Change, Id, Slide};
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Button, Icon, Kind};
use perfect_play_text::t;
use yew::prelude::*;

use super::fields::SlideFields;
use super::preview::{Thumbnail, use_preview};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Id,
    pub slide: Slide,
    /// Counted from 0.
    pub place: usize,
    pub is_last: bool,
    pub dark: bool,
    pub host: Host,
    pub on_change: Callback<Change>,
    pub on_present: Callback<usize>,
    /// Its figure is being opened in the page.
    pub on_open: Callback<MouseEvent>,
}

#[component]
pub fn SlideCard(props: &Props) -> Html {
    let (id, place, number) = (props.id, props.place, props.place + 1);
    let preview = use_preview(props.slide.figure.clone(), props.host.clone());
    let button = |label: String, icon: Icon, enabled: bool, change: Change| {
        let on_change = props.on_change.clone();
        // By a double click's second half, another slide's button lies under the pointer.
        let onclick = move |event: MouseEvent| {
            if event.detail() < 2 {
                on_change.emit(change.clone());
            }
        };
        html! { <Button {label} kind={Kind::Icon} {icon} {enabled} {onclick} /> }
    };
    html! {
        <li class="panel slide" aria-label={t!("deck-figure", number)}>
            <div class="slide-head">
                <h2>{ t!("deck-figure", number) }</h2>
                <Button
                    label={t!("deck-present-from")} kind={Kind::Icon} icon={Icon::PLAY}
                    onclick={props.on_present.reform(move |_| place)}
                />
                { button(t!("deck-move-up"), Icon::UP, place > 0, Change::Move(id, place.saturating_sub(1))) }
                { button(t!("deck-move-down"), Icon::DOWN, !props.is_last, Change::Move(id, place + 1)) }
                { button(t!("deck-remove"), Icon::BIN, true, Change::Remove(id)) }
            </div>
            <a
                class="slide-picture" href={format!("#{}", props.slide.figure)} onclick={&props.on_open}
                aria-label={t!("deck-open-figure", number)}
            >
                <Thumbnail preview={preview.clone()} dark={props.dark} />
            </a>
            <SlideFields {id} slide={props.slide.clone()} preview={preview.and_then(Result::ok)} on_change={&props.on_change} />
        </li>
    }
}
