//! Showing a figure or a deck to a class, so that a clicker's two keys run everything.

mod full_screen;
mod keys;
mod note;
mod show;

use std::rc::Rc;

use perfect_play_figure::deck::{Deck, Slide};
use perfect_play_player::ui::{Alert, Dialog};
use perfect_play_text::t;
use perfect_play_web::{Tool, ToolProps};
use yew::prelude::*;

pub(crate) use note::Note;
pub(crate) use show::Show;

/// Presents a lesson's deck, or the figure on show as a deck of one.
#[component]
pub fn Present(props: &ToolProps) -> Html {
    let deck = use_memo(props.tool.clone(), |tool| match tool {
        Tool::PresentDeck(text) => text.parse().map(Rc::new),
        _ => {
            let slide = Slide { figure: props.figure.to_string(), ..Slide::default() };
            Ok(Rc::new(Deck { slides: vec![slide], ..Deck::default() }))
        }
    });
    let from_page = (props.tool == Tool::Present).then(|| props.figure.clone());
    let on_close = props.on_close.clone();
    match &*deck {
        Ok(deck) => html! { <Show {deck} {from_page} host={props.host.clone()} {on_close} /> },
        Err(refusal) => html! {
            <Dialog title={t!("present-name")} {on_close}>
                <Alert message={refusal.to_string()} />
            </Dialog>
        },
    }
}
