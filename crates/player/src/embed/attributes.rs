//! What the element's attributes ask for.

use perfect_play_figure::session::{Command, Options};
use perfect_play_figure::{Error, Figure, typed};
use perfect_play_text::Language;
use web_sys::Element;

use crate::player::{Controls, Setting, Start};

/// A change of one of these starts the figure again.
const CONTENT: [&str; 5] = ["figure", "steps", "autoplay", "loop", "spoiler"];

/// The attributes that only change how a figure looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Choices {
    /// With none, it follows the host's colour scheme.
    pub dark: Option<bool>,
    pub controls: Controls,
    pub setting: Setting,
    pub frameless: bool,
    pub captionless: bool,
    pub language: Language,
}

pub fn restart(changed: &[String]) -> bool {
    changed.iter().any(|name| CONTENT.contains(&name.as_str()))
}

pub fn start(element: &Element) -> Result<Start, Error> {
    let _language = language(element).enter();
    let is_on = |name| switch(element, name) == Some(true);
    let mut figure: Figure = element.get_attribute("figure").unwrap_or_default().parse()?;
    if let Some(proof) = switch(element, "proof") {
        figure = figure.with("proof", if proof { "on" } else { "off" })?;
    }
    let options = Options {
        steps: element.get_attribute("steps").unwrap_or_default().parse()?,
        looping: is_on("loop"),
        predict: is_on("predict"),
        spoiler: is_on("spoiler"),
    };
    Ok(Start { figure, options, autoplay: is_on("autoplay") })
}

pub fn choices(element: &Element) -> Result<Choices, Error> {
    let language = language(element);
    let _language = language.enter();
    let choice = |name: &str, values: &[&str]| match element.get_attribute(name) {
        Some(value) if !value.is_empty() => typed::choice(&value, values, name),
        _ => Ok(0),
    };
    let is_presenting = switch(element, "present") == Some(true);
    Ok(Choices {
        dark: [None, Some(false), Some(true)][choice("theme", &["auto", "light", "dark"])?],
        controls: [Controls::Full, Controls::Minimal, Controls::None]
            [choice("controls", &["full", "minimal", "none"])?],
        setting: if is_presenting { Setting::Presentation } else { Setting::Embed },
        frameless: choice("frame", &["card", "none"])? == 1,
        captionless: choice("caption", &["below", "none"])? == 1,
        language,
    })
}

/// What a change of the attribute `name` does to the figure on show.
pub fn command(element: &Element, name: &str) -> Option<Command> {
    match name {
        "predict" => Some(Command::Predict(switch(element, name) == Some(true))),
        "proof" => start(element).ok().map(|start| Command::Proof(start.figure.shows_proof())),
        _ => None,
    }
}

/// The figure's language, or else the element's, or else our page's.
pub fn language(element: &Element) -> Language {
    let of_figure = Figure::language_named_in(&element.get_attribute("figure").unwrap_or_default());
    let of_element = || Language::from_tag(&element.get_attribute("lang")?);
    of_figure.or_else(of_element).unwrap_or_else(Language::current)
}

/// Templates and query strings write `loop="false"` and `loop=0`, and mean it.
fn switch(element: &Element, name: &str) -> Option<bool> {
    element.get_attribute(name).map(|value| value != "false" && value != "0")
}
