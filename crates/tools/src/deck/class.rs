//! A deck as students see it: one slide at a time, to read and play at their own pace.

use std::rc::Rc;

use perfect_play_figure::deck::{Deck, Tour};
use perfect_play_figure::session::Options;
use perfect_play_figure::{Error, Figure};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::player::{Controls, Look, Player, Report, Setting, Start};
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Alert, Button, Icon, Kind, Menu, MenuItem};
use perfect_play_text::t;
use perfect_play_web::{Address, arrive};
use yew::prelude::*;

use super::route::Route;
use crate::present::Note;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    /// The slide to start on, counted from 0.
    pub first: usize,
    pub dark: bool,
    pub host: Host,
}

pub enum Message {
    GoTo(usize),
    /// On the slide at this place.
    OnShow(usize, Box<Figure>),
}

pub struct ClassView {
    tour: Tour,
    /// Under this, the tab keeps the student's work over a reload.
    storage_key: String,
    start: Option<Result<Same<Start>, Error>>,
    heading: NodeRef,
}

impl Component for ClassView {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut tour = Tour::new((*context.props().deck).clone(), context.props().first);
        let storage_key = format!("perfect-play:class:{}", tour.deck().write());
        if let Some(work) = dom::tab_storage().and_then(|tab| tab.get_item(&storage_key).ok()?) {
            tour.resume(&work);
        }
        Self { start: start_of(&tour), tour, storage_key, heading: NodeRef::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if (&context.props().deck, context.props().first) != (&old.deck, old.first) {
            *self = <Self as Component>::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::GoTo(place) if self.tour.go_to(place) => {
                self.start = start_of(&self.tour);
                Address::replace(&Route::Class(context.props().deck.clone(), place).fragment());
                return true;
            }
            Message::GoTo(_) => {}
            // A slide that was just left can still report, and its game is not this slide's.
            Message::OnShow(place, _) if place != self.tour.place() => {}
            Message::OnShow(_, figure) => {
                self.tour.note(&figure);
                let _ = dom::tab_storage()
                    .map(|tab| tab.set_item(&self.storage_key, &self.tour.work()));
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { deck, dark, host, .. } = context.props();
        let look = Look { dark: *dark, controls: Controls::Full, setting: Setting::Page };
        let place = self.tour.place();
        let on_show = move |report: Report| Message::OnShow(place, report.figure.into());
        let on_report = context.link().callback(on_show);
        html! {
            <div class="class-view">
                <div class="class-head">
                    <div class="class-words" aria-live="polite">
                        <h1 ref={&self.heading} dir="auto">{ deck.name() }</h1>
                        if let Some(slide) = self.tour.slide() {
                            <h2 dir="auto">{ slide.name() }</h2>
                            <Note text={slide.note.clone()} />
                        }
                    </div>
                    if deck.slides.len() > 1 {
                        { self.navigation(context) }
                    }
                </div>
                <div class="class-figure">
                    { match &self.start {
                        Some(Ok(start)) => html! { <Player start={start.clone()} {look} host={host.clone()} {on_report} /> },
                        Some(Err(refusal)) => html! { <Alert message={refusal.to_string()} /> },
                        None => html! { <Alert message={t!("deck-no-figures")} /> },
                    } }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        self.heading.cast().filter(|_| first_render).inspect(arrive);
    }
}

impl ClassView {
    fn navigation(&self, context: &Context<Self>) -> Html {
        let (slides, place) = (&self.tour.deck().slides, self.tour.place());
        let go_to = |place| context.link().callback(move |_| Message::GoTo(place));
        html! {
            <nav aria-label={t!("class-slides")}>
                <Button
                    label={t!("class-previous")} kind={Kind::Icon} icon={Icon::LEFT}
                    enabled={place > 0} onclick={go_to(place.saturating_sub(1))}
                />
                <Menu label={t!("deck-place", number = place + 1, count = slides.len())}>
                    for (listed, slide) in slides.iter().enumerate() {
                        <MenuItem
                            label={t!("class-listed", number = listed + 1, name = slide.name())}
                            current={listed == place} onclick={go_to(listed)}
                        />
                    }
                </Menu>
                <Button label={t!("class-next")} enabled={place + 1 < slides.len()} onclick={go_to(place + 1)} />
            </nav>
        }
    }
}

fn start_of(tour: &Tour) -> Option<Result<Same<Start>, Error>> {
    Some(tour.figure()?.map(|(figure, steps)| {
        Same::new(Start {
            figure,
            options: Options { steps, ..Options::default() },
            autoplay: false,
        })
    }))
}
