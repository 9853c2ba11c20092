//! Starting the page, and stopping it so that another wasm can take over.

use perfect_play_player::host::Host;
use perfect_play_player::ui;
use perfect_play_text::Part;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use crate::address::Address;
use crate::language;
use crate::page::{Page, Props};
use crate::tool::Toolbox;

/// The page, while it runs.
#[wasm_bindgen]
pub struct RunningPage {
    app: AppHandle<Page>,
    /// It goes with the page, since two guards would undo each other's work.
    _guard: Option<ui::Guard>,
}

#[wasm_bindgen]
impl RunningPage {
    /// Takes the page down, and leaves in the address what it showed.
    pub fn stop(self) {
        Address::flush();
        self.app.destroy();
    }
}

/// Mounts the page without its tools.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(
    root: Element,
    #[wasm_bindgen(unchecked_param_type = "object")] host: Host,
) -> RunningPage {
    start(root, host, JsValue::UNDEFINED, None)
}

/// Mounts the page in `root`, in place of its content. `request` is what an earlier page gave to
/// `host.upgrade`, or `undefined`.
pub fn start(root: Element, host: Host, request: JsValue, tools: Option<Toolbox>) -> RunningPage {
    let _guard = ui::prepare_page();
    Part::PAGE.load();
    language::adopt();
    let tool = serde_wasm_bindgen::from_value(request).ok();
    let props = Props { host, tools: tools.map(Callback::from), tool };
    RunningPage { app: Renderer::with_root_and_props(root, props).render(), _guard }
}
