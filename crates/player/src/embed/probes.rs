//! The host's colour scheme and the author's CSS variables, read from unseen elements.
//!
//! No event tells of a change of style. But a probe's colour has a transition, whose end does, and
//! another font gives the last probe another width.

use perfect_play_figure::scene::{Palette, Rgb};
use web_sys::Element;
use yew::prelude::*;

use crate::dom;

/// The variables, without their prefix.
const COLORS: [&str; 9] = [
    "player-1",
    "player-2",
    "player-3",
    "player-4",
    "player-5",
    "player-6",
    "background",
    "ink",
    "accent",
];

/// What the page around the element asks of it.
#[derive(Clone, Default, PartialEq)]
pub struct Surroundings {
    pub dark: bool,
    pub palette: Palette,
    pub font: Option<AttrValue>,
}

pub fn markup(root: &NodeRef, font: &NodeRef) -> Html {
    html! {
        <div class="probes" ref={root} aria-hidden="true">
            for name in COLORS {
                <i ~style={format!("background-color:var(--perfect-play-{name})")} />
            }
            <i class="font-probe" ref={font} />
        </div>
    }
}

pub fn read(root: &Element) -> Surroundings {
    let style = |element: &Element, property: &str| {
        let style = dom::window().get_computed_style(element).ok().flatten();
        style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
    };
    let probes = root.children();
    let color = |index: usize| opaque(&style(&probes.item(index as u32)?, "background-color"));
    let mut palette = Palette::default();
    palette.players = std::array::from_fn(color);
    [palette.background, palette.ink, palette.accent] = [6, 7, 8].map(color);
    let font = style(root, "--perfect-play-font");
    Surroundings {
        dark: opaque(&style(root, "color")).is_some_and(|text| text.plain_ink() == Rgb(0x000000)),
        palette,
        font: Some(font.trim()).filter(|font| !font.is_empty()).map(|font| font.to_owned().into()),
    }
}

/// A computed colour, unless it is clear, as that of a variable which is not set.
fn opaque(css: &str) -> Option<Rgb> {
    let [red, green, blue, alpha] = listed(css).or_else(|| painted(css))?;
    (alpha > 0).then(|| Rgb(u32::from_be_bytes([0, red, green, blue])))
}

/// The channels of `rgb(…)` or `rgba(…)`.
fn listed(css: &str) -> Option<[u8; 4]> {
    let list = css.strip_prefix("rgba(").or(css.strip_prefix("rgb("))?.strip_suffix(')')?;
    let mut numbers = list.split(',').map(|number| number.trim().parse::<f64>().ok());
    let [red, green, blue] = [numbers.next()??, numbers.next()??, numbers.next()??];
    let alpha = numbers.next().unwrap_or(Some(1.0))?;
    Some([red, green, blue, 255.0 * alpha].map(|channel| channel.round() as u8))
}

/// The channels of any other colour, such as `oklch(…)`.
fn painted(css: &str) -> Option<[u8; 4]> {
    let canvas = dom::scratch_canvas().filter(|_| !css.is_empty())?;
    canvas.set_fill_style_str(css);
    canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
    canvas.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data().0.try_into().ok()
}
