//! The page's language. `www/loader/boot.js` picks it as the page opens, so a change reloads.

use perfect_play_player::dom;
use perfect_play_player::ui::{Icon, Kind, Menu, MenuItem};
use perfect_play_text::{Language, t};
use web_sys::UrlSearchParams;
use yew::prelude::*;

use crate::address::Address;
use crate::storage;

/// `boot.js` reads it.
const KEY: &str = "perfect-play:language";
const GLOBE: Icon = Icon::drawn(
    "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-4.5 5-4.5 13 0 18M12 3c4.5 5 4.5 13 0 18",
);

/// Takes the document's language for all messages.
pub fn adopt() {
    let tag = dom::document().document_element().and_then(|root| root.get_attribute("lang"));
    tag.as_deref().and_then(Language::from_tag).unwrap_or_default().adopt();
}

/// What keeps the page's language in a link, such as `?lang=de`. It is empty while nobody has
/// chosen one, so that the link opens in its reader's own.
pub fn language_query() -> String {
    let query = dom::window().location().search().unwrap_or_default();
    match UrlSearchParams::new_with_str(&query).is_ok_and(|query| query.has("lang")) {
        true => query_for(Language::current()),
        false => String::new(),
    }
}

fn query_for(language: Language) -> String {
    format!("?lang={}", language.tag())
}

pub fn menu() -> Html {
    html! {
        <Menu label={t!("page-language")} kind={Kind::Icon} icon={GLOBE} panel_class="narrow">
            { items() }
        </Menu>
    }
}

pub fn items() -> Html {
    let item = |language: Language| {
        html! {
            <MenuItem
                label={language.name()} language={language.tag()}
                current={language == Language::current()} onclick={move |_| switch_to(language)}
            />
        }
    };
    html! {
        <>
            <div class="languages" translate="no">{ for Language::all().map(item) }</div>
            <p class="note">{ t!("page-machine-translations") }</p>
        </>
    }
}

fn switch_to(language: Language) {
    storage::write(KEY, Some(language.tag()));
    Address::flush();
    let _ = dom::window().location().set_search(&query_for(language));
}
