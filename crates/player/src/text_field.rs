//! A labelled text field that Enter applies. What was typed stays until the value is replaced.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::controls::{Button, block, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub hint: &'static str,
    pub value: AttrValue,
    /// A change of this puts `value` back in place of what was typed.
    pub revision: usize,
    pub invalid: bool,
    /// The name of a button that does what Enter does, if there is one.
    pub button: Option<&'static str>,
    pub on_enter: Callback<String>,
}

/// No `<form>`: a sandboxed frame would not submit it.
pub struct TextField {
    input: NodeRef,
    stale: bool,
}

pub fn text_field(props: Props) -> Html {
    html! { <TextField ..props /> }
}

impl Component for TextField {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { input: NodeRef::default(), stale: true }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if let Some(input) = self.input.cast::<HtmlInputElement>() {
            context.props().on_enter.emit(input.value());
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        self.stale |= new.revision != old.revision || new.value != old.value;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let onkeydown = context.link().batch_callback(|event: KeyboardEvent| {
            (event.key() == "Enter" && !event.is_composing()).then_some(())
        });
        let input = html! {
            <input
                ref={&self.input} type="text" placeholder={props.hint} {onkeydown}
                aria-invalid={props.invalid.then_some("true")}
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
            />
        };
        let field =
            block("label", "field", vec![block("span", "", vec![text(props.label)]), input]);
        let button =
            props.button.map(|name| Button::new(name, context.link().callback(|_| ())).html());
        block("div", "entry", vec![field, button.unwrap_or_default()])
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.stale)
            && let Some(input) = self.input.cast::<HtmlInputElement>()
        {
            input.set_value(&context.props().value);
        }
    }
}
