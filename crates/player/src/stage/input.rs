//! What a stage is given, and one event on it.

use perfect_play_figure::Gesture;
use perfect_play_figure::scene::{Scene, Target, TargetKind, Theme};
use perfect_play_figure::session::Command;
use web_sys::Element;
use yew::prelude::*;

use crate::dom;
use crate::same::Same;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub scene: Same<Scene>,
    pub theme: Theme,
    /// Its accessible name.
    pub label: AttrValue,
    /// How long the way to a new scene takes.
    pub motion_ms: f64,
    /// Whether a map takes the wheel even without the focus.
    pub owns_wheel: bool,
    /// Whether a drag on a surface is a move or an answer, and so never scrolls the page.
    pub takes_moves: bool,
    pub on_command: Callback<Command>,
    /// Gets a move that a finger tapped, which may need confirming.
    pub on_tap: Callback<Target>,
}

/// One event, with what is needed to answer it.
pub struct Input<'a> {
    pub props: &'a Props,
    pub root: Element,
    pub event: &'a Event,
}

impl Input<'_> {
    pub fn target(&self) -> Option<&Target> {
        let id = dom::target(self.event)?.get_attribute("data-id")?;
        self.props.scene.targets.iter().find(|target| target.id == id)
    }

    pub fn send(&self, command: Command) {
        self.props.on_command.emit(command);
    }

    pub fn gesture(&self, gesture: Gesture) {
        self.send(Command::Gesture(self.props.scene.size, gesture));
    }

    pub fn activate(&self, target: &Target) {
        match target.kind {
            TargetKind::Look => self.send(Command::Focus(Some(target.id.clone()))),
            TargetKind::Choose => self.send(Command::Choose(target.id.clone())),
            TargetKind::Open => self.send(Command::Open(target.id.clone())),
            TargetKind::Surface | TargetKind::Map => {}
        }
    }
}

pub fn is_surface(target: &Target) -> bool {
    matches!(target.kind, TargetKind::Surface | TargetKind::Map)
}
