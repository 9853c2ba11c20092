//! Shapes as SVG elements, which the page mounts and an export writes out.
//!
//! Colours are literal and styling is by attribute, because a saved file sees no style sheet and
//! a strict content security policy ignores `style`.

use super::{Align, Color, Form, Point, Raster, Rect, Shape, Size, Theme, Trace, gradient};
use perfect_play_text::number::decimal;

/// The typeface whose widths [`Font`](super::Font) measures, first under the name that we load it by.
pub const SANS: &str = "'Perfect Play Nunito', Nunito, system-ui, sans-serif";
/// Monospaced fonts of one width.
pub const MONO: &str = "'Liberation Mono', Cousine, Menlo, Consolas, 'Courier New', monospace";

/// One element of a picture, or of the markup around it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    /// Its name.
    pub tag: &'static str,
    /// Its attributes, unescaped.
    pub attributes: Vec<(&'static str, String)>,
    /// Its text, unescaped.
    pub text: String,
    /// The elements in it.
    pub children: Vec<Element>,
}

impl Element {
    /// An empty element.
    pub fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    /// Adds an attribute.
    pub fn set(&mut self, name: &'static str, value: &str) -> &mut Self {
        self.attributes.push((name, value.to_owned()));
        self
    }

    /// An attribute's value.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// Adds an attribute that is a number.
    pub fn number(&mut self, name: &'static str, value: f32) -> &mut Self {
        self.set(name, &number(value))
    }

    /// Appends it to `out` as XML.
    pub fn write(&self, out: &mut String) {
        out.extend(["<", self.tag]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        out.extend([">", &escape(&self.text)]);
        self.children.iter().for_each(|child| child.write(out));
        out.extend(["</", self.tag, ">"]);
    }
}

/// Text as XML or HTML holds it, in an element or an attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\0'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// A coordinate, to a hundredth.
pub fn number(value: f32) -> String {
    decimal((value * 100.0).round() as i64, 2)
}

/// The `viewBox` of a scene of `size`.
pub fn view_box(size: Size) -> String {
    format!("0 0 {} {}", number(size.width), number(size.height))
}

/// A group that draws `shapes`.
pub fn picture(shapes: &[Shape], theme: Theme) -> Element {
    let mut group = Element::new("g");
    group.set("font-family", SANS).set("stroke-linecap", "round").set("stroke-linejoin", "round");
    let is_used = |color| shapes.iter().any(|shape| shape.fill == Some(color));
    group.children.push(gradients(theme, is_used));
    group.children.extend(shapes.iter().map(|shape| element(shape, theme)));
    group
}

/// Turns a bitmap into a `data:` URL, as [`Raster::data_url`] does.
pub type RasterUrl = fn(&Raster, Theme) -> String;

/// A group that draws what a page has behind the shapes: its surface, and the scene's bitmap.
pub fn backdrop(size: Size, raster: Option<&Raster>, theme: Theme, url: RasterUrl) -> Element {
    let mut surface = boxed("rect", size.frame());
    surface.set("fill", &theme.rgb(Color::Surface).hex());
    let mut group = Element::new("g");
    group.children.push(surface);
    if let Some(raster) = raster {
        let mut image = boxed("image", raster.area);
        image.set("preserveAspectRatio", "none").set("image-rendering", "optimizeSpeed");
        image.set("href", &url(raster, theme));
        group.children.push(image);
    }
    group
}

/// An element with `x`, `y`, `width` and `height`.
pub fn boxed(tag: &'static str, area: Rect) -> Element {
    let mut element = Element::new(tag);
    element.number("x", area.x).number("y", area.y);
    element.number("width", area.width.max(0.0)).number("height", area.height.max(0.0));
    element
}

/// Two figures in one document may differ in theme, so the id says which it is for.
fn gradient_id(name: &str, theme: Theme) -> String {
    format!("{name}-{}", if theme.dark { "dark" } else { "light" })
}

/// The gradients of the roles that `is_used` accepts. A shape's [`element`] refers to them.
pub fn gradients(theme: Theme, is_used: impl Fn(Color) -> bool) -> Element {
    let mut definitions = Element::new("defs");
    let used = gradient::PAINTED.into_iter().filter(|&(color, _)| is_used(color));
    for gradient in used.filter_map(|(color, _)| gradient::of(color, theme)) {
        let mut element = Element::new("linearGradient");
        element.set("id", &gradient_id(gradient.name, theme));
        element.number("x2", gradient.towards.0).number("y2", gradient.towards.1);
        for (offset, color) in gradient.stops {
            let mut stop = Element::new("stop");
            stop.number("offset", offset).set("stop-color", &color.hex());
            element.children.push(stop);
        }
        definitions.children.push(element);
    }
    definitions
}

/// One shape, for the group of a [`picture`].
pub fn element(shape: &Shape, theme: Theme) -> Element {
    let mut element = geometry(&shape.form);
    let fill = match shape.fill {
        None => "none".to_owned(),
        Some(color) => match gradient::name(color) {
            Some(name) => format!("url(#{})", gradient_id(name, theme)),
            None => theme.rgb(color).hex(),
        },
    };
    element.set("fill", &fill);
    if let Some(color) = shape.stroke {
        element.set("stroke", &theme.rgb(color).hex()).number("stroke-width", shape.stroke_width);
        if shape.dashed {
            element.set("stroke-dasharray", "4 5");
        }
    }
    if shape.opacity < 1.0 {
        element.number("opacity", shape.opacity);
    }
    element
}

fn geometry(form: &Form) -> Element {
    let mut element = Element::default();
    match form {
        Form::Rect { area, radius } => {
            element = boxed("rect", *area);
            element.number("rx", radius.min(area.width / 2.0).min(area.height / 2.0).max(0.0));
        }
        Form::Path { points, trace } => {
            element.tag = "path";
            element.set("d", &path_data(points, *trace));
        }
        Form::Text { at, text, font } => {
            // Renderers disagree on `dominant-baseline`, so the baseline is placed by hand.
            const MIDDLE_TO_BASELINE: f32 = 0.35;
            element.tag = "text";
            element.text.clone_from(text);
            element.number("x", at.x).number("y", at.y + MIDDLE_TO_BASELINE * font.size);
            element.number("font-size", font.size);
            match font.align {
                Align::Left => &mut element,
                Align::Center => element.set("text-anchor", "middle"),
                Align::Right => element.set("text-anchor", "end"),
            };
            if font.bold {
                element.set("font-weight", "bold");
            }
            if font.code {
                element.set("font-family", MONO);
            }
        }
    }
    element
}

fn path_data(points: &[Point], trace: Trace) -> String {
    let mut data = String::new();
    for (index, point) in points.iter().enumerate() {
        let command = match index {
            0 => "M",
            1 if trace == Trace::Curve => "C",
            _ => " ",
        };
        data.extend([command, &number(point.x), " ", &number(point.y)]);
    }
    if trace == Trace::Closed && !points.is_empty() {
        data.push('Z');
    }
    data
}
