//! A scene as a still picture.

use perfect_play_figure::scene::svg::{self, Element};
use perfect_play_figure::scene::{Raster, Scene, Theme};
use yew::prelude::*;

/// It is as wide as its parent, and a screen reader hears the scene's description.
pub fn picture(scene: &Scene, dark: bool) -> Html {
    let theme = Theme { dark, strong: false };
    let mut root = Element::new("svg");
    root.set("class", "still").set("viewBox", &svg::view_box(scene.size));
    root.set("role", "img").set("aria-label", &scene.description);
    root.children.push(svg::backdrop(scene.size, scene.raster.as_ref(), theme, Raster::data_url));
    root.children.push(svg::picture(&scene.shapes, theme));
    let mut markup = String::new();
    // Writing escapes every text and attribute.
    root.write(&mut markup);
    Html::from_html_unchecked(markup.into())
}
