//! The figure's SVG elements as Yew's.

use perfect_play_figure::scene::svg::Element;
use yew::Html;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// What shapes have. Yew compares attributes from one static list by place, and hashes any others,
/// which for a table's hundreds of shapes would take a good part of a frame.
static SHAPE_ATTRIBUTES: [&str; 14] = [
    "x",
    "y",
    "fill",
    "width",
    "height",
    "rx",
    "stroke",
    "stroke-width",
    "font-size",
    "text-anchor",
    "font-weight",
    "stroke-dasharray",
    "opacity",
    "d",
];

pub fn mounted(element: Element) -> Html {
    let mut values: Box<[_]> = vec![None; SHAPE_ATTRIBUTES.len()].into();
    let mut others = Vec::new();
    for (name, value) in element.attributes {
        match SHAPE_ATTRIBUTES.iter().position(|&listed| listed == name) {
            Some(place) => values[place] = Some(AttributeOrProperty::Attribute(value.into())),
            None => others.push((name, value)),
        }
    }
    let mut tag = VTag::new(element.tag);
    tag.set_attributes(Attributes::Dynamic { keys: &SHAPE_ATTRIBUTES, values });
    for (name, value) in others {
        tag.add_attribute(name, value);
    }
    if !element.text.is_empty() {
        tag.add_child(element.text.into());
    }
    if !element.children.is_empty() {
        tag.add_children(in_bands(element.children));
    }
    tag.into()
}

/// Yew pairs a list's old and new elements by place, and rebuilds those whose tags differ. So each
/// long stretch of one tag gets a list of its own, which a change in the others does not shift.
fn in_bands(elements: Vec<Element>) -> Vec<Html> {
    const LONG: usize = 20;
    let mut lengths = vec![0];
    for stretch in elements.chunk_by(|one, next| one.tag == next.tag) {
        match lengths.last_mut() {
            Some(mixed) if stretch.len() < LONG => *mixed += stretch.len(),
            _ => lengths.extend([stretch.len(), 0]),
        }
    }
    let mut elements = elements.into_iter().map(mounted);
    lengths.into_iter().map(|length| elements.by_ref().take(length).collect()).collect()
}
