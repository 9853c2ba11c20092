//! The fields of one slide, alike when it is added and when it is edited.

use perfect_play_figure::deck::{Change, Id, Slide, Words};
use perfect_play_player::dom;
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Button, Kind};
use perfect_play_text::t;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::preview::Preview;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Id,
    pub slide: Slide,
    pub preview: Option<Same<Preview>>,
    pub on_change: Callback<Change>,
    /// The title's `<input>`.
    #[prop_or_default]
    pub first_field: NodeRef,
}

#[component]
pub fn SlideFields(props: &Props) -> Html {
    let Props { id, slide, .. } = props;
    let id = *id;
    // The editor may be on the projector, so an answer that was there already waits to be asked for.
    let shows_answer = use_state_eq(|| slide.answer.is_empty());
    let (answer_field, was_hidden) = (use_node_ref(), use_memo((), |()| !*shows_answer));
    use_effect_with(*shows_answer, {
        let field = answer_field.clone();
        move |_| _ = field.cast().filter(|_| *was_hidden).inspect(dom::focus)
    });
    let on_title = props.on_change.reform(move |event: InputEvent| {
        Change::Write(id, Words::Title, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let on_lines = |words| {
        props.on_change.reform(move |event: InputEvent| {
            Change::Write(id, words, event.target_unchecked_into::<HtmlTextAreaElement>().value())
        })
    };
    let reveal = shows_answer.setter();
    html! {
        <div class="slide-fields">
            <label class="field stacked">
                <span>{ t!("deck-slide-title") }</span>
                <input
                    ref={&props.first_field} type="text" dir="auto" value={slide.title.clone()} oninput={on_title}
                    placeholder={slide.title.is_empty().then(|| slide.name())}
                />
            </label>
            <label class="field stacked">
                <span>{ t!("deck-slide-note") }</span>
                <textarea rows="2" dir="auto" value={slide.note.clone()} oninput={on_lines(Words::Note)} />
            </label>
            <div class="slide-extras">
                if *shows_answer {
                    <label class="field stacked">
                        <span>{ t!("deck-slide-answer") }</span>
                        <textarea
                            ref={answer_field} rows="1" dir="auto" value={slide.answer.clone()}
                            oninput={on_lines(Words::Answer)}
                        />
                    </label>
                } else {
                    <Button label={t!("deck-slide-show-answer")} kind={Kind::Plain} onclick={move |_| reveal.set(true)} />
                }
                if let Some(preview) = props.preview.as_ref().filter(|shown| !shown.figure.is_play() && shown.last_step > 0) {
                    { steps(props, preview) }
                }
            </div>
        </div>
    }
}

fn steps(props: &Props, preview: &Preview) -> Html {
    let (id, end) = (props.id, preview.last_step);
    // The preview lags behind a change, and must not put the old step back in its field.
    let Ok(figure) = props.slide.open() else { return Html::default() };
    let range = props.slide.steps(&figure).within(end);
    let show = props.on_change.reform(move |(first, last): (usize, usize)| {
        let until = if last < end { last.max(first).to_string() } else { String::new() };
        Change::Show(id, figure.at_step(first).to_string(), until)
    });
    let field = |label: String, value: usize, least: usize, on_step: Callback<usize>| {
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if input.report_validity() {
                on_step.emit(input.value_as_number() as usize);
            }
        };
        html! {
            <label class="field stacked">
                <span>{ label }</span>
                <input type="number" required=true min={least.to_string()} max={end.to_string()} value={value.to_string()} {onchange} />
            </label>
        }
    };
    html! {
        <div class="slide-steps">
            { field(t!("deck-slide-from"), range.first, 0, show.reform(move |first| (first, range.last))) }
            { field(t!("deck-slide-to"), range.last, range.first, show.reform(move |last| (range.first, last))) }
            <span class="note">{ t!("deck-slide-steps", count = end) }</span>
        </div>
    }
}
