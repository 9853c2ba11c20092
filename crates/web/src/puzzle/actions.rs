//! A puzzle's buttons: before its game, during it, and after.

use perfect_play_figure::puzzles::{Attempt, Place, Solved};
use perfect_play_figure::session::{Command, Session};
use perfect_play_figure::{Ending, Figure, Hint, Play, View};
use perfect_play_player::player::Parts;
use perfect_play_player::ui::{Button, Icon, Kind};
use perfect_play_text::t;
use yew::prelude::*;

use super::words::{ending, is_at_start};
use crate::address::Address;
use crate::route::{self, ladder_link, link, today};
use crate::tool::Tool;

/// A wish to play the puzzle from its start.
pub struct Restart {
    /// With no answer, a puzzle that asks who starts will ask again.
    pub person_starts: Option<bool>,
    pub by_keyboard: bool,
}

pub struct Actions {
    /// Its game may lag behind the session's.
    pub attempt: Attempt,
    pub solved: Solved,
    pub next_button: NodeRef,
    pub on_restart: Callback<Restart>,
    pub on_tool: Callback<Tool>,
}

impl Actions {
    pub fn html(&self, parts: &Parts) -> Html {
        let session = parts.session;
        let is_untouched = is_at_start(session) && session.story().last_step() == session.step();
        // The keys keep one state's button, and its focus, from turning into another's.
        let (key, buttons) = match ending(session) {
            Some(Ending::Won) => ("won", self.after_win()),
            Some(_) => ("lost", self.after_loss(session)),
            None if self.attempt.figure().is_none() && parts.confirm.is_none() => {
                ("choice", self.choice())
            }
            None if is_untouched && self.attempt.puzzle().place() == Place::FrontDoor => {
                ("door", self.way_to_explanation(session))
            }
            None => ("game", during_game(parts)),
        };
        html! { <><div {key} class={format!("when-{key}")}>{ buttons }</div></> }
    }

    fn choice(&self) -> Html {
        html! {
            <>
                <Button label={t!("page-i-start")} class="white" onclick={self.restarts(Some(true))} />
                <Button label={t!("page-you-start")} class="white" onclick={self.restarts(Some(false))} />
            </>
        }
    }

    fn way_to_explanation(&self, session: &Session) -> Html {
        let figure = session.figure();
        let view = figure.views().into_iter().find(|view| view.name != View::PLAY.name);
        html! {
            if let Some(view) = view {
                <a class={Kind::Quiet.class()} href={self.explained_by(&figure.in_view(view), session)}>
                    { t!("page-just-show-me") }{ Icon::RIGHT.html() }
                </a>
            }
        }
    }

    fn after_loss(&self, session: &Session) -> Html {
        html! {
            <>
                <Button
                    label={t!("player-try-again")} kind={Kind::Gold}
                    node={self.next_button.clone()} onclick={self.restarts(None)}
                />
                if let Some(why) = session.play().and_then(Play::why) {
                    <Button
                        label={t!("player-show-why")} class="white"
                        onclick={follows(self.explained_by(&why, session))}
                    />
                }
            </>
        }
    }

    fn after_win(&self) -> Html {
        let puzzle = self.attempt.puzzle();
        let (label, href) = match self.solved.next_after(puzzle, today()) {
            Some(next) => (t!("page-next-puzzle"), link(&next.path())),
            None => (t!("page-all-puzzles"), ladder_link(puzzle.showcase())),
        };
        html! {
            <>
                <Button {label} kind={Kind::Gold} node={self.next_button.clone()} onclick={follows(href)} />
                <Button
                    label={t!("page-challenge")} class="white share-opener"
                    onclick={self.on_tool.reform(|_| Tool::Challenge)}
                />
            </>
        }
    }

    fn explained_by(&self, figure: &Figure, session: &Session) -> String {
        link(&route::fragment(figure, Some(&self.attempt.at(session.figure()))))
    }

    fn restarts(&self, person_starts: Option<bool>) -> Callback<MouseEvent> {
        // A key makes a click that counts no presses.
        self.on_restart.reform(move |click: MouseEvent| Restart {
            person_starts,
            by_keyboard: click.detail() == 0,
        })
    }
}

fn during_game(parts: &Parts) -> Html {
    let session = parts.session;
    let is_persons_turn = session.play().is_some_and(|play| play.is_persons_turn(session.step()));
    let hint = match session.play().map(|play| play.hint) {
        Some(Hint::Idea) => t!("player-show-move"),
        Some(Hint::Move) => t!("player-hide-hint"),
        _ => t!("player-hint"),
    };
    html! {
        <>
            <Button
                label={t!("player-undo")} kind={Kind::Quiet} enabled={session.turn_towards(-1).is_some()}
                onclick={parts.run.reform(|_| Command::Undo)}
            />
            <div class="hero-confirm">{ parts.confirm.clone() }</div>
            <Button
                label={hint} kind={Kind::Quiet} enabled={is_persons_turn}
                onclick={parts.run.reform(|_| Command::Hint)}
            />
        </>
    }
}

/// Makes a button do what a link does.
fn follows(href: String) -> Callback<MouseEvent> {
    Callback::from(move |_| Address::follow(&href))
}
