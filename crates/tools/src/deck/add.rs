//! Adding figures to a deck: the one on show, or all those of another deck.

use std::cell::RefCell;

use perfect_play_figure::deck::{Deck, Draft, Id, Slide};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Button, Dialog, Kind, Select, add_style_sheet};
use perfect_play_text::t;
use perfect_play_web::ToolProps;
use yew::prelude::*;

use super::fields::SlideFields;
use super::file;
use super::notices::{self, Unkept};
use super::preview::use_preview;
use super::route::{Route, Source};
use super::storage;

pub const STYLES: &str = concat!(
    include_str!("../../../../www/styles/deck.css"),
    include_str!("../../../../www/styles/deck-shelf.css"),
    include_str!("../../../../www/styles/deck-editor.css"),
    include_str!("../../../../www/styles/deck-class.css"),
);

thread_local! {
    static WORKING_ON: RefCell<Option<Source>> = RefCell::default();
}

/// Makes this the deck that is offered first. Only looking at a lesson's deck does not count.
pub fn work_on(source: Source) {
    WORKING_ON.set(Some(source));
}

/// The decks that a figure can join, the likeliest first. `None` is a new one.
fn targets(host: &Host, except: Option<Id>) -> Vec<(Option<Source>, String)> {
    let in_file = file::own_route(host).and_then(|route| match route {
        Route::Edit(source) => Some(source),
        _ => None,
    });
    let records = storage::read(|shelf| shelf.records());
    let shelved = records.iter().map(|&(id, _)| Source::Shelved(id));
    let mut targets = Vec::new();
    for mut source in WORKING_ON.with_borrow(Clone::clone).into_iter().chain(in_file).chain(shelved)
    {
        if let Source::Linked(deck) = &source {
            source = storage::read(|shelf| shelf.copy_of(deck)).map_or(source, Source::Shelved);
        }
        let name = match &source {
            Source::Shelved(id) => (records.iter())
                .find(|(known, record)| known == id && !record.deleted && except != Some(*id))
                .map(|(_, record)| record.draft.deck().name()),
            Source::Linked(deck) | Source::Original(deck) => {
                Some(t!("deck-add-to-copy", name = deck.name()))
            }
        };
        let target = name.map(|name| (Some(source), name));
        targets.extend(target.filter(|target| !targets.contains(target)));
    }
    targets.push((None, t!("deck-add-to-new")));
    targets
}

fn add(target: Option<Source>, slides: &[Slide]) -> Id {
    let id = storage::change(|shelf| {
        let id = match target {
            Some(Source::Shelved(id)) if shelf.record(id).is_some() => id,
            Some(Source::Linked(deck) | Source::Original(deck)) => shelf.add_copy((*deck).clone()),
            _ => shelf.add(Deck::default()),
        };
        slides.iter().for_each(|slide| shelf.append(id, slide.clone()));
        id
    });
    work_on(Source::Shelved(id));
    id
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slides: Vec<Slide>,
    /// The deck that they come from.
    #[prop_or_default]
    pub except: Option<Id>,
    pub host: Host,
    pub on_close: Callback<()>,
    /// The fields above the choice of deck.
    #[prop_or_default]
    pub children: Html,
}

/// Asks which deck, adds the slides to it, and says where they went.
#[component]
pub fn Adding(props: &Props) -> Html {
    add_style_sheet(STYLES);
    storage::use_shelf();
    let targets = use_memo((), |()| targets(&props.host, props.except));
    let (picked, added, done) = (use_state(|| 0), use_state(|| None), use_node_ref());
    use_effect_with(*added, {
        let done = done.clone();
        move |_| _ = done.cast().inspect(dom::focus)
    });
    let submit = Callback::from({
        let (target, slides, added) =
            (targets[*picked].0.clone(), props.slides.clone(), added.setter());
        move |()| added.set(Some(add(target.clone(), &slides)))
    });
    // A sandboxed frame would not submit a form.
    let onkeydown = {
        let submit = submit.clone();
        move |event: KeyboardEvent| {
            let is_in_line =
                dom::target(&event).is_some_and(|field| dom::is(&field, "input[type=text]"));
            if event.key() == "Enter" && is_in_line && !event.is_composing() {
                event.prevent_default();
                submit.emit(());
            }
        }
    };
    let choices: Vec<_> = (targets.iter().enumerate())
        .map(|(place, (_, name))| (place.to_string(), name.clone()))
        .collect();
    let pick = picked.setter();
    let record = added.and_then(|id| Some((id, storage::read(|shelf| shelf.record(id))?)));
    html! {
        <Dialog title={t!("deck-add-title")} class="adding" on_close={&props.on_close}>
            if let Some((id, record)) = record {
                <div class="deck-form">
                    <p role="status">
                        { t!("deck-added", name = record.draft.deck().name(), count = record.draft.deck().slides.len()) }
                    </p>
                    { notices::file_copy(record.file_copy()) }
                    <Unkept {id} host={props.host.clone()} />
                    <div class="deck-buttons">
                        <a class="button" href={Route::shelved(id).href()}>{ t!("deck-see") }</a>
                        <Button label={t!("deck-done")} kind={Kind::Gold} node={done} onclick={props.on_close.reform(|_| ())} />
                    </div>
                </div>
            } else {
                <div class="deck-form" {onkeydown}>
                    { props.children.clone() }
                    if choices.len() > 1 {
                        <Select
                            label={t!("deck-add-to")} class="stacked" {choices} value={picked.to_string()}
                            on_pick={move |place: String| pick.set(place.parse().unwrap_or_default())}
                        />
                    }
                    <div class="deck-buttons">
                        <Button label={t!("deck-add")} kind={Kind::Gold} onclick={submit.reform(|_| ())} />
                    </div>
                </div>
            }
        </Dialog>
    }
}

/// The page's "Add to deck": asks for a title and a note, and adds the figure on show.
#[component]
pub fn AddToDeck(props: &ToolProps) -> Html {
    let draft = use_state(|| {
        Draft::from(Deck { slides: vec![Slide::of(&props.figure)], ..Deck::default() })
    });
    let slides = draft.deck().slides.clone();
    let preview = use_preview(slides[0].figure.clone(), props.host.clone()).and_then(Result::ok);
    let first_field = use_node_ref();
    use_effect_with(first_field.clone(), |field| _ = field.cast().inspect(dom::focus));
    let on_change = {
        let draft = draft.clone();
        move |change| {
            let mut changed = (*draft).clone();
            changed.apply(change);
            draft.set(changed);
        }
    };
    html! {
        <Adding slides={slides.clone()} host={props.host.clone()} on_close={&props.on_close}>
            <SlideFields id={0} slide={slides[0].clone()} {preview} {on_change} {first_field} />
        </Adding>
    }
}
