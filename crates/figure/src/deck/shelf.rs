//! A teacher's decks, in storage that several tabs share and that may refuse at any time.
//!
//! Each deck has a key of its own, and each edit is made on what that key holds at that moment.
//! An edit that cannot be stored waits in memory, and is tried again with the next.

use super::change::{Change, Id};
use super::format::{Deck, Slide};
use super::record::{FileCopy, Record};
use crate::{Error, SplitMix64};
use perfect_play_text::refusal;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A deck's key is this and its id.
const PREFIX: &str = "perfect-play:shelf:";
/// Where version 0.1 keeps its one deck: the text form, then slide ids, with spaces between.
const SINGLE_DECK: &str = "perfect-play:deck";

/// Texts by key, as `localStorage` holds them. An error says why in words for the teacher.
pub trait Storage {
    /// Every key.
    fn keys(&self) -> Result<Vec<String>, Error>;
    /// The text under a key.
    fn get(&self, key: &str) -> Result<Option<String>, Error>;
    /// Stores a text, or changes nothing.
    fn set(&self, key: &str, text: &str) -> Result<(), Error>;
    /// Removes a key.
    fn remove(&self, key: &str) -> Result<(), Error>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

/// One tab's view of the shelf.
pub struct Shelf<S> {
    storage: S,
    random: SplitMix64,
    waiting: BTreeMap<Id, Waiting>,
    /// For each deck, what takes back this tab's changes, the latest last.
    undos: BTreeMap<Id, Vec<Change>>,
}

/// What storage has not taken yet.
struct Waiting {
    /// The record to start from, if storage has none.
    start: Record,
    edits: Vec<Edit>,
    edited: u64,
    refusal: Option<Error>,
    /// Whether this is the deck under [`SINGLE_DECK`], which stays there until it is stored.
    is_moving: bool,
}

#[derive(Clone)]
enum Edit {
    Change(Change),
    Deleted(bool),
    Filed(String),
}

fn key_of(id: Id) -> String {
    format!("{PREFIX}{id}")
}

fn id_in(key: &str) -> Option<Id> {
    key.strip_prefix(PREFIX)?.parse().ok()
}

impl<S: Storage> Shelf<S> {
    /// Opens the shelf. Each tab needs a `seed` of its own, for the ids that it makes.
    pub fn open(storage: S, seed: u64) -> Self {
        let random = SplitMix64::new(seed);
        let mut shelf = Self { storage, random, waiting: BTreeMap::new(), undos: BTreeMap::new() };
        shelf.migrate();
        shelf
    }

    /// Moves the deck that version 0.1 stored onto the shelf. Its old key goes only once the new
    /// one is written, and stays if it cannot be read.
    pub fn migrate(&mut self) {
        let Some(Ok(deck)) = self.single_deck() else { return };
        if self.waiting.values().any(|waiting| waiting.is_moving) {
            return self.flush();
        }
        // Two tabs that start together choose the same id, and so make one deck.
        let hash = deck
            .fingerprint()
            .bytes()
            .fold(0, |hash: u64, byte| hash.rotate_left(5) ^ u64::from(byte));
        let is_taken = self.record(hash).is_some_and(|other| *other.draft.deck() != deck);
        let id = if is_taken { self.new_id() } else { hash };
        self.start(id, Record::new(deck), true);
    }

    /// Every readable deck, those in the bin too, the last edited first.
    pub fn records(&self) -> Vec<(Id, Record)> {
        let keys = self.storage.keys().unwrap_or_default();
        let stored = keys.iter().filter_map(|key| id_in(key));
        let ids: BTreeSet<Id> = stored.chain(self.waiting.keys().copied()).collect();
        let mut records: Vec<_> =
            ids.into_iter().filter_map(|id| Some((id, self.record(id)?))).collect();
        records.sort_by_key(|(_, record)| Reverse(record.edited));
        records
    }

    /// A deck as it stands, with other tabs' changes and those that are waiting.
    pub fn record(&self, id: Id) -> Option<Record> {
        let stored = self.stored(id).ok().flatten();
        let Some(waiting) = self.waiting.get(&id) else { return stored };
        let mut record = stored.unwrap_or_else(|| waiting.start.clone());
        record.edited = record.edited.max(waiting.edited);
        for edit in waiting.edits.iter().cloned() {
            match edit {
                Edit::Change(change) => record.draft.apply(change),
                Edit::Deleted(deleted) => record.deleted = deleted,
                Edit::Filed(fingerprint) => record.filed = fingerprint,
            }
        }
        Some(record)
    }

    /// The latest deck that began as `deck`, or that was saved as it.
    pub fn copy_of(&self, deck: &Deck) -> Option<Id> {
        let fingerprint = deck.fingerprint();
        let is_copy = |record: &Record| [&record.origin, &record.filed].contains(&&fingerprint);
        let found =
            self.records().into_iter().find(|(_, record)| !record.deleted && is_copy(record));
        found.map(|(id, _)| id)
    }

    /// Puts a deck of the teacher's own on the shelf.
    pub fn add(&mut self, deck: Deck) -> Id {
        let id = self.new_id();
        self.start(id, Record::new(deck), false);
        id
    }

    /// Puts a copy of a lesson's or a linked deck on the shelf, for [`copy_of`](Self::copy_of) to find.
    pub fn add_copy(&mut self, deck: Deck) -> Id {
        let id = self.new_id();
        self.start(id, Record { origin: deck.fingerprint(), ..Record::new(deck) }, false);
        id
    }

