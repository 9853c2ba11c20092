//! What can be done to a deck. A change finds its slide by id, so that it still means the same on a
//! deck that another tab has changed meanwhile.

use super::format::{Deck, Slide};

/// Names a deck on the shelf, or a slide in its deck.
pub type Id = u64;

/// A deck whose slides have ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    deck: Deck,
    ids: Vec<Id>,
}

/// One of the texts that a teacher writes on a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Words {
    /// Its heading.
    Title,
    /// What stands beside the heading.
    Note,
    /// The answer to the note.
    Answer,
}

/// One edit of a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Gives the deck this title.
    Rename(String),
    /// Replaces one text of a slide.
    Write(Id, Words, String),
    /// Gives a slide this figure and this last step.
    Show(Id, String, String),
    /// Puts a slide at this place, or at the end if there is no such place.
    Insert(Id, Slide, usize),
    /// Moves a slide to this place.
    Move(Id, usize),
    /// Removes a slide.
    Remove(Id),
}

impl From<Deck> for Draft {
    fn from(deck: Deck) -> Self {
        Self { ids: (0..).take(deck.slides.len()).collect(), deck }
    }
}

impl Draft {
    /// `deck` with these ids, if they tell its slides apart, and otherwise with new ones.
    pub(super) fn with_ids(deck: Deck, ids: Vec<Id>) -> Self {
        let repeats = (1..ids.len()).any(|place| ids[..place].contains(&ids[place]));
        if repeats || ids.len() != deck.slides.len() { deck.into() } else { Self { deck, ids } }
    }

    /// The deck.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Its slides, in order.
    pub fn slides(&self) -> impl Iterator<Item = (Id, &Slide)> {
        self.ids.iter().copied().zip(&self.deck.slides)
    }

    /// Where a slide is, counted from 0.
    pub fn place(&self, id: Id) -> Option<usize> {
        self.ids.iter().position(|&known| known == id)
    }

    /// Makes a change. One to a slide that has gone does nothing.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Rename(title) => self.deck.title = title,
            Change::Write(id, words, text) => self.edit(id, |slide| match words {
                Words::Title => slide.title = text,
                Words::Note => slide.note = text,
                Words::Answer => slide.answer = text,
            }),
            Change::Show(id, figure, until) => {
                self.edit(id, |slide| (slide.figure, slide.until) = (figure, until));
            }
            Change::Insert(id, slide, place) => {
                self.take(id);
                let place = place.min(self.ids.len());
                self.ids.insert(place, id);
                self.deck.slides.insert(place, slide);
            }
            Change::Move(id, place) => {
                if let Some(slide) = self.take(id) {
                    self.apply(Change::Insert(id, slide, place));
                }
            }
            Change::Remove(id) => drop(self.take(id)),
        }
    }

    /// What would take `change` back. Typing has none: its field's own undo does that.
    pub(super) fn inverse(&self, change: &Change) -> Option<Change> {
        Some(match *change {
            Change::Insert(id, ..) => Change::Remove(id),
            Change::Move(id, _) => Change::Move(id, self.place(id)?),
            Change::Remove(id) => {
                let place = self.place(id)?;
                Change::Insert(id, self.deck.slides[place].clone(), place)
            }
            Change::Rename(_) | Change::Write(..) | Change::Show(..) => return None,
        })
    }

    fn edit(&mut self, id: Id, edit: impl FnOnce(&mut Slide)) {
        if let Some(place) = self.place(id) {
            edit(&mut self.deck.slides[place]);
        }
    }

    fn take(&mut self, id: Id) -> Option<Slide> {
        let place = self.place(id)?;
        self.ids.remove(place);
        Some(self.deck.slides.remove(place))
    }
}
