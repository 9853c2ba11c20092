//! The inside of `<perfect-play>`. The element itself is `www/loader/element.js`.

use js_sys::Function;
use perfect_play_figure::session::{Command, Event, Options};
use perfect_play_figure::{Error, Figure, typed};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback};

use crate::api::thrown;
use crate::crash;
use crate::host::Host;
use crate::player::{Controls, Look, Message, Player, Props, Report, Setting, Start};
use crate::same::Same;

/// A player in an element's shadow root. Freeing it takes the player down.
#[wasm_bindgen]
pub struct Embed {
    app: Option<AppHandle<Player>>,
    props: Props,
}

#[wasm_bindgen]
impl Embed {
    /// Mounts the figure that the attributes of `element` describe in `root`, or throws an `Error`
    /// that names what is wrong with them.
    ///
    /// `report` is called with an event's name (`step`, `move`, `edge` or `open`) and two details.
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: &Element,
        root: Element,
        dark: bool,
        #[wasm_bindgen(unchecked_param_type = "object")] host: Host,
        report: Function,
    ) -> Result<Self, JsValue> {
        crash::announce_panics();
        let props = Props {
            start: Same::new(start(element).map_err(thrown)?),
            look: look(element, dark).map_err(thrown)?,
            visible: false,
            host,
            remote: None,
            styling: Default::default(),
            layout: None,
            on_report: Callback::from(move |what| relay(&report, what)),
        };
        let app = yew::Renderer::with_root_and_props(root, props.clone()).render();
        Ok(Self { app: Some(app), props })
    }

    /// Follows a change of attributes, theme or visibility. Only `restart` leaves the current step.
    pub fn update(
        &mut self,
        element: &Element,
        restart: bool,
        dark: bool,
        visible: bool,
    ) -> Result<(), JsValue> {
        if restart {
            self.props.start = Same::new(start(element).map_err(thrown)?);
        }
        self.props.look = look(element, dark).map_err(thrown)?;
        self.props.visible = visible;
        if let Some(app) = &mut self.app {
            app.update(self.props.clone());
        }
        Ok(())
    }

    /// Carries out `play`, `pause`, `next`, `previous`, or `seek`, `predict` or `proof` with `number`.
    pub fn command(&self, name: &str, number: f64) {
        let command = match name {
            "play" => Command::Play,
            "next" => Command::Next,
            "previous" => Command::Previous,
            "seek" => Command::Seek(number as usize),
            "predict" => Command::Predict(number != 0.0),
            "proof" => Command::Proof(number != 0.0),
            _ => Command::Pause,
        };
        if let Some(app) = &self.app {
            app.send_message(Message::Run(command));
        }
    }
}

impl Drop for Embed {
    fn drop(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
    }
}

fn start(element: &Element) -> Result<Start, Error> {
    let figure: Figure = element.get_attribute("figure").unwrap_or_default().parse()?;
    let options = Options {
        steps: element.get_attribute("steps").unwrap_or_default().parse()?,
        looping: is_on(element, "loop"),
        predict: is_on(element, "predict"),
        spoiler: is_on(element, "spoiler"),
    };
    Ok(Start { figure, options, autoplay: is_on(element, "autoplay") })
}

fn look(element: &Element, host_is_dark: bool) -> Result<Look, Error> {
    let choice = |name: &str, values: &[&str]| match element.get_attribute(name) {
        Some(value) if !value.is_empty() => typed::choice(&value, values, &format!("The {name}")),
        _ => Ok(0),
    };
    Ok(Look {
        dark: [host_is_dark, false, true][choice("theme", &["auto", "light", "dark"])?],
        controls: [Controls::Full, Controls::Minimal, Controls::None]
            [choice("controls", &["full", "minimal", "none"])?],
        setting: if is_on(element, "present") { Setting::Presentation } else { Setting::Embed },
    })
}

/// Templates and query strings write `loop="false"` and `loop=0`, and mean it.
fn is_on(element: &Element, name: &str) -> bool {
    element.get_attribute(name).is_some_and(|value| value != "false" && value != "0")
}

fn relay(report: &Function, report_: Report) {
    report_.events.iter().for_each(|event| relay_one(report, event.clone(), &report_));
}

fn relay_one(report: &Function, event: Event, Report { figure, step, last, .. }: &Report) {
    let (step, last) = (*step, *last);
    let (name, first, second): (_, JsValue, JsValue) = match event {
        Event::Step => ("step", step.into(), last.into()),
        Event::Move { played, player } => ("move", played.into(), player.number().into()),
        Event::Edge(direction) => ("edge", direction.into(), JsValue::NULL),
        Event::Opened => ("open", figure.to_string().into(), JsValue::NULL),
    };
    let _ = report.call3(&JsValue::NULL, &name.into(), &first, &second);
}
