//! The player's markup. Its look is in `www/styles/player*.css`.

mod by_hand;
mod caption;
mod code_bar;
mod play_bar;
mod score;
mod timeline;
mod transport;

use perfect_play_figure::scene::svg;
use perfect_play_figure::session::{Command, Session};
use perfect_play_figure::{Figure, Help};
use perfect_play_text::{Language, label, t};
use yew::prelude::*;

use super::{Controls, Layout, Message, Parts, Player, Props, Setting};
use crate::stage::Stage;
use crate::ui::{Button, Kind};
pub use code_bar::write_link;

const CONFETTI: usize = 28;

impl Player {
    pub(super) fn markup(&self, context: &Context<Self>) -> Html {
        let (props, figure) = (context.props(), self.session.figure());
        let view = View { player: self, session: &self.session, figure, props, context };
        let content = props.layout.as_ref().map_or_else(|| view.card(), |own| view.arranged(own));
        html! {
            <ContextProvider<Language> context={props.language()}>{ content }</ContextProvider<Language>>
        }
    }
}

/// What the parts of the player's markup are made from.
struct View<'a> {
    player: &'a Player,
    session: &'a Session,
    /// The figure on show.
    figure: Figure,
    props: &'a Props,
    context: &'a Context<Player>,
}

impl View<'_> {
    fn card(&self) -> Html {
        let (Props { look, styling, .. }, figure) = (self.props, &self.figure);
        let prompts = self.prompts();
        let class = classes!(
            "player",
            self.state_classes(),
            ["full", "minimal", "bare"][look.controls as usize],
            ["on-page", "embedded", "presenting"][look.setting as usize],
            styling.frameless.then_some("frameless"),
            styling.captionless.then_some("captionless"),
            self.session.is_covered().then_some("covered"),
            self.has_real_code().then_some("with-code"),
            prompts.is_some().then_some("prompting"),
            figure.is_by_hand().then_some("by-hand"),
            (figure.help() == Help::None).then_some("unaided"),
        );
        let (game, view) = (label(figure.game().title), label(figure.view().label));
        html! {
            <div
                {class} ref={&self.player.nodes.root} role="group" tabindex="0"
                aria-label={t!("player-name", game, view)} lang={self.props.language().tag()}
            >
                { self.board() }
                { self.caption(prompts) }
                // A presenter has a clicker for steps, but must type the room's guesses.
                if look.controls != Controls::None || (figure.is_by_hand() && self.is_in_class()) {
                    <div class="bar" part="controls">
                        if figure.is_play() {
                            { self.play_bar() }
                        } else if figure.is_by_hand() {
                            { self.by_hand_bar() }
                        } else {
                            { self.watch_bar() }
                        }
                    </div>
                }
                <div class="gauge" ref={&self.player.nodes.gauge} />
            </div>
        }
    }

    fn arranged(&self, layout: &Layout) -> Html {
        let parts = Parts {
            session: self.session,
            board: self.board(),
            confirm: self.confirm(),
            run: self.context.link().callback(Message::Run),
            restart: self.send(Message::TryAgain),
        };
        html! {
            <div class={classes!("arranged", self.state_classes())} ref={&self.player.nodes.root}>
                { (layout.0)(parts) }
            </div>
        }
    }

    fn state_classes(&self) -> Classes {
        let theme = if self.player.theme.dark { "dark" } else { "light" };
        classes!(theme, if self.figure.is_play() { "playing" } else { "watching" })
    }

    fn board(&self) -> Html {
        let (player, link) = (self.player, self.context.link());
        html! {
            <div class="frame" part="board" ref={&player.nodes.frame}>
                if let Some(scene) = &player.scene {
                    <Stage
                        scene={scene.clone()} theme={player.theme} motion_ms={player.motion_ms}
                        label={t!("player-board")}
                        owns_wheel={self.props.look.setting != Setting::Embed}
                        takes_moves={self.figure.is_play() || self.session.is_asking()}
                        on_command={link.callback(Message::Run)} on_tap={link.callback(Message::Tapped)}
                    />
                }
                <div class="unseen">{ player.reading.html() }</div>
                // As a bare `Option` it would shift its siblings, which Yew would then build anew.
                if let Some(thinking) = self.thinking() { { thinking } }
                if let Some(code_bar) = self.code_bar() { { code_bar } }
                if player.celebrates {
                    <div class="confetti" aria-hidden="true">
                        { for (0..CONFETTI).map(confetto) }
                    </div>
                }
            </div>
        }
    }

    /// The button for the move that a finger has picked.
    fn confirm(&self) -> Option<Html> {
        let picked = self.player.picked.as_ref()?;
        let onclick = self.run(Command::Choose(picked.id.clone()));
        Some(
            html! { <Button label={picked.label.clone()} kind={Kind::Gold} class="confirm" {onclick} /> },
        )
    }

    fn run<T>(&self, command: Command) -> Callback<T> {
        self.send(Message::Run(command))
    }

    fn send<T>(&self, message: Message) -> Callback<T> {
        self.context.link().callback(move |_| message.clone())
    }
}

/// The pieces fan out from left to right, and are thrown to heights that look random.
fn confetto(index: usize) -> Html {
    let across = index as f32 / (CONFETTI - 1) as f32 * 2.0 - 1.0;
    let lift = (index * 11 % CONFETTI) as f32 / CONFETTI as f32;
    html! { <i ~style={format!("--across:{};--lift:{}", svg::number(across), svg::number(lift))} /> }
}
