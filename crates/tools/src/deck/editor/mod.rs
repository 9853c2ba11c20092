//! One deck, to edit, present, print and hand on.

mod view;

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use perfect_play_figure::Error;
use perfect_play_figure::deck::{Change, Deck, Draft, Id, Record, Slide};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_text::t;
use perfect_play_web::{Address, arrive};
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::route::{self, Route, Source};
use super::{add, file, storage};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    pub dark: bool,
    pub host: Host,
}

/// What stands in front of the editor, or in its place.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// From this slide, counted from 0.
    Present(usize),
    Print,
    GiveToClass,
    SendToTeacher,
    AddElsewhere,
    Delete,
}

pub enum Message {
    Change(Change),
    AddLink(String),
    Undo,
    Begin(Task),
    End,
    Save,
    Saved(Result<String, Error>),
    Shelve,
    Duplicate,
    Delete,
    /// A slide's figure is being opened in the page.
    OpenFigure,
    /// The address changed, perhaps to the very link that this was opened by.
    Navigated,
    /// Renders again.
    Refresh,
}

/// Where the focus goes after the next render.
enum Focus {
    Heading,
    Undo,
    /// A moved element loses the focus.
    Back(Element),
}

pub struct Editor {
    /// There is none until a linked deck has been changed.
    id: Option<Id>,
    /// Whether a link led to the teacher's edited copy, and not to what it holds.
    opened_on_copy: bool,
    /// Counts the decks that it has shown, so that no slide's card passes from one to the next.
    openings: usize,
    task: Option<Task>,
    /// Undo then stays on show at its limit, and so keeps the focus.
    has_undone: bool,
    /// What was done last.
    status: String,
    refusal: Option<Error>,
    link_refusal: Option<Error>,
    /// Counts the figures added by their link, to clear that field.
    links_added: usize,
    focus: Option<Focus>,
    heading: NodeRef,
    undo_button: NodeRef,
    // Kept, so that typing in one slide does not render all the others.
    on_change: Callback<Change>,
    on_present: Callback<usize>,
    on_open: Callback<MouseEvent>,
    _listeners: Vec<EventListener>,
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let mut editor = Self {
            id: None,
            opened_on_copy: false,
            openings: 0,
            task: None,
            has_undone: false,
            status: String::new(),
            refusal: None,
            link_refusal: None,
            links_added: 0,
            focus: None,
            heading: NodeRef::default(),
            undo_button: NodeRef::default(),
            on_change: link.callback(Message::Change),
            on_present: link.callback(|place| Message::Begin(Task::Present(place))),
            on_open: link.callback(|_| Message::OpenFigure),
            _listeners: listen(context),
        };
        editor.open(&context.props().source);
        editor
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().source != old.source {
            self.open(&context.props().source);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { source, host, .. } = context.props();
        match message {
            Message::Change(change) => self.change(source, change),
            Message::AddLink(text) => self.add_link(source, &text),
            Message::Undo => self.undo(),
            Message::Begin(task) if self.task.is_none() && !self.deck(source).slides.is_empty() => {
                self.task = Some(task);
            }
            Message::Begin(Task::Delete) => self.task = Some(Task::Delete),
            Message::End => {
                route::keep_presented(None);
                self.focus = (self.task.take() == Some(Task::Print)).then_some(Focus::Heading)
            }
            Message::Save => {
                (self.status, self.refusal) = (t!("deck-saving"), None);
                let saving = file::save(host.clone(), self.deck(source), self.id);
                context.link().send_future(async { Message::Saved(saving.await) });
            }
            Message::Saved(Ok(name)) => self.status = t!("deck-saved", name),
            Message::Saved(Err(refusal)) => {
                (self.status, self.refusal) = (String::new(), Some(refusal))
            }
            Message::Shelve => _ = self.shelved(source),
            Message::Duplicate => {
                let deck = self.deck(source);
                let copy =
                    Deck { title: t!("deck-copy-title", name = deck.name()), ..(*deck).clone() };
                Route::shelved(storage::change(|shelf| shelf.add(copy))).visit();
            }
            Message::Delete => {
                self.id.inspect(|&id| storage::change(|shelf| shelf.set_deleted(id, true)));
                Route::Shelf.visit();
            }
            Message::OpenFigure => add::work_on(self.id.map_or(source.clone(), Source::Shelved)),
            Message::Navigated
                if Route::read(&Address::fragment()) == Ok(Route::Edit(source.clone())) =>
            {
                self.open(source);
            }
            Message::Begin(_) | Message::Navigated | Message::Refresh => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(context)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        match self.focus.take() {
            Some(Focus::Heading) => _ = self.heading.cast().inspect(arrive),
            Some(Focus::Undo) => _ = self.undo_button.cast().inspect(dom::focus),
            Some(Focus::Back(button)) => {
                dom::focus(&button);
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                button.scroll_into_view_with_scroll_into_view_options(&options);
            }
            None => {}
        }
    }
}

fn listen(context: &Context<Editor>) -> Vec<EventListener> {
    let (window, link) = (dom::window(), context.link().clone());
    let navigated = link.callback(|()| Message::Navigated);
    let mut listeners = Vec::from(storage::watch(link.callback(|()| Message::Refresh)));
    listeners.push(EventListener::new(&window, "hashchange", move |_| navigated.emit(())));
    // The browser's own Print would print the editor.
    let on_key = move |event: &Event| {
        let is_print = |key: &KeyboardEvent| key.key() == "p" && (key.ctrl_key() || key.meta_key());
        let is_editing = link.get_component().is_some_and(|editor| editor.task.is_none());
        if is_editing && event.dyn_ref().is_some_and(is_print) {
            event.prevent_default();
            link.send_message(Message::Begin(Task::Print));
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    listeners.push(EventListener::new_with_options(&window, "keydown", options, on_key));
    listeners
}

impl Editor {
    fn open(&mut self, source: &Source) {
        self.id = match source {
            Source::Shelved(id) => {
                add::work_on(source.clone());
                Some(*id)
            }
            Source::Linked(deck) => storage::read(|shelf| shelf.copy_of(deck)),
            Source::Original(deck) => storage::read(|shelf| {
                let is_unchanged =
                    |&id: &Id| shelf.record(id).is_some_and(|copy| *copy.draft.deck() == **deck);
                shelf.copy_of(deck).filter(is_unchanged)
            }),
        };
        self.opened_on_copy = matches!(source, Source::Linked(deck) if *deck != self.deck(source));
        (self.openings, self.has_undone) = (self.openings + 1, false);
        let has_slides = !self.deck(source).slides.is_empty();
        self.task = route::presented().filter(|_| has_slides).map(Task::Present);
        (self.refusal, self.link_refusal) = (None, None);
        (self.status, self.focus) = (String::new(), Some(Focus::Heading));
    }

    fn record(&self) -> Option<Record> {
        storage::read(|shelf| shelf.record(self.id?))
    }

    /// The deck as it stands, unless it has gone from the shelf.
    fn draft(&self, source: &Source) -> Option<Draft> {
        match source {
            Source::Linked(deck) | Source::Original(deck) if self.id.is_none() => {
                Some((**deck).clone().into())
            }
            _ => self.record().map(|record| record.draft),
        }
    }

    fn deck(&self, source: &Source) -> Rc<Deck> {
        Rc::new(self.draft(source).unwrap_or_default().deck().clone())
    }

    /// Its id on the shelf, where a linked deck is copied first.
    fn shelved(&mut self, source: &Source) -> Id {
        let id = self.id.unwrap_or_else(|| {
            self.status = t!("deck-shelved");
            storage::change(|shelf| shelf.add_copy((*self.deck(source)).clone()))
        });
        self.id = Some(id);
        add::work_on(Source::Shelved(id));
        // This writes the history once, and never at each key. Without storage the link is the
        // better address, since a reload would find nothing on the shelf.
        if storage::read(|shelf| shelf.refusal(id)).is_none() {
            Address::replace(&Route::shelved(id).fragment());
        }
        id
    }

    fn change(&mut self, source: &Source, change: Change) {
        let draft = self.draft(source).unwrap_or_default();
        let number = |slide| draft.place(slide).map_or(0, |place| place + 1);
        let id = self.shelved(source);
        match change {
            Change::Move(slide, place) => {
                self.status = t!("deck-moved", number = number(slide), place = place + 1);
                self.focus = dom::document()
                    .active_element()
                    .filter(|active| dom::is(active, "button"))
                    .map(Focus::Back);
            }
            Change::Remove(slide) => {
                (self.status, self.focus) =
                    (t!("deck-removed", number = number(slide)), Some(Focus::Undo));
            }
            _ => {}
        }
        storage::change(|shelf| shelf.change(id, change));
    }

    fn add_link(&mut self, source: &Source, text: &str) {
        let parsed = text.parse().map(|figure| Slide::of(&figure));
        self.link_refusal = parsed.as_ref().err().cloned();
        if let Ok(slide) = parsed {
            let id = self.shelved(source);
            storage::change(|shelf| shelf.append(id, slide));
            self.status = t!("deck-appended", number = self.deck(source).slides.len());
            self.links_added += 1;
        }
    }

    fn undo(&mut self) {
        self.has_undone = true;
        self.status = match self.id.and_then(|id| storage::change(|shelf| shelf.undo(id))) {
            Some(Change::Remove(_)) => t!("deck-undid-adding"),
            Some(Change::Insert(_, _, place) | Change::Move(_, place)) => {
                t!("deck-undid", place = place + 1)
            }
            _ => return,
        };
    }
}
