//! The bar that steps, plays and scrubs.

use perfect_play_figure::session::Command;
use perfect_play_text::t;
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::ui::{Button, Choices, Icon, Kind, Select};

/// In percent.
const SPEEDS: [u32; 5] = [50, 100, 200, 400, 1000];

impl View<'_> {
    pub(super) fn watch_bar(&self) -> Html {
        let is_full = self.props.look.controls == Controls::Full;
        let quiz = self.session.options().predict;
        let has_gold = self.session.is_covered() || self.session.offer().is_some();
        html! {
            <>
                { self.transport() }
                // Whoever came here from a game needs the way back to it.
                if is_full || self.props.start.figure.is_play() {
                    <div class="tools">
                        if is_full {
                            { self.speed() }
                            <Button
                                label={t!("player-quiz")} class="quiz" pressed={quiz}
                                onclick={self.run(Command::Predict(!quiz))}
                            />
                        }
                        <Button
                            label={t!("player-your-turn")} onclick={self.send(Message::TakeTurn)}
                            kind={if has_gold { Kind::Plain } else { Kind::Gold }}
                        />
                    </div>
                }
            </>
        }
    }

    pub(super) fn transport(&self) -> Html {
        let session = self.session;
        let (step, range) = (session.step(), session.range());
        let (label, icon, command) = if session.is_autoplaying() {
            (t!("player-pause"), Icon::PAUSE, Command::Pause)
        } else {
            (t!("player-play"), Icon::PLAY, Command::Play)
        };
        let has_more = session.is_watching() || session.is_asking() || session.is_covered();
        html! {
            <div class="transport">
                <Button
                    label={t!("player-previous")} kind={Kind::Icon} icon={Icon::PREVIOUS}
                    enabled={step > range.first && !session.is_covered()} onclick={self.run(Command::Previous)}
                />
                <Button
                    {label} kind={Kind::Icon} {icon} class="autoplay"
                    enabled={range.first < range.last || has_more} onclick={self.run(command)}
                />
                <Button
                    label={t!("player-next")} kind={Kind::Icon} icon={Icon::NEXT}
                    enabled={step < range.last || has_more} onclick={self.run(Command::Next)}
                />
                { self.timeline() }
            </div>
        }
    }

    pub(super) fn speed(&self) -> Html {
        let name = |percent: u32| match percent {
            ..100 => t!("player-half-speed"),
            _ => t!("player-times-speed", times = percent / 100),
        };
        let choices: Choices = SPEEDS.map(|percent| (percent.to_string(), name(percent))).into();
        let pick = |percent: String| percent.parse().ok().map(Message::Speed);
        html! {
            <Select
                label={t!("player-speed")} hide_label=true class="speed" {choices}
                value={self.player.speed.to_string()} on_pick={self.context.link().batch_callback(pick)}
            />
        }
    }
}
