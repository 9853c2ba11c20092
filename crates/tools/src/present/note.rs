//! A teacher's own text, set alike on a slide, in the students' view and on paper.

use perfect_play_player::ui::add_style_sheet;
use yew::prelude::*;

const STYLES: &str = ".own-words { white-space: pre-wrap; overflow-wrap: anywhere; }";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    #[prop_or_default]
    pub node: NodeRef,
}

/// It keeps its line breaks and indentation. A blank text shows nothing.
#[component]
pub fn Note(props: &Props) -> Html {
    add_style_sheet(STYLES);
    let text = props.text.trim_end().trim_start_matches(['\r', '\n']);
    html! {
        if !text.is_empty() {
            <p class="own-words" dir="auto" ref={&props.node}>{ text }</p>
        }
    }
}
