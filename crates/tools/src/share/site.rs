//! The address at which other people find this site.

use std::cell::RefCell;
use std::net::{Ipv4Addr, Ipv6Addr};

use perfect_play_player::dom;
use perfect_play_text::{Error, quote, refusal, t};
use web_sys::{Storage, Url};

const STORAGE_KEY: &str = "perfect-play:public-address";

thread_local! {
    /// Stands in for storage where the browser refuses it.
    static GIVEN: RefCell<Option<String>> = RefCell::default();
    static BUILT_FOR: RefCell<Option<String>> = RefCell::default();
}

/// Takes the public address that the site was built for, until the person gives another.
pub fn assume_address(address: Option<String>) {
    BUILT_FOR.set(address);
}

/// Whether others can open this page's own address: not a file, localhost or a private network.
pub fn is_reachable() -> bool {
    const PRIVATE_ENDINGS: [&str; 5] = [".localhost", ".local", ".internal", ".lan", ".home.arpa"];
    let host = host_name();
    if let Ok(number) = host.parse::<Ipv4Addr>() {
        let is_own = number.is_loopback() || number.is_unspecified();
        !(is_own || number.is_private() || number.is_link_local())
    } else if let Ok(number) = host.trim_matches(['[', ']']).parse::<Ipv6Addr>() {
        !(number.is_loopback() || number.is_unique_local() || number.is_unicast_link_local())
    } else {
        host.contains('.') && !PRIVATE_ENDINGS.iter().any(|ending| host.ends_with(ending))
    }
}

/// The name of the page's host. A file has none.
pub fn host_name() -> String {
    let location = dom::window().location();
    let is_on_web = location.protocol().is_ok_and(|protocol| protocol.starts_with("http"));
    location.hostname().ok().filter(|_| is_on_web).unwrap_or_default()
}

/// The public address that the person or the build gave, or an empty one.
pub fn given_address() -> String {
    let stored = || storage()?.get_item(STORAGE_KEY).ok()?;
    let given = GIVEN.with_borrow(Clone::clone).or_else(stored).filter(|given| !given.is_empty());
    given.or_else(|| BUILT_FOR.with_borrow(Clone::clone)).unwrap_or_default()
}

/// Remembers the site's public address as someone typed it, or forgets it if `text` is empty.
pub fn give_address(text: &str) -> Result<(), Error> {
    let text = text.trim();
    let address = if text.is_empty() { String::new() } else { folder_of(text)? };
    // Without storage it lasts until the page is closed.
    let _ = storage().map(|storage| storage.set_item(STORAGE_KEY, &address));
    GIVEN.set(Some(address));
    Ok(())
}

/// The page's address without a fragment: the public one where it is known.
pub fn page_address() -> String {
    let given = given_address();
    if !given.is_empty() && !is_reachable() {
        return given;
    }
    let own = dom::window().location().href().unwrap_or_default();
    let path = own.split(['?', '#']).next().unwrap_or_default();
    path.trim_end_matches("index.html").to_owned()
}

/// A link that opens a figure or a route, in the language that was chosen here.
pub fn link_to(fragment: &str) -> String {
    format!("{}{}#{fragment}", page_address(), perfect_play_web::language_query())
}

/// The address of one of the site's files, such as `embed.js`.
pub fn file_address(name: &str) -> String {
    Url::new_with_base(name, &page_address()).map_or_else(|_| name.to_owned(), |url| url.href())
}

/// What to say beside a link that mail and chat programs may cut short.
pub fn length_warning(link: &str) -> Option<String> {
    const OFTEN_CUT: usize = 2000;
    (link.len() > OFTEN_CUT).then(|| t!("share-long-link", length = link.len()))
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn folder_of(text: &str) -> Result<String, Error> {
    let whole = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let is_web_address = |url: &Url| {
        ["http:", "https:"].contains(&&*url.protocol()) && !text.contains(char::is_whitespace)
    };
    let url = Url::new(&whole).ok().filter(is_web_address);
    let url = url.ok_or_else(|| refusal!("share-bad-address", text = quote(text)))?;
    let path = url.pathname();
    let folder = match path.rsplit_once('/') {
        Some((folder, file)) if file.ends_with(".html") || file.ends_with(".js") => folder,
        _ => path.trim_end_matches('/'),
    };
    Ok(format!("{}{folder}/", url.origin()))
}
