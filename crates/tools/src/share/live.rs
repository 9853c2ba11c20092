//! The preview of an embed: the element itself, with the snippet's own attributes.

use gloo_events::EventListener;
use perfect_play_player::dom::{self, SizeWatch};
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Element};
use yew::prelude::*;

use super::snippets::Embedding;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub embedding: Embedding,
    /// The colour of the page behind it.
    pub background: AttrValue,
    /// Gets the figure on show, when a step or a move has changed it.
    pub on_change: Callback<String>,
    pub on_height: Callback<usize>,
}

/// The detail of the element's event.
#[derive(Deserialize)]
struct Change {
    figure: String,
}

#[component]
pub fn LivePreview(props: &Props) -> Html {
    let stage = use_node_ref();
    // The element's options, and the figure that it now shows.
    let on_show = use_mut_ref(|| (Vec::new(), String::new()));
    let on_change = use_mut_ref(Callback::noop);
    on_change.replace(props.on_change.clone());

    use_effect_with((), {
        let (stage, on_show, on_height) = (stage.clone(), on_show.clone(), props.on_height.clone());
        move |()| {
            let watchers = stage.cast::<Element>().map(|stage| {
                let listener = EventListener::new(&stage, "perfect-play:change", move |event| {
                    let detail = event.unchecked_ref::<CustomEvent>().detail();
                    let Ok(Change { figure }) = serde_wasm_bindgen::from_value(detail) else {
                        return;
                    };
                    on_show.borrow_mut().1.clone_from(&figure);
                    let on_change = on_change.borrow().clone();
                    on_change.emit(figure);
                });
                let measured = stage.clone();
                let size =
                    SizeWatch::new(on_height.reform(move |()| measured.client_height() as usize));
                size.as_ref().inspect(|size| size.watch(&stage));
                (listener, size)
            });
            move || drop(watchers)
        }
    });
    use_effect_with(props.embedding.clone(), {
        let stage = stage.clone();
        move |embedding| {
            let wanted = (embedding.options(), embedding.figure.clone());
            // A change that came from the element must not start it again.
            if !shows(&on_show.borrow(), &wanted) {
                stage.cast().map(|stage| mount(&stage, &wanted));
                on_show.replace(wanted);
            }
        }
    });
    html! {
        <div class="share-host" style={format!("background: {}", props.background)}>
            <div ref={stage} />
        </div>
    }
}

/// An element's options and figure.
type Attributes = (Vec<(String, String)>, String);

fn shows(on_show: &Attributes, wanted: &Attributes) -> bool {
    let canonical = |text: &str| {
        text.parse().map(|figure: perfect_play_figure::Figure| figure.to_string()).ok()
    };
    on_show.0 == wanted.0 && canonical(&on_show.1) == canonical(&wanted.1)
}

fn mount(stage: &Element, (options, figure): &Attributes) -> Option<()> {
    let element = dom::document().create_element("perfect-play").ok()?;
    element.set_attribute("figure", figure).ok()?;
    options.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
    stage.replace_children_with_node_1(&element);
    Some(())
}
