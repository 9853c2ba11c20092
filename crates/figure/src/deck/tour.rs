//! A way through a deck, slide by slide, for a presenter or a student.

use super::format::{Deck, Slide};
use crate::session::StepRange;
use crate::{Error, Figure, Opponent};
use std::collections::BTreeMap;

/// The slide on show, and the games that have been played on the way.
pub struct Tour {
    deck: Deck,
    place: usize,
    /// The slide's own figure, unless the deck has no slides.
    own: Option<Result<Figure, Error>>,
    /// By place. A slide that is left in mid-game is found again as it was.
    games: BTreeMap<usize, Figure>,
}

impl Tour {
    /// Starts on the slide at `place`, counted from 0, or on the last if there are fewer.
    pub fn new(deck: Deck, place: usize) -> Self {
        let place = place.min(deck.slides.len().saturating_sub(1));
        let mut tour = Self { deck, place, own: None, games: BTreeMap::new() };
        tour.go_to(place);
        tour
    }

    /// The deck.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The place of the slide on show.
    pub fn place(&self) -> usize {
        self.place
    }

    /// The slide on show, unless the deck has none.
    pub fn slide(&self) -> Option<&Slide> {
        self.deck.slides.get(self.place)
    }

    /// Goes to the slide at `place`, and tells whether there is one.
    pub fn go_to(&mut self, place: usize) -> bool {
        let Some(slide) = self.deck.slides.get(place) else { return false };
        (self.place, self.own) = (place, Some(slide.open()));
        true
    }

    /// The figure to open for the slide on show, and the steps of it to show.
    pub fn figure(&self) -> Option<Result<(Figure, StepRange), Error>> {
        let slide = self.slide()?;
        Some(self.own.clone()?.map(|own| {
            let steps = slide.steps(&own);
            match self.games.get(&self.place) {
                Some(game) => (game.clone(), StepRange { last: Figure::LAST_STEP, ..steps }),
                None => (own, steps),
            }
        }))
    }

    /// Notes what is on show, so that a game, or work by hand, outlasts its slide.
    pub fn note(&mut self, on_show: &Figure) {
        let Some(Ok(own)) = &self.own else { return };
        let is_kept = self.games.contains_key(&self.place);
        let is_played =
            own.is_play() && on_show.is_play() && (is_kept || on_show.moves() != own.moves());
        if is_played || (on_show.is_by_hand() && (is_kept || on_show.has_notes())) {
            self.games.insert(self.place, on_show.clone());
        }
    }

    /// All that has been noted, as a line for each slide.
    pub fn work(&self) -> String {
        self.games.iter().map(|(place, figure)| format!("{place} {figure}\n")).collect()
    }

    /// Takes up the [`work`](Self::work) of an earlier tour of this deck, as far as it can be read.
    pub fn resume(&mut self, work: &str) {
        self.games.extend(work.lines().filter_map(|line| {
            let (place, figure) = line.split_once(' ')?;
            Some((place.parse::<usize>().ok()?, figure.parse::<Figure>().ok()?))
        }));
    }

    /// Whether the computer is about to answer a person in the game `on_show`.
    pub fn awaits_computer(&self, on_show: &Figure) -> bool {
        let Some(Ok((_, steps))) = self.figure() else { return false };
        let is_computers_turn =
            on_show.side().zip(on_show.end().mover()).is_some_and(|(side, mover)| side != mover);
        on_show.is_play()
            && on_show.opponent() != Opponent::Human
            && is_computers_turn
            && on_show.moves().len() < steps.last
    }
}
