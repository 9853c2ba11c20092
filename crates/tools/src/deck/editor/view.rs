//! The editor's markup.

use std::rc::Rc;

use perfect_play_figure::deck::{Change, Deck, Draft, Record};
use perfect_play_player::ui::{Alert, Button, Icon, Kind, Menu, MenuItem, TextField};
use perfect_play_text::{refusal, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Editor, Message, Props, Task};
use crate::deck::add::Adding;
use crate::deck::card::SlideCard;
use crate::deck::link::HandOn;
use crate::deck::notices::{self, Confirm, Refused, Unkept};
use crate::deck::route::{self, Route, Source};
use crate::deck::storage;
use crate::present::Show;
use crate::worksheet::Printing;

impl Editor {
    pub(super) fn page(&self, context: &Context<Self>) -> Html {
        let (Props { source, host, .. }, link) = (context.props(), context.link());
        let Some(draft) = self.draft(source) else {
            return html! { <Refused cause={refusal!("deck-not-here")} /> };
        };
        let deck = Rc::new(draft.deck().clone());
        if self.task == Some(Task::Print) {
            return html! { <Printing {deck} host={host.clone()} on_back={link.callback(|()| Message::End)} /> };
        }
        let on_rename = self.on_change.reform(|event: InputEvent| {
            Change::Rename(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <div class="teaching editor">
                <a class="button quiet deck-back" href={Route::Shelf.href()}>{ Icon::LEFT.html() }{ t!("deck-all") }</a>
                <div class="teaching-head">
                    <h1 ref={&self.heading} dir="auto">{ deck.name() }</h1>
                    { self.actions(context, &deck) }
                </div>
                <div class="deck-notices">{ self.notices(context, &deck) }</div>
                <label class="field stacked">
                    <span>{ t!("deck-title") }</span>
                    <input type="text" dir="auto" value={deck.title.clone()} oninput={on_rename} />
                </label>
                { self.slides(context, &draft) }
                <div class="deck-form">
                    <TextField
                        label={t!("deck-add-link")} class="add-link" hint="nim?piles=7,11,13" action={t!("deck-add")}
                        revision={self.links_added} invalid={self.link_refusal.is_some()}
                        on_commit={link.callback(Message::AddLink)}
                    />
                    if let Some(refusal) = &self.link_refusal {
                        <Alert message={refusal.to_string()} />
                    }
                </div>
                { self.status_bar(context) }
                <p class="only-on-paper">{ t!("deck-print-advice") }</p>
                if let Some(task) = self.task {
                    { self.task_view(context, task, deck) }
                }
            </div>
        }
    }

    fn actions(&self, context: &Context<Self>, deck: &Deck) -> Html {
        let (link, enabled) = (context.link(), !deck.slides.is_empty());
        let begin = |task| link.callback(move |_| Message::Begin(task));
        html! {
            <div class="deck-buttons start">
                <Button label={t!("deck-present")} kind={Kind::Gold} icon={Icon::PLAY} {enabled} onclick={begin(Task::Present(0))} />
                <Button label={t!("deck-give")} {enabled} onclick={begin(Task::GiveToClass)} />
                <Button label={t!("deck-print")} {enabled} onclick={begin(Task::Print)} />
                <Button label={t!("deck-save")} {enabled} onclick={link.callback(|_| Message::Save)} />
                <Menu label={t!("deck-more")}>
                    <MenuItem label={t!("deck-send")} {enabled} onclick={begin(Task::SendToTeacher)} />
                    <MenuItem label={t!("deck-add-elsewhere")} {enabled} onclick={begin(Task::AddElsewhere)} />
                    if self.id.is_some() {
                        <MenuItem label={t!("deck-duplicate")} onclick={link.callback(|_| Message::Duplicate)} />
                        <MenuItem label={t!("deck-delete")} onclick={begin(Task::Delete)} />
                    } else {
                        <MenuItem label={t!("deck-shelve")} onclick={link.callback(|_| Message::Shelve)} />
                    }
                </Menu>
            </div>
        }
    }

    fn notices(&self, context: &Context<Self>, deck: &Deck) -> Html {
        let (host, record) = (context.props().host.clone(), self.record());
        html! {
            <>
                <p class="note">
                    if let Some(record) = &record {
                        { notices::file_copy(record.file_copy()) }
                    } else {
                        <span>{ t!("deck-linked") }</span>
                    }
                    if deck.holds_answers() {
                        <span class="holds-answers">{ t!("deck-holds-answers") }</span>
                    }
                </p>
                { self.other_version(&context.props().source, record.as_ref()) }
                if let Some(id) = self.id {
                    <Unkept {id} {host} />
                }
                if let Some(refusal) = &self.refusal {
                    <Alert message={refusal.to_string()} />
                }
            </>
        }
    }

    /// Says so if this deck is in the bin, or if it opened beside an original or an edited copy.
    fn other_version(&self, source: &Source, record: Option<&Record>) -> Html {
        let notice = |words: String, route: Route, way: String| {
            html! { <p class="notice"><span>{ words }</span><a class="button" href={route.href()}>{ way }</a></p> }
        };
        match (source, record) {
            (_, Some(record)) if record.deleted => {
                notice(t!("deck-in-bin"), Route::Shelf, t!("deck-all"))
            }
            (Source::Linked(deck), Some(_)) if self.opened_on_copy => {
                let original = Route::Edit(Source::Original(deck.clone()));
                notice(t!("deck-is-copy"), original, t!("deck-open-original"))
            }
            (Source::Original(deck), None) => storage::read(|shelf| shelf.copy_of(deck))
                .map(|id| notice(t!("deck-has-copy"), Route::shelved(id), t!("deck-open-copy")))
                .unwrap_or_default(),
            _ => Html::default(),
        }
    }

    fn slides(&self, context: &Context<Self>, draft: &Draft) -> Html {
        let (props, count) = (context.props(), draft.deck().slides.len());
        let cards = draft.slides().enumerate().map(|(place, (id, slide))| {
            html! {
                <SlideCard
                    key={format!("{}-{id}", self.openings)} {id} slide={slide.clone()} {place} is_last={place + 1 == count}
                    dark={props.dark} host={props.host.clone()}
                    on_change={&self.on_change} on_present={&self.on_present} on_open={&self.on_open}
                />
            }
        });
        html! {
            if count == 0 {
                { notices::first_steps(t!("deck-no-figures")) }
            } else {
                <ol class="slides">{ for cards }</ol>
            }
        }
    }

    /// What was done last, and the button that takes it back.
    fn status_bar(&self, context: &Context<Self>) -> Html {
        let can_undo = self.id.is_some_and(|id| storage::read(|shelf| shelf.can_undo(id)));
        let is_shown = can_undo || !self.status.is_empty();
        html! {
            <div class={classes!("deck-status", is_shown.then_some("shown"))}>
                <span aria-live="polite">{ &self.status }</span>
                if can_undo || self.has_undone {
                    <Button
                        label={t!("deck-undo")} enabled={can_undo} node={self.undo_button.clone()}
                        onclick={context.link().callback(|_| Message::Undo)}
                    />
                }
            </div>
        }
    }

    fn task_view(&self, context: &Context<Self>, task: Task, deck: Rc<Deck>) -> Html {
        let (host, link) = (context.props().host.clone(), context.link());
        let on_close = link.callback(|()| Message::End);
        match task {
            Task::Present(first) => {
                let on_slide = |place| route::keep_presented(Some(place));
                html! { <Show {deck} {first} {host} {on_slide} {on_close} /> }
            }
            Task::GiveToClass | Task::SendToTeacher => {
                html! { <HandOn {deck} for_class={task == Task::GiveToClass} {host} {on_close} /> }
            }
            Task::AddElsewhere => html! {
                <Adding slides={deck.slides.clone()} except={self.id} {host} {on_close}>
                    <p>{ t!("deck-add-elsewhere-about", count = deck.slides.len()) }</p>
                </Adding>
            },
            Task::Delete => html! {
                <Confirm
                    question={t!("deck-delete-question")} consequence={t!("deck-delete-about", name = deck.name())}
                    action={t!("deck-delete")}
                    on_answer={link.callback(|agreed| if agreed { Message::Delete } else { Message::End })}
                />
            },
            Task::Print => Html::default(),
        }
    }
}
