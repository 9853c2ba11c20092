//! Where a student's code runs: in a worker, in a sandboxed frame.
//!
//! The worker has no DOM, and a loop in it stalls nothing. The frame's origin is nobody's, so there
//! is no storage, and its policy allows no request. The scripts are in `www/sandbox/`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use perfect_play_player::api::to_js;
use perfect_play_player::dom;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlIFrameElement, MessageEvent};

use super::fault::{Fault, Kind, PATIENCE_SECONDS};
use super::task::Game;

const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const FRAME: &str = include_str!("../../../../www/sandbox/frame.js");
const WORKER: &str = include_str!("../../../../www/sandbox/worker.js");
/// A frame whose script is forbidden says nothing, so only waiting shows it.
const START_SECONDS: u32 = 8;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Job<'a> {
    /// Fill the table of each row.
    Rows(&'a [Vec<i64>]),
    /// Choose a move.
    Piles(&'a [u64]),
}

/// The student's code could forge any of this, so it is only ever shown as text.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub tables: Vec<Filled>,
    /// A pile, from 0, and how many coins to take.
    pub played: [i64; 2],
    /// What `console.log` was given.
    #[serde(skip)]
    pub log: Vec<String>,
    pub fault: Option<Fault>,
}

/// A table's cells from short runs to long ones, as far as the code came.
#[derive(Default, Deserialize)]
pub struct Filled {
    pub cells: Vec<Cell>,
    pub fault: Option<Fault>,
}

#[derive(Deserialize)]
pub struct Cell {
    pub value: Option<i64>,
    pub reads: Vec<Read>,
}

/// A call of `f`. An argument that is no whole number is `None`.
#[derive(Clone, Copy, Deserialize)]
pub struct Read {
    pub s: Option<i64>,
    pub e: Option<i64>,
}

/// Dropping it ends the code.
pub struct Sandbox {
    frame: HtmlIFrameElement,
}

impl Sandbox {
    pub async fn start(game: Game, source: &str) -> Result<Self, Fault> {
        let sandbox = Self::open().map_err(|_| Kind::Forbidden)?;
        sandbox.reply(START_SECONDS).await.map_err(|_| Kind::Forbidden)?;
        // JavaScript also ends a line at these two.
        let (name, source) = (game.function(), source.replace(['\u{2028}', '\u{2029}'], " "));
        let lines = source.lines().count().max(1);
        let own = format!("typeof {name} === 'function' && {name}");
        sandbox.send(&JsValue::from(format!(
            "function student(v) {{ 'use strict'; {{ {source}\n\
             ;return {{ own: {own}, replace(next) {{ {name} = next; }} }}; }} }}\n\
             (() => {{ 'use strict'; const STUDENT_LINES = {lines};\n{WORKER} }})();"
        )));
        match sandbox.reply(START_SECONDS).await?.fault {
            None => Ok(sandbox),
            // A bracket that is left open, or closed twice, shows only in our own lines.
            Some(fault) if fault.line.is_some_and(|line| line > lines) => {
                Err(Kind::Brackets.into())
            }
            Some(fault) => Err(fault),
        }
    }

    pub async fn ask(&self, job: Job<'_>) -> Result<Reply, Fault> {
        self.send(&to_js(&job).unwrap_or_default());
        self.reply(PATIENCE_SECONDS).await
    }

    fn open() -> Result<Self, JsValue> {
        let frame: HtmlIFrameElement = dom::document().create_element("iframe")?.unchecked_into();
        frame.set_hidden(true);
        frame.set_attribute("sandbox", "allow-scripts")?;
        frame.set_srcdoc(&format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}"><script>{FRAME}</script>"#
        ));
        dom::document().body().ok_or(JsValue::NULL)?.append_child(&frame)?;
        Ok(Self { frame })
    }

    fn send(&self, message: &JsValue) {
        // An origin that is nobody's has no name to give here.
        let _ = self.frame.content_window().map(|window| window.post_message(message, "*"));
    }

    /// The frame's next reply. Any text that comes before it is a line of the log.
    async fn reply(&self, seconds: u32) -> Result<Reply, Fault> {
        let (mut waiting, log) = (None, Rc::new(RefCell::new(Vec::new())));
        let message = Promise::new(&mut |resolve: Function, reject: Function| {
            let (frame, log) = (JsValue::from(self.frame.content_window()), log.clone());
            let listener = EventListener::new(&dom::window(), "message", move |event| {
                let event: &MessageEvent = event.unchecked_ref();
                if JsValue::from(event.source()) != frame {
                    return;
                }
                match event.data().as_string() {
                    Some(line) => log.borrow_mut().push(line),
                    None => _ = resolve.call1(&JsValue::NULL, &event.data()),
                }
            });
            let timer = Timeout::new(1000 * seconds, move || _ = reject.call0(&JsValue::NULL));
            waiting = Some((listener, timer));
        });
        let message = JsFuture::from(message).await;
        let message = message.map_err(|_| Fault { log: log.take(), ..Kind::Endless.into() })?;
        let reply = serde_wasm_bindgen::from_value(message)
            .map_err(|cause| Fault { text: cause.to_string(), ..Kind::Thrown.into() })?;
        Ok(Reply { log: log.take(), ..reply })
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.frame.remove();
    }
}
