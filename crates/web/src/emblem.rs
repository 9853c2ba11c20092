//! A game's small picture.

use perfect_play_figure::Showcase;
use perfect_play_figure::scene::{Size, Theme, svg};
use yew::prelude::*;

const SIZE: Size = Size::new(120.0, 120.0);

pub fn emblem(showcase: &Showcase, dark: bool) -> Html {
    let scene = (showcase.emblem)(SIZE);
    let mut picture = svg::Element::new("svg");
    picture.set("viewBox", &svg::view_box(SIZE));
    picture.children.push(svg::picture(&scene.shapes, Theme { dark, strong: false }));
    let mut markup = String::new();
    picture.write(&mut markup);
    html! { <div class="emblem" aria-hidden="true">{ Html::from_html_unchecked(markup.into()) }</div> }
}
