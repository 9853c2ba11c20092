//! A figure whose view can be watched, or worked by hand.

use super::Figure;
use crate::by_hand::PLACE_KEYS;
use crate::{Help, Keys};

impl Figure {
    /// Whether the learner works its view by hand, and does not watch it.
    pub fn is_by_hand(&self) -> bool {
        self.can_be_worked() && !self.shows_proof()
    }

    /// Whether its view has both forms. The key `proof` then chooses the one that is watched.
    pub fn can_be_worked(&self) -> bool {
        self.start.view_by_hand() == Some(self.view.name)
    }

    /// Whether the learner has marked or guessed anything.
    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// This figure as an explanation, where its view could also be worked by hand.
    pub(crate) fn watched(mut self) -> Self {
        if self.is_by_hand() && self.aids.help != Help::None {
            self.aids.proof = Some(true);
        }
        self
    }

    /// This figure, for the learner to work by hand.
    pub(crate) fn by_hand(&self) -> Self {
        let mut figure = self.at_step(0).without_aids();
        if figure.aids.help == Help::Full {
            figure.aids.help = Help::Ask;
        }
        figure
    }

    /// The help that keeps its view watched, or worked by hand, once the key `proof` is gone.
    pub(super) fn help_without_proof(&self) -> Help {
        match self.aids.help {
            Help::Full if self.is_by_hand() => Help::Ask,
            Help::Ask if self.can_be_worked() && self.shows_proof() => Help::Full,
            help => help,
        }
    }

    /// Drops from `keys` the notes that would no longer hold in the game that they now set up.
    /// Marks and a guess outlast larger or smaller numbers, but not more of them or other rules.
    pub(super) fn drop_stale_notes(&self, keys: &mut Keys, changed: &str) {
        let main = self.game.fields[0].key;
        let count = |value: &str| value.split(',').count();
        let resized = (changed == main).then(|| (self.game.read)(keys).ok()).flatten();
        let is_alike = resized.is_some_and(|start| {
            start
                .settings()
                .iter()
                .any(|own| own.key == main && count(&own.value) == count(&self.value(main)))
        });
        for note in self.notes.iter().filter(|note| !is_alike || PLACE_KEYS.contains(&note.key)) {
            keys.remove(note.key);
        }
    }
}
