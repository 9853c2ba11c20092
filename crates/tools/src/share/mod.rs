//! The Share dialog.

use perfect_play_web::ToolProps;
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[component]
pub fn Share(props: &ToolProps) -> Html {
    let props = props.clone();
    use_effect_with((), move |()| {
        props.host.run("share", &props.figure.to_string(), &JsValue::NULL, Callback::noop());
        props.on_close.emit(());
    });
    Html::default()
}
