//! The page with its tools: Share, Present, decks, worksheets, the file picker and Write your own.

mod deck;
mod file;
mod present;
mod share;
mod worksheet;
mod write;

use perfect_play_player::host::Host;
use perfect_play_text::Part;
use perfect_play_web::{RunningPage, Tool, ToolProps};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

/// Mounts the page in `root`, with the tool of `request` open.
#[wasm_bindgen(js_name = startTools)]
pub fn start_tools(
    root: web_sys::Element,
    #[wasm_bindgen(unchecked_param_type = "object")] host: Host,
    request: JsValue,
) -> RunningPage {
    Part::TOOLS.load();
    share::site::assume_address(host.public_address());
    perfect_play_web::start(root, host, request, Some(toolbox))
}

fn toolbox(props: ToolProps) -> Html {
    match &props.tool {
        Tool::Share | Tool::Challenge | Tool::Embed => html! { <share::Share ..props /> },
        Tool::Present | Tool::PresentDeck(_) => html! { <present::Present ..props /> },
        Tool::AddToDeck => html! { <deck::AddToDeck ..props /> },
        Tool::Unaided => html! { <share::Unaided ..props /> },
        Tool::File(_) => html! { <file::FilePicker ..props /> },
        Tool::Route(route) if write::is_its_route(route) => html! { <write::WritePage ..props /> },
        Tool::Route(_) => html! { <deck::DeckPage ..props /> },
    }
}
