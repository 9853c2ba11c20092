//! Decks: their page, and adding a figure to one.

mod format;

use perfect_play_web::{Tool, ToolProps};
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[component]
pub fn AddToDeck(props: &ToolProps) -> Html {
    let props = props.clone();
    use_effect_with((), move |()| {
        props.host.run("add-to-deck", &props.figure.to_string(), &JsValue::NULL, Callback::noop());
        props.on_close.emit(());
    });
    Html::default()
}

#[component]
pub fn DeckPage(props: &ToolProps) -> Html {
    let (node, host) = (use_node_ref(), props.host.clone());
    let root = node.clone();
    use_effect_with(props.tool.clone(), move |tool| {
        if let Tool::Route(route) = tool {
            host.run("route", route, &root.get().into(), Callback::noop());
        }
    });
    html! { <div class="route" ref={node} /> }
}
