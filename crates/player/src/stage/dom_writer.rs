//! Elements in the page that are kept equal to the figure's, without Yew.
//!
//! A seek rewrites hundreds of plain elements. Yew's diff, which also serves listeners, components
//! and keys, takes too much of a frame for that.

use std::mem::take;

use perfect_play_figure::scene::svg::Element;
use wasm_bindgen::prelude::*;
use yew::Html;

pub const SVG: &str = "http://www.w3.org/2000/svg";
pub const HTML: &str = "http://www.w3.org/1999/xhtml";

// Unlike web-sys's, these take names that are already JavaScript's.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Node;

    #[wasm_bindgen(js_namespace = document, js_name = createElementNS)]
    fn create_element(namespace: &JsValue, tag: &JsValue) -> Node;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &Node, name: &JsValue, value: &str);

    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove_attribute(this: &Node, name: &JsValue);

    #[wasm_bindgen(method, getter, js_name = firstChild)]
    fn first_child(this: &Node) -> Node;

    #[wasm_bindgen(method, setter, js_name = textContent)]
    fn set_text(this: &Node, text: &str);

    #[wasm_bindgen(method, js_name = insertBefore)]
    fn insert_before(this: &Node, child: &Node, next: Option<&Node>);

    #[wasm_bindgen(method)]
    fn remove(this: &Node);
}

/// An element in the page. It holds text or other elements, never both.
pub struct Drawn {
    node: Node,
    /// What the node holds, so that the page is never asked. Its children are in `children`.
    element: Element,
    children: Vec<Drawn>,
}

impl Drawn {
    /// The element, for a view to place.
    pub fn html(&self) -> Html {
        Html::VRef(self.node.clone().unchecked_into())
    }

    /// Puts in a child that the caller keeps, before `next` or else last.
    pub fn insert(&self, child: &Self, next: Option<&Self>) {
        self.node.insert_before(&child.node, next.map(|next| &next.node));
    }

    pub fn remove(self) {
        self.node.remove();
    }
}

/// Draws the elements of one namespace.
pub struct DomWriter {
    namespace: JsValue,
    /// Decoding a name afresh for JavaScript costs as much as setting its attribute.
    names: Vec<(&'static str, JsValue)>,
}

impl DomWriter {
    pub fn new(namespace: &str) -> Self {
        Self { namespace: namespace.into(), names: Vec::new() }
    }

    pub fn draw(&mut self, element: Element) -> Drawn {
        let tag = self.learn(element.tag);
        let node = create_element(&self.namespace, &self.names[tag].1);
        let mut drawn = Drawn { node, element: Element::default(), children: Vec::new() };
        self.redraw(&mut drawn, element);
        drawn
    }

    /// Turns `drawn` into `element`, which has the same tag, by writing only what differs.
    pub fn redraw(&mut self, drawn: &mut Drawn, mut element: Element) {
        let (node, was) = (&drawn.node, &drawn.element);
        for (name, _) in &was.attributes {
            if element.get(name).is_none() {
                node.remove_attribute(self.name(name));
            }
        }
        for (name, value) in &element.attributes {
            if was.get(name) != Some(value) {
                node.set_attribute(self.name(name), value);
            }
        }
        if element.text != was.text {
            // A text node that stays keeps its box in the layout.
            let keeps_node = !was.text.is_empty() && !element.text.is_empty();
            if keeps_node {
                node.first_child().set_text(&element.text)
            } else {
                node.set_text(&element.text)
            }
        }
        self.redraw_children(drawn, take(&mut element.children));
        drawn.element = element;
    }

    fn redraw_children(&mut self, parent: &mut Drawn, children: Vec<Element>) {
        let pairs = parent.children.iter().zip(&children);
        let kept = pairs.take_while(|(old, new)| old.element.tag == new.tag).count();
        parent.children.drain(kept..).for_each(Drawn::remove);
        for (index, child) in children.into_iter().enumerate() {
            if let Some(old) = parent.children.get_mut(index) {
                self.redraw(old, child);
            } else {
                let new = self.draw(child);
                parent.insert(&new, None);
                parent.children.push(new);
            }
        }
    }

    fn name(&mut self, name: &'static str) -> &JsValue {
        let place = self.learn(name);
        &self.names[place].1
    }

    /// Where `name` is among the names.
    fn learn(&mut self, name: &'static str) -> usize {
        self.names.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            self.names.push((name, name.into()));
            self.names.len() - 1
        })
    }
}
