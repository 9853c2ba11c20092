//! The syntax of a figure string: a game's name, then keys and values.

use crate::typed;
use perfect_play_text::{Error, quote, refusal, t};

/// The most characters in a figure string.
pub const LONGEST_FIGURE: usize = 200_000;

/// The keys of a figure string, in lower case, each with its [`plain`](typed::plain) value.
#[derive(Clone, Debug, Default)]
pub struct Keys(Vec<(String, String)>);

impl Keys {
    /// Splits a figure string, or a whole link to one, into the game's name and its keys.
    pub(crate) fn read(text: &str) -> Result<(String, Self), Error> {
        check_length(text)?;
        let mut text = typed::plain(text);
        if !text.contains(['?', '=']) {
            // Some apps escape a whole fragment.
            text = decoded(&text);
        }
        let text = text.split_once('#').map_or(text.as_str(), |(_, fragment)| fragment);
        let text = typed::without_full_stop(text).replace("&amp;", "&").replace('?', "&");
        let (name, query) = text.split_once('&').unwrap_or((&text, ""));
        let mut keys = Self::default();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let key = typed::plain(&key).to_ascii_lowercase();
            if key.starts_with("utm_") || key == "fbclid" || (key.is_empty() && value.is_empty()) {
                continue;
            }
            if keys.get(&key).is_some() {
                return Err(refusal!("keys-twice", key = quote(&key)));
            }
            if keys.0.len() == MOST_KEYS {
                return Err(refusal!("keys-too-many", key = quote(&key)));
            }
            keys.0.push((key, typed::plain(&value)));
        }
        if keys.get(SEAL_START).is_some() && keys.get(SEAL_END).is_none() {
            return Err(refusal!("keys-cut-off"));
        }
        [SEAL_START, SEAL_END].into_iter().for_each(|mark| keys.remove(mark));
        Ok((typed::unwrapped(&decoded(name)).trim_matches('/').to_owned(), keys))
    }

    /// `figure`, between the marks that `read` looks for if it is long enough to be cut.
    pub(crate) fn sealed(figure: String) -> String {
        const SAFE_LENGTH: usize = 500;
        match figure.split_once('?').filter(|_| figure.len() > SAFE_LENGTH) {
            Some((game, keys)) => format!("{game}?{SEAL_START}=1&{keys}&{SEAL_END}=1"),
            None => figure,
        }
    }

    /// The value of `key`, if it is given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The place of `key`'s value among `names`. The first is the default.
    pub fn choice(&self, key: &str, names: &[&str]) -> Result<usize, Error> {
        self.get(key).map_or(Ok(0), |value| typed::choice(value, names, key))
    }

    /// The seed of everything random in the figure.
    pub fn seed(&self) -> Result<u64, Error> {
        self.get("seed").map_or(Ok(0), |seed| typed::natural(seed, 0, u64::MAX, &t!("figure-seed")))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub(crate) fn set(&mut self, key: &str, value: String) {
        self.remove(key);
        self.0.push((key.to_owned(), value));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }
}

/// The first and the last key of a long link.
const SEAL_START: &str = "long";
const SEAL_END: &str = "end";

/// Far more than any game has. It keeps the search for repeated keys short.
const MOST_KEYS: usize = 64;

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    if text.chars().count() <= LONGEST_FIGURE {
        return Ok(());
    }
    Err(refusal!("keys-too-long", most = LONGEST_FIGURE, text = quote(text)))
}

/// One value with its percent-escapes decoded, made plain.
pub(crate) fn decoded(value: &str) -> String {
    let escaped = value.replace('&', "%26").replace('=', "%3D");
    let only = form_urlencoded::parse(escaped.as_bytes()).next();
    only.map(|(text, _)| typed::plain(&text)).unwrap_or_default()
}
