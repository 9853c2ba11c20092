//! A modal dialog. It is open for as long as it is mounted.

use perfect_play_text::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::{Button, Kind};
use super::icon::Icon;
use super::words::use_language;
use crate::dom;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Close, Escape or a tap outside asks for this. The owner then stops rendering the dialog.
    pub on_close: Callback<()>,
    /// The button that it hangs from on a wide screen. With none, it stands in the middle.
    #[prop_or_default]
    pub anchor: Option<NodeRef>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let _language = use_language();
    let node = use_node_ref();
    use_effect_with((), {
        let (node, anchor) = (node.clone(), props.anchor.clone());
        move |()| {
            let opened =
                node.cast().map(|dialog| Opened::new(dialog, anchor.and_then(|a| a.cast())));
            move || drop(opened)
        }
    });
    // The dialog's own box is all backdrop, since its content fills it. Closing on the click, and
    // not on the press, leaves no part of the tap for what lies under it.
    let is_on_backdrop = {
        let node = node.clone();
        move |event: &Event| dom::target(event).is_some_and(|target| Some(target) == node.cast())
    };
    let began_outside = use_mut_ref(|| false);
    let onpointerdown = {
        let (began_outside, is_on_backdrop) = (began_outside.clone(), is_on_backdrop.clone());
        move |event: PointerEvent| _ = began_outside.replace(is_on_backdrop(&event))
    };
    let on_close = props.on_close.clone();
    let onclick = move |event: MouseEvent| {
        if *began_outside.borrow() && is_on_backdrop(&event) {
            on_close.emit(());
        }
    };
    let class =
        classes!("dialog", props.anchor.is_some().then_some("anchored"), props.class.clone());
    html! {
        <dialog
            ref={node} {class} aria-label={&props.title}
            {onpointerdown} {onclick} onclose={props.on_close.reform(|_| ())}
        >
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                <Button
                    label={t!("control-close")} kind={Kind::Icon} icon={Icon::CLOSE}
                    onclick={props.on_close.reform(|_| ())}
                />
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    }
}

/// An open dialog. Dropping it gives the focus back.
struct Opened {
    dialog: HtmlDialogElement,
    opener: Option<Element>,
}

impl Opened {
    fn new(dialog: HtmlDialogElement, anchor: Option<Element>) -> Self {
        let opener = anchor.clone().or_else(|| dom::document().active_element());
        let _ = dialog.show_modal();
        anchor.inspect(|anchor| hang(dialog.unchecked_ref(), anchor));
        Self { dialog, opener }
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.dialog.close();
        self.opener.as_ref().inspect(|opener| dom::focus(opener));
    }
}

/// Tells the style sheet where `dialog` goes: on the side of `anchor` that has more room.
fn hang(dialog: &HtmlElement, anchor: &Element) {
    const GAP: f64 = 6.0;
    let Some(root) = dom::document().document_element() else { return };
    let width = f64::from(root.client_width());
    let height = dom::window().inner_height().ok().and_then(|h| h.as_f64()).unwrap_or_default();
    let (button, own_width) = (anchor.get_bounding_client_rect(), f64::from(dialog.offset_width()));
    let is_on_left = button.left() + button.right() < width;
    let left = if is_on_left { button.left() } else { button.right() - own_width };
    let (side, distance) = if button.top() + button.bottom() < height {
        ("--top", button.bottom() + GAP)
    } else {
        ("--bottom", height - button.top() + GAP)
    };
    let left = left.min(width - own_width - GAP).max(GAP);
    for (name, length) in [("--left", left), (side, distance), ("--taken", distance + GAP)] {
        let _ = dialog.style().set_property(name, &format!("{length}px"));
    }
}
