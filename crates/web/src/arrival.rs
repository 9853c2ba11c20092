//! What a browser does after a link, done for a route.

use perfect_play_player::dom;
use perfect_play_text::t;
use web_sys::Element;

/// Names the tab after `heading`, and starts reading there, from the top of the page.
pub fn arrive(heading: &Element) {
    name_tab(&heading.text_content().unwrap_or_default());
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    let _ = heading.set_attribute("tabindex", "-1");
    dom::focus(heading);
}

pub(crate) fn name_tab(name: &str) {
    dom::document().set_title(&t!("page-tab-title", name));
}
