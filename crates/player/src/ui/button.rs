//! A button.

use yew::prelude::*;

use super::icon::Icon;

/// How much a button stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// An outlined pill.
    #[default]
    Plain,
    /// The one thing to do next. A screen has at most one.
    Gold,
    /// Only its words.
    Quiet,
    /// Only its icon. The label is heard, and is its tooltip.
    Icon,
}

impl Kind {
    /// Its classes, which also make a link look like a button.
    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Gold => "button gold",
            Self::Quiet => "button quiet",
            Self::Icon => "icon",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub kind: Kind,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Unlike `disabled`, this keeps the focus on a button that has just reached its limit.
    #[prop_or(true)]
    pub enabled: bool,
    /// Makes it a toggle.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether the menu that it opens is open.
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// Its name for a screen reader, where the label alone would not tell it from others.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let is_icon = props.kind == Kind::Icon;
    html! {
        <button
            type="button" ref={&props.node} class={classes!(props.kind.class(), props.class.clone())}
            onclick={props.enabled.then(|| props.onclick.clone())}
            title={is_icon.then(|| props.label.clone())}
            aria-label={props.name.clone()}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-expanded={props.expanded.map(|expanded| expanded.to_string())}
            aria-haspopup={props.expanded.map(|_| "dialog")}
        >
            { props.icon.map(Icon::html) }
            <span class={is_icon.then_some("unseen")}>{ &props.label }</span>
        </button>
    }
}
