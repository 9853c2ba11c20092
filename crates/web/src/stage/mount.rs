//! The figure's SVG elements as Yew's.

use perfect_play_figure::scene::svg::{self, Element};
use perfect_play_figure::scene::{Form, Shape, Theme};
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

pub fn mounted(element: Element) -> VTag {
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
    tag.add_children(element.children.into_iter().map(|child| mounted(child).into()));
    tag
}

/// Each element is keyed as the n-th of its kind and tag. So a seek, which changes most of a
/// table's shapes, rewrites the elements that are there and builds few new ones.
pub fn picture(shapes: &[Shape], theme: Theme) -> Html {
    let mut group = svg::picture(&[], theme);
    group.set("aria-hidden", "true");
    let mut counts = [[0_u32; 3]; 256];
    let keyed = |shape: &Shape| {
        let kind = shape.key.kind();
        let form = match shape.form {
            Form::Rect { .. } => 0_u8,
            Form::Path { .. } => 1,
            Form::Text { .. } => 2,
        };
        let count = &mut counts[usize::from(kind)][usize::from(form)];
        *count += 1;
        let mut tag = mounted(svg::element(shape, theme));
        tag.key = Some((*count << 10 | u32::from(kind) << 2 | u32::from(form)).into());
        Html::from(tag)
    };
    let mut group = mounted(group);
    group.add_child(shapes.iter().map(keyed).collect());
    group.into()
}
