//! The addresses under `#/deck` and `#/class`.

use std::rc::Rc;

use perfect_play_figure::Error;
use perfect_play_figure::deck::{Deck, Id};
use perfect_play_text::refusal;
use perfect_play_web::Address;

const SHELVED: &str = "my/";
/// After a deck's data, where reading the deck ignores it.
const ORIGINAL: &str = "/original";
/// Ends the address of a deck that is being presented, with its slide's number.
const PRESENTED: &str = "/present/";

/// Where a deck to edit comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    Shelved(Id),
    /// From a lesson, a link or a file. The teacher's edited copy opens in its place, if there is one.
    Linked(Rc<Deck>),
    /// The same, whatever the shelf holds.
    Original(Rc<Deck>),
}

#[derive(Clone, PartialEq)]
pub enum Route {
    Shelf,
    Edit(Source),
    /// The students' view, at a slide counted from 0.
    Class(Rc<Deck>, usize),
}

impl Route {
    /// Reads a fragment such as `/deck/1/…`.
    pub fn read(fragment: &str) -> Result<Self, Error> {
        let path = split_presented(fragment).0.trim_start_matches('/');
        let (section, rest) = path.split_once('/').unwrap_or((path, ""));
        if section.eq_ignore_ascii_case("class") {
            let number = rest.split('/').nth(2).and_then(|number| number.parse().ok());
            let deck = rest.parse::<Deck>()?.for_class();
            return Ok(Self::Class(deck.into(), number.unwrap_or(1usize).saturating_sub(1)));
        }
        Ok(match rest.strip_prefix(SHELVED) {
            _ if rest.is_empty() => Self::Shelf,
            Some(id) => {
                Self::Edit(Source::Shelved(id.parse().map_err(|_| refusal!("deck-not-here"))?))
            }
            None if rest.ends_with(ORIGINAL) => {
                Self::Edit(Source::Original(Rc::new(rest.parse()?)))
            }
            None => Self::Edit(Source::Linked(Rc::new(rest.parse()?))),
        })
    }

    /// The deck that a file opens on, if `html` is the start of one that was saved with a deck.
    pub fn in_saved_file(html: &str) -> Option<Result<Self, Error>> {
        let (_, rest) = html.split_once(r#"id="saved-fragment">""#)?;
        Self::of_deck(rest.split(['"', '<']).next()?)
    }

    /// What a fragment opens, if it holds a deck.
    pub fn of_deck(fragment: &str) -> Option<Result<Self, Error>> {
        let holds_deck = ["/deck/", "/class/"].iter().any(|start| fragment.starts_with(start));
        holds_deck.then(|| Self::read(fragment))
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Shelf => "/deck".to_owned(),
            Self::Edit(Source::Shelved(id)) => format!("/deck/{SHELVED}{id}"),
            Self::Edit(Source::Linked(deck)) => format!("/deck/{}", deck.write()),
            Self::Edit(Source::Original(deck)) => format!("/deck/{}{ORIGINAL}", deck.write()),
            Self::Class(deck, 0) => format!("/class/{}", deck.write()),
            Self::Class(deck, place) => format!("/class/{}/{}", deck.write(), place + 1),
        }
    }

    pub fn href(&self) -> String {
        format!("#{}", self.fragment())
    }

    /// Goes there, as a link would.
    pub fn visit(&self) {
        let _ = perfect_play_player::dom::window().location().set_hash(&self.fragment());
    }

    pub fn shelved(id: Id) -> Self {
        Self::Edit(Source::Shelved(id))
    }
}

/// The slide that the address presents, counted from 0.
pub fn presented() -> Option<usize> {
    split_presented(&Address::fragment()).1
}

/// Keeps the presenter's place in the address, or takes it out.
pub fn keep_presented(place: Option<usize>) {
    let ending = place.map(|place| format!("{PRESENTED}{}", place + 1)).unwrap_or_default();
    Address::replace(&format!("{}{ending}", split_presented(&Address::fragment()).0));
}

fn split_presented(fragment: &str) -> (&str, Option<usize>) {
    match fragment.split_once(PRESENTED) {
        Some((deck, number)) => {
            (deck, number.parse().ok().map(|number: usize| number.saturating_sub(1)))
        }
        None => (fragment, None),
    }
}
