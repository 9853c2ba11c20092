//! The controls at the top of a figure's code: its language, Write your own, and Copy.

use js_sys::Promise;
use perfect_play_figure::scene::svg;
use perfect_play_figure::session::Command;
use perfect_play_figure::{Figure, code};
use perfect_play_text::{label, t};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::View;
use crate::player::{Controls, Message, Setting};
use crate::ui::{Button, Choices, Dialog, Kind, Select, use_language};

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that is served over plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

impl View<'_> {
    pub(super) fn has_real_code(&self) -> bool {
        let written =
            |key| self.figure.start().settings().iter().any(|s| s.key == key && s.written);
        !self.figure.is_play() && written(code::FIELD.key)
    }

    /// It lies over the strip that the scene keeps for it.
    pub(super) fn code_bar(&self) -> Option<Html> {
        let (scene, look) = (self.player.scene.as_ref()?, self.props.look);
        let area = code::toolbar(scene)?;
        let is_on_page = look.setting == Setting::Page;
        if look.controls == Controls::None || !(is_on_page || self.has_real_code()) {
            return None;
        }
        let [x, y, width, height, across, down] =
            [area.x, area.y, area.width, area.height, scene.size.width, scene.size.height]
                .map(svg::number);
        let style = format!(
            "--x:{x};--y:{y};--width:{width};--height:{height};\
             --scene-width:{across};--scene-height:{down}"
        );
        let key = code::FIELD.key;
        let choices = code::FIELD.choices.iter();
        let choices: Choices = choices.map(|&(name, text)| (name.into(), label(text))).collect();
        let on_pick = self.context.link().callback(|name| Message::Run(Command::Set(key, name)));
        Some(html! {
            <div class="code-layer">
                <div class="code-bar" ~style={style}>
                    <Select
                        label={t!("code-language")} hide_label=true {choices} {on_pick}
                        value={self.figure.value(key)}
                    />
                    if is_on_page {
                        <a class={Kind::Quiet.class()} href={write_link(&self.figure)}>{ t!("code-write") }</a>
                    }
                    if let Some(program) = self.session.story().program() {
                        <CopyButton {program} />
                    }
                </div>
            </div>
        })
    }
}

/// The address of Write your own, with the figure's puzzle if that is short enough to work on.
pub fn write_link(figure: &Figure) -> String {
    const MOST_VALUES: usize = 12;
    let (game, key) = (figure.game().name, figure.game().fields[0].key);
    match figure.value(key) {
        value if value.split(',').count() <= MOST_VALUES => format!("#/write/{game}?{key}={value}"),
        _ => format!("#/write/{game}"),
    }
}

#[derive(PartialEq, Properties)]
struct CopyProps {
    program: AttrValue,
}

/// Where the clipboard is out of reach, as in many frames, it shows the program instead.
#[component]
fn CopyButton(props: &CopyProps) -> Html {
    let _language = use_language();
    // The program that was to be copied, and whether it was.
    let outcome = use_state(|| None::<(AttrValue, bool)>);
    let onclick = {
        let (outcome, program) = (outcome.setter(), props.program.clone());
        move |_| {
            let (outcome, program) = (outcome.clone(), program.clone());
            spawn_local(async move {
                let written = async { JsFuture::from(write_text(&program)?).await }.await;
                outcome.set(Some((program, written.is_ok())));
            });
        }
    };
    let copied = outcome.as_ref().filter(|(text, _)| *text == props.program).map(|tried| tried.1);
    let is_copied = copied == Some(true);
    html! {
        <span class="code-copy" aria-live="polite">
            <Button
                label={if is_copied { t!("code-copied") } else { t!("code-copy") }} kind={Kind::Quiet}
                name={(!is_copied).then(|| t!("code-copy-name"))} {onclick}
            />
            if copied == Some(false) {
                <Dialog title={t!("code-copy-by-hand")} on_close={move |()| outcome.set(None)}>
                    <pre tabindex="0" translate="no">{ &props.program }</pre>
                </Dialog>
            }
        </span>
    }
}
