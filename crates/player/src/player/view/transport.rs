//! The bar that steps, plays and scrubs.
//!
//! Its groups of buttons are components with plain properties, so most steps skip them.

use perfect_play_figure::session::Command;
use perfect_play_text::t;
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::ui::{Button, Choices, Icon, Kind, Select, use_language};

/// In percent.
const SPEEDS: [u32; 5] = [50, 100, 200, 400, 1000];

impl View<'_> {
    pub(super) fn watch_bar(&self) -> Html {
        let is_full = self.props.look.controls == Controls::Full;
        let has_gold =
            self.session.is_covered() || self.session.offer().is_some() || self.offers_retry();
        html! {
            <>
                { self.transport() }
                // Whoever came here from a game needs the way back to it.
                if is_full || self.props.start.figure.is_play() {
                    <div class="tools">
                        if is_full { { self.speed() } }
                        <Invitations
                            quiz={is_full.then_some(self.session.options().predict)}
                            kind={if has_gold { Kind::Plain } else { Kind::Gold }}
                            send={&self.player.send}
                        />
                    </div>
                }
            </>
        }
    }

    pub(super) fn transport(&self) -> Html {
        let session = self.session;
        let (step, range) = (session.step(), session.range());
        let has_more = session.is_watching() || session.is_asking() || session.is_covered();
        html! {
            <div class="transport">
                <Steps
                    can_go_back={step > range.first && !session.is_covered()}
                    can_play={range.first < range.last || has_more}
                    can_go_on={step < range.last || has_more}
                    is_playing={session.is_autoplaying()} send={&self.player.send}
                />
                { self.timeline() }
            </div>
        }
    }

    pub(super) fn speed(&self) -> Html {
        html! { <Speed percent={self.player.speed} send={&self.player.send} /> }
    }
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    can_go_back: bool,
    can_play: bool,
    can_go_on: bool,
    is_playing: bool,
    send: Callback<Message>,
}

#[component]
fn Steps(props: &StepsProps) -> Html {
    let _language = use_language();
    let run = |command: Command| props.send.reform(move |_| Message::Run(command.clone()));
    let (label, icon, command) = if props.is_playing {
        (t!("player-pause"), Icon::PAUSE, Command::Pause)
    } else {
        (t!("player-play"), Icon::PLAY, Command::Play)
    };
    html! {
        <>
            <Button
                label={t!("player-previous")} kind={Kind::Icon} icon={Icon::PREVIOUS}
                enabled={props.can_go_back} onclick={run(Command::Previous)}
            />
            <Button
                {label} kind={Kind::Icon} {icon} class="autoplay"
                enabled={props.can_play} onclick={run(command)}
            />
            <Button
                label={t!("player-next")} kind={Kind::Icon} icon={Icon::NEXT}
                enabled={props.can_go_on} onclick={run(Command::Next)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SpeedProps {
    percent: u32,
    send: Callback<Message>,
}

#[component]
fn Speed(props: &SpeedProps) -> Html {
    let _language = use_language();
    let name = |percent: u32| match percent {
        ..100 => t!("player-half-speed"),
        _ => t!("player-times-speed", times = percent / 100),
    };
    let choices: Choices = SPEEDS.map(|percent| (percent.to_string(), name(percent))).into();
    let pick = |percent: String| Message::Speed(percent.parse().unwrap_or(100));
    html! {
        <Select
            label={t!("player-speed")} hide_label=true class="speed" {choices}
            value={props.percent.to_string()} on_pick={props.send.reform(pick)}
        />
    }
}

#[derive(PartialEq, Properties)]
struct InvitationsProps {
    /// Whether the quiz is on, if it is offered.
    quiz: Option<bool>,
    /// Of the button that leads to playing.
    kind: Kind,
    send: Callback<Message>,
}

/// The two ways from watching to taking part.
#[component]
fn Invitations(props: &InvitationsProps) -> Html {
    let _language = use_language();
    html! {
        <>
            if let Some(is_on) = props.quiz {
                <Button
                    label={t!("player-quiz")} pressed={is_on}
                    onclick={props.send.reform(move |_| Message::Run(Command::Predict(!is_on)))}
                />
            }
            <Button
                label={t!("player-your-turn")} kind={props.kind}
                onclick={props.send.reform(|_| Message::TakeTurn)}
            />
        </>
    }
}
