//! What a class sees: a heading, the figure, and a quiet line of controls.

use perfect_play_figure::{Figure, Help};
use perfect_play_player::dom;
use perfect_play_player::player::{Controls, Look, Player, Setting};
use perfect_play_player::ui::{Alert, Dialog, add_style_sheet};
use perfect_play_text::t;
use yew::prelude::*;

use super::{Message, Show};
use crate::present::full_screen;
use crate::present::keys::{self, Action};
use crate::present::note::Note;

impl Show {
    pub(super) fn screen(&self, context: &Context<Self>) -> Html {
        add_style_sheet(include_str!("../../../../../www/styles/present.css"));
        let link = context.link();
        let theme = if self.is_dark { "dark" } else { "light" };
        html! {
            <dialog
                ref={&self.nodes.dialog} class={classes!("show", theme)} aria-label={t!("present-name")}
                onclose={link.callback(|_| Message::Act(Action::Leave))}
            >
                <div ref={&self.nodes.room} class={classes!("show-room", self.card.is_up.then_some("on-card"))} tabindex="-1">
                    { self.words() }
                    <div class="show-figure" inert={self.is_blank || self.card.is_up}>
                        { self.figure(context) }
                    </div>
                    <div class="show-controls" inert={self.is_blank}>{ self.controls(context) }</div>
                    if self.is_blank {
                        <button
                            type="button" class="show-curtain" aria-label={t!("present-blank")}
                            onclick={link.callback(|_| Message::Act(Action::Blank))}
                        />
                    }
                    if self.shows_help {
                        <Dialog title={t!("present-keys")} class="show-keys" on_close={link.callback(|()| Message::CloseHelp)}>
                            { keys::list() }
                        </Dialog>
                    }
                </div>
            </dialog>
        }
    }

    fn words(&self) -> Html {
        let Some(slide) = self.tour.slide() else { return Html::default() };
        let title = slide.title.trim();
        html! {
            <div
                class="show-words" aria-live="polite" hidden={!self.has_words()}
                tabindex={self.card.is_up.then_some("0")}
            >
                if !title.is_empty() {
                    <h2 ref={&self.nodes.title} dir="auto">{ title }</h2>
                }
                <Note text={slide.note.clone()} node={self.nodes.note.clone()} />
            </div>
        }
    }

    fn figure(&self, context: &Context<Self>) -> Html {
        let look =
            Look { dark: self.is_dark, controls: Controls::None, setting: Setting::Presentation };
        let place = self.tour.place();
        match &self.start {
            Some(Ok(start)) => html! {
                <Player
                    start={start.clone()} {look} host={context.props().host.clone()}
                    visible={!self.is_blank && !self.card.is_up} remote={self.remote.clone()}
                    on_report={context.link().callback(move |report| Message::Report(place, Box::new(report)))}
                />
            },
            Some(Err(refusal)) => html! { <Alert message={refusal.to_string()} /> },
            None => html! { <Alert message={t!("deck-no-figures")} /> },
        }
    }

    fn controls(&self, context: &Context<Self>) -> Html {
        let control = |label: String, action: Action, switch: Option<bool>| {
            let room = self.nodes.room.clone();
            let onclick = context.link().callback(move |event: MouseEvent| {
                // After a click with the mouse, Space goes on stepping.
                room.cast().filter(|_| event.detail() > 0).inspect(dom::focus);
                Message::Act(action)
            });
            html! {
                <button
                    type="button" {onclick} class={(action == Action::Help).then_some("for-keyboards")}
                    role={switch.map(|_| "switch")} aria-checked={switch.map(|on| on.to_string())}
                >
                    { label }
                </button>
            }
        };
        let is_game = self.on_show.as_ref().is_some_and(Figure::is_play);
        let allows_help = self.on_show.as_ref().is_none_or(|figure| figure.help() != Help::None);
        html! {
            <>
                <span class="show-place" aria-live="polite">{ self.place() }</span>
                { control(t!("present-leave"), Action::Leave, None) }
                if full_screen::is_on_offer() {
                    { control(t!("present-full-screen"), Action::FullScreen, None) }
                }
                if is_game && allows_help {
                    { control(t!("present-proof"), Action::Proof, Some(self.shows_proof)) }
                } else if allows_help && !self.on_show.as_ref().is_some_and(Figure::is_by_hand) {
                    { control(t!("present-quiz"), Action::Quiz, Some(self.quizzes)) }
                }
                { control(t!("present-dark"), Action::Theme, Some(self.is_dark)) }
                { control(t!("present-keys"), Action::Help, None) }
                { control(t!("present-back"), Action::Previous, None) }
                { control(t!("present-next"), Action::Next, None) }
            </>
        }
    }

    fn place(&self) -> String {
        let (number, count) = (self.tour.place() + 1, self.tour.deck().slides.len());
        match (count > 1, self.is_at_end) {
            (true, true) => t!("present-place-at-end", number, count),
            (true, false) => t!("deck-place", number, count),
            (false, true) => t!("present-end"),
            (false, false) => String::new(),
        }
    }
}
