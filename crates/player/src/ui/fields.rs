//! Controls that show their owner's value, and only ask for another.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Each choice's value, and its label.
pub type Choices = Vec<(String, String)>;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub choices: Choices,
    pub value: AttrValue,
    pub on_pick: Callback<String>,
    /// Whether the label is only heard.
    #[prop_or_default]
    pub hide_label: bool,
    #[prop_or_default]
    pub class: Classes,
}

/// A labelled list of choices. A pick that does not come back as `value` is not kept.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let (value, on_pick) = (props.value.clone(), props.on_pick.clone());
    let onchange = move |event: Event| {
        let Some(select) = event.target_dyn_into::<HtmlSelectElement>() else { return };
        let picked = select.value();
        select.set_value(&value);
        on_pick.emit(picked);
    };
    let node = use_node_ref();
    // The attribute `selected` stops counting once someone has used the list.
    use_effect({
        let (node, value) = (node.clone(), props.value.clone());
        move || {
            node.cast::<HtmlSelectElement>().inspect(|select| select.set_value(&value));
        }
    });
    html! {
        <label class={classes!("field", props.class.clone())}>
            if !props.hide_label {
                <span aria-hidden="true">{ &props.label }</span>
            }
            <select ref={node} aria-label={&props.label} {onchange}>
                for (value, label) in &props.choices {
                    <option value={value.clone()}>{ label }</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub on: bool,
    pub on_switch: Callback<bool>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Switch(props: &SwitchProps) -> Html {
    let on = props.on;
    html! {
        <button
            type="button" role="switch" class={classes!("switch", props.class.clone())}
            aria-checked={on.to_string()} onclick={props.on_switch.reform(move |_| !on)}
        >
            <span>{ &props.label }</span>
        </button>
    }
}
