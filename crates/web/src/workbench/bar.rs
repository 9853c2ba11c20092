//! What the controls above a figure are made from, and what they can ask for.

use perfect_play_figure::{Error, Example, Field, Figure, View};
use yew::prelude::*;

use crate::tool::Tool;

#[derive(Clone)]
pub enum Action {
    /// A key of the figure, and what was typed or picked for it.
    Set(&'static str, String),
    View(&'static View),
    Example(&'static Example),
    Random,
    /// Options has opened or closed.
    Options(bool),
}

/// A value that the figure could not take.
pub struct Refusal {
    pub key: &'static str,
    pub typed: String,
    pub error: Error,
}

pub struct Bar<'a> {
    pub figure: &'a Figure,
    pub refusal: Option<&'a Refusal>,
    pub revision: usize,
    pub on_act: Callback<Action>,
    pub on_tool: Callback<Tool>,
}

impl Bar<'_> {
    /// The field that holds the puzzle.
    pub fn main_field(&self) -> &'static Field {
        &self.figure.game().fields[0]
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.on_act.reform(move |_| action.clone())
    }
}
