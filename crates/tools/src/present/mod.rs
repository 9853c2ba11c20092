//! Showing a figure or a deck to a class.

use perfect_play_web::ToolProps;
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[component]
pub fn Present(props: &ToolProps) -> Html {
    let props = props.clone();
    use_effect_with((), move |()| {
        props.host.run("present", &props.figure.to_string(), &JsValue::NULL, Callback::noop());
        props.on_close.emit(());
    });
    Html::default()
}
