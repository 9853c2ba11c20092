//! A button with a panel that hangs from it, for items, links and fields.

use yew::prelude::*;

use super::button::{Button, Kind};
use super::dialog::Dialog;
use super::icon::Icon;
use crate::dom;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The button's label and the panel's title.
    pub label: AttrValue,
    #[prop_or(Kind::Quiet)]
    pub kind: Kind,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Whether a small triangle follows the label.
    #[prop_or(true)]
    pub arrow: bool,
    /// For the button.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub panel_class: Classes,
    /// A change of this closes it.
    #[prop_or_default]
    pub revision: usize,
    /// Told when it opens and closes.
    #[prop_or_default]
    pub on_toggle: Callback<bool>,
    /// A click on a [`MenuItem`], or on anything else of the class `item`, closes it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let (is_open, opener) = (use_state_eq(|| false), use_node_ref());
    let toggle = props.on_toggle.reform({
        let is_open = is_open.clone();
        move |open: bool| {
            is_open.set(open);
            open
        }
    });
    use_effect_with(props.revision, {
        let close = is_open.then(|| toggle.clone());
        move |_| _ = close.inspect(|toggle| toggle.emit(false))
    });
    let onclick = {
        let toggle = toggle.clone();
        move |event: MouseEvent| {
            if dom::target(&event).is_some_and(|target| dom::is_within(&target, ".item")) {
                toggle.emit(false);
            }
        }
    };
    let has_arrow = props.arrow && props.kind != Kind::Icon;
    html! {
        <>
            <Button
                label={&props.label} kind={props.kind} icon={props.icon} node={opener.clone()}
                class={classes!(has_arrow.then_some("opens"), props.class.clone())}
                expanded={*is_open} onclick={toggle.reform(|_| true)}
            />
            if *is_open {
                <Dialog
                    title={&props.label} anchor={opener} class={props.panel_class.clone()}
                    on_close={toggle.reform(|()| false)}
                >
                    <div class="menu-items" {onclick}>{ props.children.clone() }</div>
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ItemProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Option<Callback<MouseEvent>>,
    /// Makes it a link.
    #[prop_or_default]
    pub href: Option<AttrValue>,
    /// Whether it is what is on show.
    #[prop_or_default]
    pub current: bool,
    #[prop_or(true)]
    pub enabled: bool,
    /// The tag of its label's language, if that is not the page's.
    #[prop_or_default]
    pub language: Option<AttrValue>,
}

#[component]
pub fn MenuItem(props: &ItemProps) -> Html {
    let onclick = props.onclick.clone().filter(|_| props.enabled);
    let current = props.current.then_some("true");
    match &props.href {
        Some(href) => html! {
            <a class="item" {href} {onclick} aria-current={current}>{ &props.label }</a>
        },
        None => html! {
            <button
                type="button" class="item" {onclick} aria-current={current} lang={&props.language}
                aria-disabled={(!props.enabled).then_some("true")}
            >
                { &props.label }
            </button>
        },
    }
}
