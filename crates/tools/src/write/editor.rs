//! A field for code, with line numbers.

use perfect_play_text::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const LEAST_LINES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// The line to mark, from 1.
    pub faulty_line: Option<usize>,
    pub on_input: Callback<String>,
    /// Ctrl+Enter, or Command+Enter.
    pub on_run: Callback<()>,
}

/// It grows with its text, so that the numbers need not follow a scroll. Tab still leaves it.
#[component]
pub fn Editor(props: &Props) -> Html {
    let lines = props.text.split('\n').count();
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
                for line in 1..=lines {
                    <div class={(props.faulty_line == Some(line)).then_some("faulty")}>{ line }</div>
                }
            </div>
            <textarea
                aria-label={t!("write-code")} value={&props.text} {oninput} {onkeydown}
                rows={(lines + 1).max(LEAST_LINES).to_string()} wrap="off"
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            />
        </div>
    }
}
