//! The controls of a game: Undo and Hint, and a menu with the rest.

use perfect_play_figure::session::Command;
use perfect_play_figure::{Help, Hint, Opponent, Play, Player, Story};
use perfect_play_text::{Names, label, name_of, t};
use yew::prelude::*;

use super::{Controls, Message, Setting, View};
use crate::ui::{Alert, Button, Choices, Icon, Kind, Menu, MenuItem, Select, TextField};

/// The menu leads back to this many mistakes.
const MOST_MISTAKES: usize = 4;

impl View<'_> {
    pub(super) fn play_bar(&self) -> Option<Html> {
        let (session, play) = (self.session, self.session.play()?);
        let hint = match play.hint {
            Hint::None => t!("player-hint"),
            Hint::Idea => t!("player-show-move"),
            Hint::Move => t!("player-hide-hint"),
        };
        let can_hint = play.is_persons_turn(session.step()) || session.is_holding_back();
        Some(html! {
            <>
                if let Some(confirm) = self.confirm() {
                    <div class="transport">{ confirm }</div>
                } else if self.is_reviewing(play) {
                    { self.transport() }
                } else {
                    <div class="transport" />
                }
                <div class="tools">
                    if self.has_person() {
                        <Button
                            label={t!("player-undo")} onclick={self.run(Command::Undo)}
                            enabled={session.turn_towards(-1).is_some()}
                        />
                        if self.helps() {
                            <Button label={hint} class="hint" enabled={can_hint} onclick={self.run(Command::Hint)} />
                        }
                    } else {
                        { self.speed() }
                    }
                    <Menu
                        label={t!("player-more")} kind={Kind::Icon} icon={Icon::MORE} class="more"
                        revision={self.player.entries}
                    >
                        if self.helps() { { self.aids(play) } }
                        { self.history() }
                        if self.props.look.controls == Controls::Full { { self.settings() } }
                    </Menu>
                </div>
            </>
        })
    }

    fn helps(&self) -> bool {
        self.figure.help() != Help::None
    }

    fn has_person(&self) -> bool {
        self.figure.side().is_some() || self.figure.opponent() == Opponent::Human
    }

    /// Whether the moves are there to be stepped through, and not made.
    fn is_reviewing(&self, play: &Play) -> bool {
        let start = &self.props.start;
        let is_replay = self.props.look.setting != Setting::Page
            && start.figure.is_play()
            && (start.figure.step() < start.figure.moves().len()
                || start.options.steps != Default::default());
        is_replay
            || !self.has_person()
            || play.is_over(play.last_step())
            || self.session.is_autoplaying()
    }

    fn item(&self, label: String, enabled: bool, command: Command) -> Html {
        html! { <MenuItem {label} {enabled} onclick={self.run(command)} /> }
    }

    fn aids(&self, play: &Play) -> Html {
        let proof = if play.proof { t!("player-hide-proof") } else { t!("player-show-proof") };
        let all = if play.all_moves { t!("player-hide-all") } else { t!("player-show-all") };
        let mistakes = play.review().map(|review| review.mistakes).unwrap_or_default();
        html! {
            <>
                { self.item(proof, true, Command::Proof(!play.proof)) }
                { self.item(all, true, Command::AllMoves(!play.all_moves)) }
                if self.session.can_switch_view() && self.props.look.controls == Controls::Full {
                    { self.item(t!("player-explain"), true, Command::SwitchView) }
                }
                for step in mistakes.iter().take(MOST_MISTAKES).map(|mistake| mistake.step) {
                    { self.item(t!("player-see-mistake", step), step != self.session.step(), Command::Seek(step)) }
                }
            </>
        }
    }

    fn history(&self) -> Html {
        html! {
            <>
                { self.item(t!("player-redo"), self.session.turn_towards(1).is_some(), Command::Redo) }
                <MenuItem label={t!("player-new-game")} onclick={self.send(Message::TryAgain)} />
            </>
        }
    }

    fn settings(&self) -> Html {
        let set =
            |key| self.context.link().callback(move |value| Message::Run(Command::Set(key, value)));
        let opponents: Choices = (self.figure.opponent_choices().into_iter())
            .map(|(name, title)| (name.to_owned(), label(title)))
            .collect();
        let refusal = self.session.refusal();
        html! {
            <>
                <hr />
                <Select
                    label={t!("player-side")} choices={self.sides()}
                    value={self.figure.value("side")} on_pick={set("side")}
                />
                <Select
                    label={t!("player-opponent")} choices={opponents}
                    value={self.figure.value("opponent")} on_pick={set("opponent")}
                />
                if self.has_person() {
                    <TextField
                        label={t!("player-your-move")} hint={t!("player-type-move")} hide_label=true
                        action={t!("player-move")} invalid={refusal.is_some()} on_commit={self.on_entry()}
                    />
                }
                if let Some(refusal) = refusal {
                    <Alert message={refusal.message().to_owned()} />
                }
            </>
        }
    }

    fn sides(&self) -> Choices {
        // "You" would not say which side that is.
        let _names = Names::default().enter();
        let players = Player::all(self.figure.start().players());
        let mut sides: Choices =
            players.map(|player| (player.number().to_string(), name_of(player))).collect();
        // Perfect computers would show the method.
        if self.helps() || self.figure.side().is_none() {
            sides.push(("none".to_owned(), t!("player-watch")));
        }
        sides
    }
}
