//! A field for code, with line numbers.

use perfect_play_text::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// The line to mark, from 1.
    pub faulty_line: Option<usize>,
    pub on_input: Callback<String>,
    /// Ctrl+Enter, or Command+Enter.
    pub on_run: Callback<()>,
}

/// The field lies over an unseen copy of its lines. So it grows with its text, and each number stays
/// beside its line where a long one wraps. Tab still leaves it.
#[component]
pub fn Editor(props: &Props) -> Html {
    let oninput = props
        .on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let on_run = props.on_run.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            on_run.emit(());
        }
    };
    html! {
        <div class="code-editor" translate="no">
            <div class="line-numbers" aria-hidden="true">
                for (line, text) in (1..).zip(props.text.split('\n')) {
                    <div data-text={text.to_owned()}>
                        <span class={(props.faulty_line == Some(line)).then_some("faulty")}>{ line }</span>
                    </div>
                }
            </div>
            <textarea
                aria-label={t!("write-code")} value={&props.text} {oninput} {onkeydown}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            />
        </div>
    }
}