    /// Changes a deck.
    pub fn change(&mut self, id: Id, change: Change) {
        let inverse = self.record(id).and_then(|record| record.draft.inverse(&change));
        self.undos.entry(id).or_default().extend(inverse);
        self.edit(id, Edit::Change(change));
    }

    /// Adds a slide at the end of a deck.
    pub fn append(&mut self, id: Id, slide: Slide) {
        let change = Change::Insert(self.new_id(), slide, usize::MAX);
        self.change(id, change);
    }

    /// Whether this tab has added, moved or removed a slide of the deck, and not taken it back.
    pub fn can_undo(&self, id: Id) -> bool {
        self.undos.get(&id).is_some_and(|undos| !undos.is_empty())
    }

    /// Takes the last of those back, and returns the change that did so.
    pub fn undo(&mut self, id: Id) -> Option<Change> {
        let inverse = self.undos.get_mut(&id)?.pop()?;
        self.edit(id, Edit::Change(inverse.clone()));
        Some(inverse)
    }

    /// Puts a deck in the bin, or brings it back.
    pub fn set_deleted(&mut self, id: Id, deleted: bool) {
        self.edit(id, Edit::Deleted(deleted));
    }

    /// Notes that a file now holds `saved`, which is the deck as it was when saving began.
    pub fn note_file(&mut self, id: Id, saved: &Deck) {
        self.edit(id, Edit::Filed(saved.fingerprint()));
    }

    /// Removes a deck for good.
    pub fn erase(&mut self, id: Id) {
        let is_moving = self.waiting.remove(&id).is_some_and(|waiting| waiting.is_moving);
        self.erase_key(&if is_moving { SINGLE_DECK.to_owned() } else { key_of(id) });
    }

    /// The keys and texts of stored decks that are damaged, or from a newer release.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let is_unreadable = |key: &String| match id_in(key) {
            Some(id) => self.stored(id).is_err(),
            None => key == SINGLE_DECK && matches!(self.single_deck(), Some(Err(_))),
        };
        let keys = self.storage.keys().unwrap_or_default().into_iter().filter(is_unreadable);
        keys.filter_map(|key| self.storage.get(&key).ok()?.map(|text| (key, text))).collect()
    }

    /// Removes what one key holds for good, which may make room for what is waiting.
    pub fn erase_key(&mut self, key: &str) {
        if self.storage.remove(key).is_ok() {
            self.flush();
        }
    }

    /// Why a deck's last changes are not stored, if they are not.
    pub fn refusal(&self, id: Id) -> Option<Error> {
        self.waiting.get(&id)?.refusal.clone()
    }

    /// Why storage cannot be read, or did not take some deck.
    pub fn trouble(&self) -> Option<Error> {
        self.storage.keys().err().or_else(|| self.waiting.keys().find_map(|&id| self.refusal(id)))
    }

    /// Whether closing this tab would lose work that neither storage nor a file holds.
    pub fn is_at_risk(&self) -> bool {
        let is_unsafe = |record: Record| !record.deleted && record.file_copy() != FileCopy::Current;
        self.waiting.iter().any(|(&id, waiting)| {
            let is_untouched = waiting.is_moving && waiting.edits.is_empty();
            !is_untouched && self.record(id).is_some_and(is_unsafe)
        })
    }

    fn new_id(&mut self) -> Id {
        // Short enough for an address, and long enough never to meet another.
        self.random.next_u64() >> 24
    }

    fn single_deck(&self) -> Option<Result<Deck, Error>> {
        // Reading ignores what follows the checksum, which here is the slides' ids.
        self.storage.get(SINGLE_DECK).ok()?.map(|text| text.parse())
    }

    fn stored(&self, id: Id) -> Result<Option<Record>, Error> {
        let text = self.storage.get(&key_of(id))?;
        text.map(|text| text.parse().map_err(|_| refusal!("deck-stored-unreadable"))).transpose()
    }

    fn start(&mut self, id: Id, start: Record, is_moving: bool) {
        let edited = self.storage.now();
        self.waiting
            .insert(id, Waiting { start, edits: Vec::new(), edited, refusal: None, is_moving });
        self.flush();
    }

    fn edit(&mut self, id: Id, edit: Edit) {
        let Some(start) = self.record(id) else { return };
        let (edited, edits) = (start.edited, Vec::new());
        let fresh = Waiting { start, edits, edited, refusal: None, is_moving: false };
        let waiting = self.waiting.entry(id).or_insert(fresh);
        if matches!(edit, Edit::Change(_)) {
            waiting.edited = self.storage.now();
        }
        waiting.edits.push(edit);
        self.flush();
    }

    fn flush(&mut self) {
        for id in self.waiting.keys().copied().collect::<Vec<_>>() {
            let refusal = self.store(id).err();
            if let Some(waiting) = self.waiting.remove(&id).filter(|_| refusal.is_some()) {
                self.waiting.insert(id, Waiting { refusal, ..waiting });
            }
        }
    }

    fn store(&self, id: Id) -> Result<(), Error> {
        // What cannot be read is not written over.
        self.stored(id)?;
        let (Some(record), Some(waiting)) = (self.record(id), self.waiting.get(&id)) else {
            return Ok(());
        };
        let is_blank = waiting.is_moving && *record.draft.deck() == Deck::default();
        if !is_blank {
            self.storage.set(&key_of(id), &record.write())?;
        }
        // A tab of the old version may have changed its deck since the move began.
        let is_moved = self.single_deck() == Some(Ok(waiting.start.draft.deck().clone()));
        if waiting.is_moving && is_moved { self.storage.remove(SINGLE_DECK) } else { Ok(()) }
    }
}
