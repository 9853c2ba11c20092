//! The screen that prepares a worksheet in slices, and prints it.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use perfect_play_figure::deck::{Deck, Problem, Worksheet};
use perfect_play_figure::{Error, Progress, typed};
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Alert, Button, Icon, Kind, Select, TextField, add_style_sheet};
use perfect_play_text::t;
use perfect_play_web::arrive;
use yew::prelude::*;

use super::paper::{Key, Questions};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    pub host: Host,
    pub on_back: Callback<()>,
}

pub enum Message {
    Work,
    /// A data file's name, and its text if it could be had.
    Data(String, Option<String>),
    Stop,
    Pages(String),
    /// How many variants, as it was typed.
    Variants(String),
}

const BOTH: &str = "both";
const QUESTIONS: &str = "questions";
const KEY: &str = "key";
/// Every page is held in memory, with its pictures.
const MOST_VARIANTS: u64 = 200;

pub struct Printing {
    worksheet: Worksheet,
    share_done: f32,
    is_stopped: bool,
    variants: usize,
    /// Why the number of variants that was typed is not used.
    refusal: Option<Error>,
    /// The problems of each variant. There are none until all are ready.
    sheets: Option<Vec<Same<Vec<Problem>>>>,
    pages: String,
    heading: NodeRef,
    _next_slice: Option<Timeout>,
}

impl Component for Printing {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            worksheet: Worksheet::new(&context.props().deck),
            share_done: 0.0,
            is_stopped: false,
            variants: 1,
            refusal: None,
            sheets: None,
            pages: BOTH.to_owned(),
            heading: NodeRef::default(),
            _next_slice: Some(soon(context)),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Work => {}
            Message::Data(name, text) if self.worksheet.wanted_data().as_ref() == Some(&name) => {
                self.worksheet.receive_data(text.as_deref());
            }
            Message::Data(..) => return false,
            Message::Stop => {
                self.is_stopped = true;
                self.worksheet.stop();
                // A download that hangs is given up too.
                if self.worksheet.wanted_data().is_some() {
                    self.worksheet.receive_data(None);
                }
            }
            Message::Pages(pages) => self.pages = pages,
            Message::Variants(text) => self.set_variants(&context.props().deck, &text),
        }
        if self.sheets.is_none() {
            self.work(context);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        add_style_sheet(include_str!("../../../../www/styles/worksheet.css"));
        let (props, link) = (context.props(), context.link());
        let choices = [
            (BOTH, t!("worksheet-both")),
            (QUESTIONS, t!("worksheet-only")),
            (KEY, t!("worksheet-key-only")),
        ];
        let title = |index: usize| match self.variants {
            1 => props.deck.name(),
            _ => t!("worksheet-variant-title", title = props.deck.name(), number = index + 1),
        };
        html! {
            <div class="teaching printing">
                <Button
                    label={t!("worksheet-back")} kind={Kind::Quiet} icon={Icon::LEFT} class="deck-back"
                    onclick={props.on_back.reform(|_| ())}
                />
                <div class="teaching-head">
                    <h1 ref={&self.heading}>{ t!("worksheet-name") }</h1>
                    <TextField
                        label={t!("worksheet-variants")} class="variants" value={self.variants.to_string()}
                        invalid={self.refusal.is_some()} on_commit={link.callback(Message::Variants)}
                    />
                    <Select
                        label={t!("worksheet-pages")} hide_label=true value={self.pages.clone()}
                        choices={choices.map(|(value, label)| (value.to_owned(), label)).to_vec()}
                        on_pick={link.callback(Message::Pages)}
                    />
                    <Button
                        label={t!("worksheet-print")} kind={Kind::Gold} enabled={self.sheets.is_some()}
                        onclick={|_| _ = dom::window().print()}
                    />
                </div>
                if let Some(refusal) = &self.refusal {
                    <Alert message={refusal.to_string()} />
                } else if self.variants > 1 {
                    <p class="note">{ t!("worksheet-variants-note") }</p>
                }
                if let Some(sheets) = &self.sheets {
                    { warnings(sheets) }
                    <div class="paper light">
                        for (index, problems) in sheets.iter().enumerate().filter(|_| self.pages != KEY) {
                            <Questions title={title(index)} problems={problems.clone()} />
                        }
                        for (index, problems) in sheets.iter().enumerate().filter(|_| self.pages != QUESTIONS) {
                            <Key title={title(index)} problems={problems.clone()} />
                        }
                    </div>
                } else {
                    <div class="panel preparing">
                        <span>{ t!("worksheet-preparing") }</span>
                        <progress value={self.share_done.to_string()} aria-label={t!("worksheet-preparing")} />
                        <Button label={t!("worksheet-stop")} enabled={!self.is_stopped} onclick={link.callback(|_| Message::Stop)} />
                    </div>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        self.heading.cast().filter(|_| first_render).inspect(arrive);
    }
}

impl Printing {
    fn set_variants(&mut self, deck: &Deck, text: &str) {
        let count =
            typed::natural(&typed::plain(text), 1, MOST_VARIANTS, &t!("worksheet-variants"));
        self.refusal = count.clone().err();
        if let Some(count) =
            count.ok().map(|count| count as usize).filter(|&count| count != self.variants)
        {
            (self.worksheet, self.variants) = (Worksheet::in_variants(deck, count), count);
            (self.sheets, self.share_done, self.is_stopped) = (None, 0.0, false);
        }
    }

    fn work(&mut self, context: &Context<Self>) {
        match dom::for_a_moment(&mut || self.worksheet.prepare()) {
            Progress::Working(share) => self.share_done = self.share_done.max(share),
            Progress::Done => {
                let sheets =
                    self.worksheet.problems().chunk_by(|one, next| one.variant == next.variant);
                self.sheets = Some(sheets.map(|problems| Same::new(problems.to_vec())).collect());
            }
        }
        let wanted = self.worksheet.wanted_data();
        self._next_slice = (wanted.is_none() && self.sheets.is_none()).then(|| soon(context));
        if let Some(name) = wanted {
            let host = context.props().host.clone();
            let is_stopped = self.is_stopped;
            context.link().send_future(async move {
                let text = if is_stopped { None } else { host.text(&name).await.ok() };
                Message::Data(name, text)
            });
        }
    }
}

fn soon(context: &Context<Printing>) -> Timeout {
    let link = context.link().clone();
    Timeout::new(0, move || link.send_message(Message::Work))
}

/// Each is said once, however many variants it holds for.
fn warnings(sheets: &[Same<Vec<Problem>>]) -> Html {
    let mut said = Vec::new();
    for (problem, number) in sheets.iter().flat_map(|problems| problems.iter().zip(1usize..)) {
        for warning in &problem.warnings {
            let warning = t!("worksheet-warning", number, warning);
            if !said.contains(&warning) {
                said.push(warning);
            }
        }
    }
    html! {
        if !said.is_empty() {
            <div class="notice" role="alert">
                <div>
                    <b>{ t!("worksheet-warnings") }</b>
                    <ul>
                        for warning in said {
                            <li>{ warning }</li>
                        }
                    </ul>
                </div>
            </div>
        }
    }
}
