//! The bar of a view that is worked by hand: a field for the rule, with buttons that write in it.

use perfect_play_figure::session::Command;
use perfect_play_figure::{Guessing, Help};
use perfect_play_text::t;
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::ui::{Button, Icon, Kind, Menu, TextField, use_language};

const KEYPAD: Icon = Icon::drawn("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8");

impl View<'_> {
    pub(super) fn by_hand_bar(&self) -> Option<Html> {
        let (guessing, figure) = (self.session.story().guessing()?, &self.figure);
        let on_test =
            self.context.link().callback(|rule| Message::Run(Command::Set("guess", rule)));
        Some(html! {
            <>
                if self.props.look.controls == Controls::Full {
                    <div class="tools">
                        if figure.help() != Help::None {
                            <Button
                                label={t!("map-watch")} kind={Kind::Quiet}
                                onclick={self.run(Command::Set("proof", "on".to_owned()))}
                            />
                        }
                        <Button
                            label={t!("map-start-again")} kind={Kind::Quiet}
                            enabled={figure.has_notes()} onclick={self.send(Message::TryAgain)}
                        />
                    </div>
                }
                <Guess {guessing} is_refused={self.session.refusal().is_some()} {on_test} />
            </>
        })
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    guessing: Guessing,
    is_refused: bool,
    on_test: Callback<String>,
}

#[component]
fn Guess(Props { guessing, is_refused, on_test }: &Props) -> Html {
    let _language = use_language();
    let draft = use_state_eq(|| guessing.guess.clone());
    use_effect_with(guessing.guess.clone(), {
        let draft = draft.setter();
        move |guess| draft.set(guess.clone())
    });
    let write = Callback::from({
        let draft = draft.setter();
        move |text| draft.set(text)
    });
    let writes = |text: String| write.reform(move |_| text.clone());
    let (rule, shorter) = ((*draft).clone(), guessing.without_last_word(&draft));
    let key = |word: &str| {
        html! { <Button label={word.to_owned()} onclick={writes(Guessing::with_word(&rule, word))} /> }
    };
    html! {
        <div class="guess">
            <TextField
                label={t!("guess-field")} hint={guessing.example.clone()} value={rule.clone()}
                invalid={*is_refused} action={t!("guess-test")} action_kind={Kind::Gold}
                on_input={&write} on_commit={on_test}
            />
            <Menu label={t!("guess-buttons")} kind={Kind::Icon} icon={KEYPAD} panel_class="keypad">
                <p class="rule" aria-live="polite"><b>{ t!("guess-field") }</b>{ " " }{ &rule }</p>
                <div class="keys">{ for guessing.words.iter().map(|word| key(word)) }</div>
                <div class="keys digits">{ for Guessing::DIGITS.map(key) }</div>
                <div class="keys ending">
                    <Button label={t!("guess-delete")} enabled={!rule.is_empty()} onclick={writes(shorter)} />
                    <Button
                        label={t!("guess-test")} kind={Kind::Gold} class="item"
                        onclick={on_test.reform(move |_| (*draft).clone())}
                    />
                </div>
            </Menu>
        </div>
    }
}
