//! The shelf: whatever storage does, and whatever another tab does, no deck is lost.

use perfect_play_figure::Error;
use perfect_play_figure::deck::{Change, Deck, FileCopy, Id, Shelf, Slide, Storage, Words};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

const OLD_KEY: &str = "perfect-play:deck";
/// Frozen: what version 0.1 wrote under that key.
const STORED_0_1: &str = include_str!("decks/stored-0.1.txt").trim_ascii();

#[derive(Default)]
struct Browser {
    texts: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    is_forbidden: Cell<bool>,
    clock: Cell<u64>,
}

impl Browser {
    fn holding(key: &str, text: &str) -> Self {
        Self { texts: RefCell::new([(key.into(), text.into())].into()), ..Self::default() }
    }

    fn tab(&self) -> Shelf<&Self> {
        Shelf::open(self, Storage::now(&self))
    }

    fn text(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn allowed(&self) -> Result<(), Error> {
        if self.is_forbidden.get() { Err(Error::new("forbidden")) } else { Ok(()) }
    }
}

impl Storage for &Browser {
    fn keys(&self) -> Result<Vec<String>, Error> {
        self.allowed().map(|()| self.texts.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        self.allowed().map(|()| self.text(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Error> {
        self.allowed()?;
        if self.is_full.get() {
            return Err(Error::new("full"));
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Error> {
        self.allowed().map(|()| drop(self.texts.borrow_mut().remove(key)))
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }
}

fn slide(title: &str) -> Slide {
    Slide { figure: "nim".into(), title: title.into(), ..Slide::default() }
}

fn deck(titles: &[&str]) -> Deck {
    Deck { title: "Monday".into(), slides: titles.iter().copied().map(slide).collect() }
}

fn titles(shelf: &Shelf<&Browser>, id: Id) -> Vec<String> {
    shelf.record(id).unwrap().draft.slides().map(|(_, slide)| slide.title.clone()).collect()
}

fn decks(shelf: &Shelf<&Browser>) -> Vec<Deck> {
    shelf.records().iter().map(|(_, record)| record.draft.deck().clone()).collect()
}

#[test]
fn the_old_deck_moves_whole_and_once() {
    let browser = Browser::holding(OLD_KEY, STORED_0_1);
    let old: Deck = STORED_0_1.parse().unwrap();
    assert_eq!((old.slides.len(), old.holds_answers()), (3, true));
    assert_eq!(decks(&browser.tab()), std::slice::from_ref(&old));
    assert_eq!(browser.text(OLD_KEY), None);

    // As a second tab finds it, if it starts before the first has finished.
    (&browser).set(OLD_KEY, STORED_0_1).unwrap();
    assert_eq!(decks(&browser.tab()), [old]);
}

#[test]
fn a_tab_of_the_old_version_cannot_write_over_the_moved_deck() {
    let browser = Browser::holding(OLD_KEY, STORED_0_1);
    let mut tab = browser.tab();
    tab.change(tab.records()[0].0, Change::Rename("Edited".into()));
    (&browser).set(OLD_KEY, STORED_0_1).unwrap();
    tab.migrate();
    let shelved = decks(&browser.tab());
    assert_eq!((&shelved[0], shelved[1].title.as_str()), (&STORED_0_1.parse().unwrap(), "Edited"));
}

#[test]
fn the_old_deck_stays_put_while_storage_is_full() {
    let browser = Browser::holding(OLD_KEY, STORED_0_1);
    browser.is_full.set(true);
    let mut tab = browser.tab();
    tab.migrate();
    assert_eq!(decks(&tab), [STORED_0_1.parse().unwrap()]);
    assert_eq!(browser.text(OLD_KEY).as_deref(), Some(STORED_0_1));
    assert!(!tab.is_at_risk());

    browser.is_full.set(false);
    tab.append(tab.records()[0].0, slide("New"));
    assert_eq!(browser.text(OLD_KEY), None);
    assert_eq!(decks(&browser.tab())[0].slides.len(), 4);
}

#[test]
fn an_emptied_old_deck_leaves_the_shelf_empty() {
    let browser = Browser::holding(OLD_KEY, &Deck::default().write());
    assert_eq!(decks(&browser.tab()), []);
}

#[test]
fn what_cannot_be_read_is_listed_and_left_alone() {
    for key in [OLD_KEY, "perfect-play:shelf:7"] {
        let browser = Browser::holding(key, "2/future");
        let mut tab = browser.tab();
        tab.add(deck(&["A"]));
        tab.change(7, Change::Rename("Over it".into()));
        assert_eq!(tab.unreadable(), [(key.into(), "2/future".into())]);
        assert_eq!(decks(&tab), [deck(&["A"])]);
    }
}

#[test]
fn two_tabs_keep_each_others_changes_even_through_undo() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    let id = one.add(deck(&["A", "B"]));
    other.append(id, slide("C"));
    one.change(id, Change::Remove(0));
    other.change(id, Change::Write(1, Words::Title, "B, edited".into()));
    one.change(id, Change::Move(1, 1));
    assert_eq!(titles(&other, id), ["C", "B, edited"]);
    while one.undo(id).is_some() {}
    assert_eq!(titles(&other, id), ["A", "B, edited", "C"]);
}

#[test]
fn changes_wait_for_room_and_then_join_another_tabs() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    let id = one.add(deck(&["A"]));
    browser.is_full.set(true);
    one.append(id, slide("B"));
    assert_eq!((one.refusal(id), one.is_at_risk()), (Some(Error::new("full")), true));

    browser.is_full.set(false);
    other.append(id, slide("C"));
    one.append(id, slide("D"));
    assert_eq!((one.trouble(), one.is_at_risk()), (None, false));
    assert_eq!(titles(&other, id), ["A", "C", "B", "D"]);
}

#[test]
fn without_storage_a_deck_works_and_is_at_risk_until_a_file_holds_it() {
    let browser = Browser::default();
    browser.is_forbidden.set(true);
    let mut tab = browser.tab();
    assert_eq!((tab.trouble(), tab.is_at_risk()), (Some(Error::new("forbidden")), false));
    let id = tab.add(deck(&["A"]));
    tab.append(id, slide("B"));
    assert_eq!((decks(&tab), tab.is_at_risk()), (vec![deck(&["A", "B"])], true));
    tab.note_file(id, &deck(&["A", "B"]));
    assert!(!tab.is_at_risk());
}

#[test]
fn a_deck_knows_whether_a_file_holds_it() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let id = tab.add(deck(&["A"]));
    let file_copy = || browser.tab().record(id).unwrap().file_copy();
    assert_eq!(file_copy(), FileCopy::None);
    tab.note_file(id, &deck(&["A"]));
    assert_eq!(file_copy(), FileCopy::Current);
    tab.append(id, slide("B"));
    assert_eq!(file_copy(), FileCopy::Outdated);
}

#[test]
fn an_edited_copy_is_found_from_its_original_unless_it_is_in_the_bin() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let id = tab.add_copy(deck(&["A"]));
    tab.append(id, slide("B"));
    assert_eq!(
        [&["A"], &["Z"]].map(|linked| browser.tab().copy_of(&deck(linked))),
        [Some(id), None]
    );
    tab.set_deleted(id, true);
    assert_eq!(browser.tab().copy_of(&deck(&["A"])), None);
    browser.tab().set_deleted(id, false);
    assert_eq!(titles(&tab, id), ["A", "B"]);
    tab.erase(id);
    assert!(browser.texts.borrow().is_empty());
}
