//! A session's part in a view that is worked by hand: each choice rewrites the figure's notes.

use super::{Event, News, Session, Shown};
use crate::Error;
use crate::by_hand::GUESS;

impl Session {
    /// Even a rule that cannot be read replaces the last one, whose verdict would pass for its own.
    pub(super) fn guess(&mut self, rule: &str) -> Result<(), Error> {
        let outcome = self.set(GUESS, rule);
        if outcome.is_err() && self.figure().notes.iter().any(|note| note.key == GUESS) {
            self.set(GUESS, "")?;
        }
        outcome
    }

    /// Carries out the choice of the target `id`, if the view has a use for it.
    pub(super) fn enter(&mut self, id: &str) -> Result<(), Error> {
        let Some(entered) = self.story().enter(id) else { return Ok(()) };
        let mut figure = self.figure();
        if let Some(set_up) = &entered.set_up {
            figure = figure.with(figure.game().fields[0].key, set_up)?;
        }
        figure.notes = entered.notes;
        self.shown = Shown::Story(figure.clone(), figure.story());
        self.reveal();
        self.remark = Some(entered.remark.then(self.sentence()));
        self.remark_follows_focus = false;
        self.news.extend(entered.is_right.map(News::Answer));
        self.events.push(if entered.set_up.is_some() { Event::Opened } else { Event::Step });
        Ok(())
    }
}
