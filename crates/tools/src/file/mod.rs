//! Opening a contest file, a spreadsheet or pasted lines.

use perfect_play_web::{Tool, ToolProps};
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[component]
pub fn FilePicker(props: &ToolProps) -> Html {
    let props = props.clone();
    use_effect_with((), move |()| {
        props.host.run(
            "coin-file",
            &props.figure.to_string(),
            &dropped(&props.tool),
            Callback::noop(),
        );
        props.on_close.emit(());
    });
    Html::default()
}

fn dropped(tool: &Tool) -> JsValue {
    let Tool::File(request) = tool else { return JsValue::NULL };
    let text = |text: &String| {
        web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
    };
    let blob =
        request.file.clone().map(Into::into).or_else(|| request.text.as_ref().and_then(text));
    let holder = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&holder, &"detail".into(), &blob.into());
    holder.into()
}
