//! The inside of `<perfect-play>`. The element's class is `www/loader/element.js`.

mod attributes;
mod component;
mod events;
mod probes;

use perfect_play_figure::session::Command;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;

use crate::crash;
use crate::host::Host;
use crate::player::{Order, Remote};
use crate::same::Same;
use crate::ui::Guard;
use component::{Embedded, Props};

/// A player in an element's shadow root. Freeing it takes the player down.
#[wasm_bindgen]
pub struct Embed {
    app: Option<AppHandle<Embedded>>,
    props: Props,
    _guard: Option<Guard>,
}

#[wasm_bindgen]
impl Embed {
    /// Shows in `root` the figure that the attributes of `element` describe, or what is wrong with
    /// them. Its events are dispatched on `element`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: Element,
        root: Element,
        #[wasm_bindgen(unchecked_param_type = "object")] host: Host,
    ) -> Self {
        crash::announce_panics();
        let props = Props {
            start: attributes::start(&element).map(Same::new),
            choices: attributes::choices(&element),
            element,
            visible: false,
            host,
            remote: Remote::default(),
        };
        let _guard = Guard::new(&root);
        let app = yew::Renderer::with_root_and_props(root, props.clone()).render();
        Self { app: Some(app), props, _guard }
    }

    /// The tag of the language that `element` is in, if its messages have yet to be downloaded.
    #[wasm_bindgen(js_name = missingLanguage)]
    pub fn missing_language(element: &Element) -> Option<String> {
        let language = attributes::language(element);
        (!language.is_loaded()).then(|| language.tag().to_owned())
    }

    /// Follows a change of visibility, or of the attributes that are named in `changed`.
    pub fn update(&mut self, changed: Vec<String>, visible: bool) {
        let props = &mut self.props;
        let starts_again = attributes::restart(&changed) || props.choices.is_err();
        if starts_again {
            props.start = attributes::start(&props.element).map(Same::new);
            // Orders that follow must wait for the new figure.
            props.remote = Remote::default();
        } else {
            let commands =
                changed.iter().filter_map(|name| attributes::command(&props.element, name));
            commands.for_each(|command| props.remote.run(command));
        }
        props.choices = attributes::choices(&props.element);
        props.visible = visible;
        if let Some(app) = &mut self.app {
            app.update(props.clone());
        }
    }

    /// Carries out one of the element's methods. `seek` takes a number, and `move` a text.
    pub fn call(&self, method: &str, argument: JsValue) {
        self.props.remote.send(match method {
            "restart" => Order::Restart,
            "focus" => Order::Focus,
            "play" => Order::Run(Command::Play),
            "pause" => Order::Run(Command::Pause),
            "next" => Order::Run(Command::Next),
            "previous" => Order::Run(Command::Previous),
            "seek" => Order::Run(Command::Seek(argument.as_f64().unwrap_or_default() as usize)),
            "move" => Order::Run(Command::Choose(argument.as_string().unwrap_or_default())),
            _ => return,
        });
    }
}

impl Drop for Embed {
    fn drop(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
    }
}
