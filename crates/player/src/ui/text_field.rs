//! A labelled text field. What was typed stays until its owner replaces the value.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::{Button, Kind};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub value: AttrValue,
    /// Gets the text on Enter, and when the field is left with a change.
    #[prop_or_default]
    pub on_commit: Callback<String>,
    /// Gets the text at every key.
    #[prop_or_default]
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub onpaste: Option<Callback<Event>>,
    /// The placeholder.
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// A change of this puts `value` back in place of what was typed.
    #[prop_or_default]
    pub revision: usize,
    #[prop_or_default]
    pub invalid: bool,
    /// Whether the label is only heard.
    #[prop_or_default]
    pub hide_label: bool,
    /// The label of a button that does what Enter does. With one, leaving commits nothing.
    #[prop_or_default]
    pub action: Option<AttrValue>,
    #[prop_or_default]
    pub action_kind: Kind,
    #[prop_or_default]
    pub class: Classes,
    /// The `<input>`.
    #[prop_or_default]
    pub node: NodeRef,
}

/// It has no `<form>`, which a sandboxed frame would not submit.
#[component]
pub fn TextField(props: &Props) -> Html {
    let input = props.node.clone();
    let is_edited = use_mut_ref(|| false);
    use_effect_with((props.value.clone(), props.revision), {
        let (input, is_edited) = (input.clone(), is_edited.clone());
        move |(value, _)| {
            // Writing the same text again would move the caret.
            let field = input.cast::<HtmlInputElement>().filter(|field| field.value() != **value);
            field.inspect(|field| field.set_value(value));
            is_edited.replace(false);
        }
    });
    let typed = {
        let input = input.clone();
        move || input.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
    };
    let commit = props.on_commit.reform({
        let (typed, is_edited) = (typed.clone(), is_edited.clone());
        move |()| {
            is_edited.replace(false);
            typed()
        }
    });
    let oninput = props.on_input.reform({
        let is_edited = is_edited.clone();
        move |_| {
            is_edited.replace(true);
            typed()
        }
    });
    let onkeydown = commit.filter_reform(|event: KeyboardEvent| {
        // The focus may move to a button at once, which the same key would then press.
        (event.key() == "Enter" && !event.is_composing()).then(|| event.prevent_default())
    });
    let onblur = commit.filter_reform(move |_| is_edited.borrow().then_some(()));
    let onkeydown = move |event| _ = onkeydown.emit(event);
    let onblur =
        props.action.is_none().then(|| Callback::from(move |event| _ = onblur.emit(event)));
    html! {
        <div class={classes!("entry", props.class.clone())}>
            <label class="field">
                <span class={props.hide_label.then_some("unseen")}>{ &props.label }</span>
                <input
                    ref={input} type="text" placeholder={props.hint.clone()}
                    {oninput} {onkeydown} {onblur} onpaste={props.onpaste.clone()}
                    aria-invalid={props.invalid.then_some("true")}
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
                />
            </label>
            if let Some(label) = &props.action {
                <Button {label} kind={props.action_kind} onclick={commit.reform(|_| ())} />
            }
        </div>
    }
}
