//! A deck as a file: the whole product, set to open on that deck.

use std::rc::Rc;

use perfect_play_figure::deck::{Deck, Id};
use perfect_play_figure::{Error, quote};
use perfect_play_player::host::Host;
use perfect_play_text::{refusal, t};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::route::{Route, Source};
use super::storage;
use crate::share::handover::download;

const LONGEST_NAME: usize = 60;
/// The deck stands near the start of its file. This spares reading a film chosen by mistake.
const MOST_BYTES_READ: i32 = 20_000_000;

/// Downloads the teacher's copy, and gives its name. The shelf notes that `id` now has a file.
pub async fn save(host: Host, deck: Rc<Deck>, id: Option<Id>) -> Result<String, Error> {
    let name = write(&host, &Route::Edit(Source::Linked(deck.clone())), &deck.name()).await?;
    if let Some(id) = id {
        storage::change(|shelf| shelf.note_file(id, &deck));
    }
    Ok(name)
}

/// Downloads the students' copy, and gives its name.
pub async fn save_for_class(host: Host, deck: Rc<Deck>) -> Result<String, Error> {
    let title = t!(
        "deck-class-file",
        name = deck.name().chars().take(LONGEST_NAME / 2).collect::<String>()
    );
    write(&host, &Route::Class(deck.for_class().into(), 0), &title).await
}

async fn write(host: &Host, route: &Route, title: &str) -> Result<String, Error> {
    let is_gap = |letter: char| {
        letter.is_whitespace() || (letter.is_ascii() && !letter.is_ascii_alphanumeric())
    };
    let words: Vec<&str> = title.split(is_gap).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_NAME).collect();
    let name = format!("{}.html", if stem.is_empty() { "perfect-play" } else { &stem });
    download(&name, "text/html", host.offline_file(&route.fragment()).await?.as_bytes());
    Ok(name)
}

/// Where the deck in a saved file opens. Nothing in the file is run.
pub async fn open(file: File) -> Result<Route, Error> {
    let name = quote(&file.name());
    let unreadable = |_| refusal!("deck-file-unreadable", name);
    let start = file.slice_with_i32_and_i32(0, MOST_BYTES_READ).map_err(unreadable)?;
    let text = JsFuture::from(start.text()).await.map_err(unreadable)?.as_string();
    let route = text.as_deref().and_then(Route::in_saved_file);
    Ok(match route.unwrap_or_else(|| Err(refusal!("deck-file-empty", name)))? {
        // Whoever picks a file wants what that file holds.
        Route::Edit(Source::Linked(deck)) | Route::Class(deck, _) => {
            Route::Edit(Source::Original(deck))
        }
        route => route,
    })
}

/// What this page opens on, if it is itself a file that was saved with a deck.
pub fn own_route(host: &Host) -> Option<Route> {
    Route::of_deck(&host.saved_fragment()?)?.ok()
}
