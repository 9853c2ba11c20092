//! The step's sentence, and whatever the step needs from the person before it can go on.

use perfect_play_figure::session::Command;
use perfect_play_figure::{Ending, Help, Hint, Play, Progress, Sentence, ViewState, typed};
use perfect_play_text::t;
use yew::prelude::*;

use super::{Controls, Message, Setting, View};
use crate::ui::{Alert, Button, Kind, SentenceText, TextField};

impl View<'_> {
    pub(super) fn caption(&self, prompts: Option<Html>) -> Html {
        let session = self.session;
        // Autoplay would flood a screen reader, which hears the step that it stops on.
        let live = if session.is_autoplaying() && !session.is_asking() { "off" } else { "polite" };
        // A question cannot be answered unseen, so it shows even where the author wants no caption.
        let is_unseen = self.props.styling.captionless && !session.is_asking();
        let sentence = session.sentence();
        let slot = self.slot_for(&sentence);
        let how_to_answer = session.how_to_answer().filter(|_| !self.is_in_class());
        html! {
            <div class={classes!("caption", is_unseen.then_some("silent"))}>
                <div class={classes!("words", is_unseen.then_some("unseen"))}>
                    <p class="sentence" part="sentence" role="status" aria-live={live} tabindex="-1">
                        if let Some(name) = slot {
                            <slot {name}><SentenceText {sentence} /></slot>
                        } else {
                            <SentenceText {sentence} />
                        }
                        if let Some(score) = self.score_heard() { { score } }
                    </p>
                    if let Some(sentence) = how_to_answer {
                        <p class="note"><SentenceText {sentence} /></p>
                    }
                </div>
                if let Some(prompts) = prompts {
                    <div class="prompts">{ prompts }</div>
                }
                if let Some(refusal) = session.refusal() {
                    <Alert message={refusal.message().to_owned()} />
                }
            </div>
        }
    }

    /// An author replaces a step's own sentence, and never a question, a hint or a reply.
    fn slot_for(&self, sentence: &Sentence) -> Option<String> {
        let (session, step) = (self.session, self.session.step());
        let is_steps_own = self.props.takes_slots
            && self.figure.view().name == self.props.start.figure.view().name
            && !session.is_covered()
            && !session.is_holding_back()
            && session.play().is_none_or(|play| play.hint == Hint::None)
            && *sentence == session.story().sentence(step, &ViewState::default());
        is_steps_own.then(|| format!("step-{step}"))
    }

    /// There the room answers aloud, so there is no field to type in.
    pub(super) fn is_in_class(&self) -> bool {
        self.props.look.setting == Setting::Presentation
    }

    pub(super) fn prompts(&self) -> Option<Html> {
        let session = self.session;
        let gold = |label: String, command| {
            html! { <Button {label} kind={Kind::Gold} onclick={self.run(command)} /> }
        };
        if session.is_covered() {
            Some(gold(t!("player-show-answer"), Command::Next))
        } else if session.is_asking() {
            Some(self.answer())
        } else if session.is_holding_back() {
            Some(html! {
                <>
                    { gold(t!("player-take-back"), Command::Undo) }
                    <Button label={t!("player-go-on")} onclick={self.run(Command::GoOn)} />
                </>
            })
        } else if let Some(score) = self.score() {
            Some(score)
        } else if let Some(offer) = session.offer() {
            Some(gold(offer.label, Command::Open(offer.figure)))
        } else if let Some(play) = session.play().filter(|play| play.is_over(session.step())) {
            Some(self.after_game(play))
        } else {
            self.confirm().filter(|_| self.props.look.controls == Controls::None)
        }
    }

    fn answer(&self) -> Html {
        html! {
            <>
                if !self.is_in_class() {
                    <TextField
                        key={self.session.step()}
                        label={t!("player-answer")} hint={t!("player-answer")} hide_label=true
                        action={t!("player-check")} revision={self.player.entries}
                        on_commit={self.on_entry()}
                    />
                }
                <Button label={t!("player-reveal")} kind={Kind::Quiet} onclick={self.run(Command::Next)} />
            </>
        }
    }

    pub(super) fn on_entry(&self) -> Callback<String> {
        let language = self.props.language();
        self.context.link().callback(move |text: String| {
            let _language = language.enter();
            Message::Run(Command::Choose(typed::delocalised(&text)))
        })
    }

    fn after_game(&self, play: &Play) -> Html {
        let is_beaten = play.ending().is_some_and(|ending| ending != Ending::Won);
        let label = if is_beaten { t!("player-try-again") } else { t!("player-play-again") };
        // With no controls, an explanation could be neither stepped through nor left.
        let explains =
            self.figure.help() != Help::None && self.props.look.controls != Controls::None;
        html! {
            <>
                <Button {label} kind={Kind::Gold} onclick={self.send(Message::TryAgain)} />
                if explains {
                    <Button label={t!("player-show-why")} onclick={self.send(Message::ShowWhy)} />
                }
            </>
        }
    }

    pub(super) fn thinking(&self) -> Option<Html> {
        let Progress::Working(done) = self.session.progress() else { return None };
        Some(html! {
            <div class="thinking">
                <progress aria-label={t!("player-searching")} max="100" value={((done * 100.0) as u32).to_string()} />
                <Button label={t!("player-stop")} kind={Kind::Quiet} onclick={self.run(Command::StopThinking)} />
            </div>
        })
    }
}
