//! A pupil's marks on a lesson's maps. The tab keeps them, since the address holds no figure.

use gloo_events::EventListener;
use perfect_play_figure::Figure;
use perfect_play_player::dom;
use web_sys::Element;

use super::markup::all;

/// Puts earlier marks back, and keeps new ones until these are dropped. This changes the figures'
/// attributes, so read the lesson's deck first.
pub fn keep(article: &Element) -> Vec<EventListener> {
    all(article, "perfect-play").iter().filter_map(keep_map).collect()
}

fn keep_map(element: &Element) -> Option<EventListener> {
    let own = element.get_attribute("figure").filter(|text| is_by_hand(text))?;
    let (key, storage) = (format!("perfect-play:lesson:{own}"), dom::tab_storage()?);
    if let Some(marked) = storage.get_item(&key).ok()?.filter(|text| is_by_hand(text)) {
        element.set_attribute("figure", &marked).ok()?;
    }
    Some(EventListener::new(element, "perfect-play:change", move |event| {
        let field = |owner: &_, name: &str| js_sys::Reflect::get(owner, &name.into()).ok();
        let on_show =
            field(event, "detail").and_then(|detail| field(&detail, "figure")?.as_string());
        let _ = on_show.filter(|text| is_by_hand(text)).map(|text| storage.set_item(&key, &text));
    }))
}

fn is_by_hand(text: &str) -> bool {
    text.parse().is_ok_and(|figure: Figure| figure.is_by_hand())
}
