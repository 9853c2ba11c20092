//! What the page asks of its tools, which live in a larger wasm that is fetched on demand.

use perfect_play_figure::Figure;
use perfect_play_player::host::Host;
use perfect_play_player::same::Same;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;
use yew::prelude::*;

/// Shows the tool that its properties name.
pub type Toolbox = fn(ToolProps) -> Html;

/// A tool, with what it is to work on besides the figure.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    /// Share the figure as it stands.
    Share,
    /// Share its puzzle, for a friend to try.
    Challenge,
    /// Share, opened on embedding.
    Embed,
    /// Show the figure to a class.
    Present,
    /// Show the deck `VERSION/DATA` to a class.
    PresentDeck(String),
    /// Add the figure to a deck.
    AddToDeck,
    /// Give a class the figure, which allows no help.
    Unaided,
    /// Fill a field from a file, or from pasted lines.
    File(FileRequest),
    /// Fill the page for a route that starts with `/deck`, `/class` or `/write`.
    Route(String),
}

/// What to read. With neither a file nor a text, the tool asks for a file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FileRequest {
    /// The key of the field to fill.
    pub field: String,
    /// A file that was dropped or pasted.
    #[serde(serialize_with = "keep_file", deserialize_with = "kept_file")]
    pub file: Option<File>,
    /// Lines that were pasted.
    pub text: Option<String>,
}

/// What every tool's component is given.
#[derive(Clone, PartialEq, Properties)]
pub struct ToolProps {
    /// The tool to show.
    pub tool: Tool,
    /// The figure on show, or under a route the last one that was.
    pub figure: Same<Figure>,
    /// Whether the page is dark.
    pub dark: bool,
    /// The loader.
    pub host: Host,
    /// Closes the tool, and shows this figure.
    pub on_open: Callback<Figure>,
    /// Closes the tool.
    pub on_close: Callback<()>,
}

fn keep_file<S: serde::Serializer>(file: &Option<File>, out: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&JsValue::from(file.clone()), out)
}

fn kept_file<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<File>, D::Error> {
    serde_wasm_bindgen::preserve::deserialize(from).map(|file: JsValue| file.dyn_into().ok())
}
