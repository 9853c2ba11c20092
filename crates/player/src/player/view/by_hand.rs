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
                <Guess
                    {guessing} has_notes={figure.has_notes()}
                    is_refused={self.session.refusal().is_some()} {on_test}
                />
            </>
        })
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    guessing: Guessing,
    has_notes: bool,
    is_refused: bool,
    on_test: Callback<String>,
}

#[component]
fn Guess(Props { guessing, has_notes, is_refused, on_test }: &Props) -> Html {
    let _language = use_language();
    let draft = use_state_eq(|| guessing.guess.clone());
    let is_edited = use_state_eq(|| false);
    // A rule that was refused stays in the field, to be mended.
    let show = (!is_refused).then(|| draft.setter());
    use_effect_with(guessing.guess.clone(), {
        let show = show.clone();
        move |guess| show.iter().for_each(|draft| draft.set(guess.clone()))
    });
    use_effect_with(*has_notes, move |&has_notes| {
        show.iter().filter(|_| !has_notes).for_each(|draft| draft.set(String::new()));
    });
    let write = Callback::from({
        let (draft, is_edited) = (draft.setter(), is_edited.setter());
        move |text| {
            draft.set(text);
            is_edited.set(true);
        }
    });
    let is_tested = !*is_edited && *draft == guessing.guess;
    let on_test = on_test.reform(move |rule: String| {
        is_edited.set(false);
        rule
    });
    let writes = |text: String| write.reform(move |_| text.clone());
    let (rule, shorter) = ((*draft).clone(), guessing.without_last_word(&draft));
    let key = |word: &str| {
        let starts_anew = is_tested && guessing.openers.iter().any(|opener| opener == word);
        let longer = Guessing::with_word(if starts_anew { "" } else { &rule }, word);
        html! { <Button label={word.to_owned()} onclick={writes(longer)} /> }
    };
    html! {
        <div class="guess">
            <TextField
                label={t!("guess-field")} hint={guessing.example.clone()} value={rule.clone()}
                invalid={*is_refused} action={t!("guess-test")} action_kind={Kind::Gold}
                on_input={&write} on_commit={&on_test}
            />
            <Menu label={t!("guess-buttons")} kind={Kind::Icon} icon={KEYPAD} panel_class="keypad">
                <p class="rule" aria-live="polite"><b>{ t!("guess-field") }</b>{ " " }{ &rule }</p>
                <div class="keys">{ for guessing.words.iter().map(|word| key(word)) }</div>
                <div class="keys digits">{ for Guessing::DIGITS.map(key) }</div>
                <div class="keys ending">
                    <Button label={t!("guess-clear")} enabled={!rule.is_empty()} onclick={writes(String::new())} />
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
