//! Opening a contest file, a spreadsheet or pasted lines, and picking the case to see.

use perfect_play_figure::contest::{self, Entry, MOST_BYTES};
use perfect_play_figure::{Error, Figure, GAMES};
use perfect_play_player::ui::{Alert, Dialog, add_style_sheet};
use perfect_play_text::{refusal, t};
use perfect_play_web::{Tool, ToolProps};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

pub struct FilePicker {
    /// The figure whose set-up field is to be filled.
    figure: Figure,
    /// Pasted lines, which can be mended here.
    text: Option<String>,
    menu: Option<contest::Menu>,
    refusal: Option<Error>,
    is_reading: bool,
}

pub enum Message {
    Chosen(File),
    Loaded(Result<Vec<u8>, Error>),
    Edited(String),
    Picked(usize),
}

impl Component for FilePicker {
    type Message = Message;
    type Properties = ToolProps;

    fn create(context: &Context<Self>) -> Self {
        let shown = Figure::clone(&context.props().figure);
        // A game that reads no files hands them to the first that does.
        let other = || GAMES.iter().find(|game| game.file_tool.is_some())?.name.parse().ok();
        let figure =
            if shown.game().file_tool.is_some() { shown } else { other().unwrap_or(shown) };
        let mut picker = Self { figure, text: None, menu: None, refusal: None, is_reading: false };
        if let Tool::File(request) = &context.props().tool {
            picker.text.clone_from(&request.text);
            if let Some(text) = &request.text {
                picker.read(text.as_bytes());
                picker.open_if_certain(context);
            } else if let Some(file) = &request.file {
                picker.load(context, file.clone());
            }
        }
        picker
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Chosen(file) => self.load(context, file),
            Message::Loaded(bytes) => {
                self.is_reading = false;
                match bytes {
                    Ok(bytes) => self.read(&bytes),
                    Err(refusal) => self.refusal = Some(refusal),
                }
                self.open_if_certain(context);
            }
            Message::Edited(text) => {
                self.read(text.as_bytes());
                self.text = Some(text);
            }
            Message::Picked(index) => self.open(context, index),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        add_style_sheet(include_str!("../../../www/styles/file.css"));
        let link = context.link();
        let on_edit = link.callback(|event: InputEvent| {
            Message::Edited(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let on_choose = link.batch_callback(|event: Event| {
            event.target_unchecked_into::<HtmlInputElement>().files()?.get(0).map(Message::Chosen)
        });
        let case = |(index, entry): (usize, &Entry)| {
            html! {
                <button type="button" class="button" onclick={link.callback(move |_| Message::Picked(index))}>
                    <b>{ &entry.label }</b>
                    <span class="note">{ preview(entry) }</span>
                </button>
            }
        };
        html! {
            <Dialog title={t!("tools-file-title")} on_close={&context.props().on_close}>
                <div class="file-picker">
                    <label class="field">
                        if let Some(text) = &self.text {
                            <span>{ t!("tools-file-pasted") }</span>
                            <textarea rows="5" spellcheck="false" value={text.clone()} oninput={on_edit} />
                        } else {
                            <span>{ t!("tools-file-choose") }</span>
                            <input type="file" onchange={on_choose} />
                        }
                    </label>
                    if self.is_reading {
                        <p>{ t!("tools-file-reading") }</p>
                    }
                    if let Some(refusal) = &self.refusal {
                        <Alert message={refusal.to_string()} />
                    }
                    if let Some(menu) = &self.menu {
                        { for menu.notes.iter().map(|note| html! { <p>{ note }</p> }) }
                        <div class="cases">{ for menu.entries.iter().enumerate().map(case) }</div>
                    }
                </div>
            </Dialog>
        }
    }
}

impl FilePicker {
    fn load(&mut self, context: &Context<Self>, file: File) {
        (self.menu, self.refusal, self.is_reading) = (None, None, true);
        let loaded = context.link().callback(Message::Loaded);
        spawn_local(async move {
            let bytes = bytes_of(&file).await;
            loaded.emit(bytes.ok_or_else(|| refusal!("tools-file-unreadable")));
        });
    }

    fn read(&mut self, bytes: &[u8]) {
        let tool = self.figure.game().file_tool.unwrap_or_default();
        (self.menu, self.refusal) = match contest::offer(bytes, tool, self.text.is_some()) {
            Ok(menu) => (Some(menu), None),
            Err(refusal) => (None, Some(refusal)),
        };
    }

    fn open_if_certain(&mut self, context: &Context<Self>) {
        if self.menu.as_ref().is_some_and(|menu| menu.entries.len() == 1 && menu.notes.is_empty()) {
            self.open(context, 0);
        }
    }

    fn open(&mut self, context: &Context<Self>, index: usize) {
        let Some(entry) = self.menu.as_ref().and_then(|menu| menu.entries.get(index)) else {
            return;
        };
        let key = self.figure.game().fields[0].key;
        match entry.text.clone().and_then(|text| self.figure.with(key, &text)) {
            Ok(figure) => context.props().on_open.emit(figure),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }
}

/// One byte more than the reader takes, so that a huge file is refused without being loaded.
async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, (MOST_BYTES + 1) as f64).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// A case's first values. The style sheet cuts them to the button's width.
fn preview(entry: &Entry) -> String {
    const MOST_SHOWN: usize = 40;
    match &entry.text {
        Ok(text) => text.split(',').take(MOST_SHOWN).collect::<Vec<_>>().join(" "),
        Err(_) => t!("tools-file-cannot-show"),
    }
}
