//! From a figure to its canonical string.

use super::{Figure, SIDES};
use crate::aids::Quiz;
use crate::by_hand::GUESS;
use crate::{Help, Hint, Keys};
use perfect_play_solver::Player;
use perfect_play_text::Language;
use std::fmt;

impl Figure {
    /// The value of any key, default or not, as a control shows it.
    pub fn value(&self, key: &str) -> String {
        let (aids, on_or_off) = (self.aids, |on| if on { "on" } else { "off" }.to_owned());
        match key {
            "view" => self.view.name.to_owned(),
            "moves" => self.moves.join(","),
            "step" if self.step == Self::LAST_STEP => "last".to_owned(),
            "step" => self.step.to_string(),
            "side" => SIDES[self.side.map_or(0, |side| side.index() + 1)].to_owned(),
            "opponent" => self.opponent.names().0.to_owned(),
            "seed" => self.seed.to_string(),
            "help" => Help::NAMES[aids.help as usize].to_owned(),
            "names" => self.names.join(","),
            "lang" => self.language.map_or("", Language::tag).to_owned(),
            "proof" => on_or_off(aids.shows_proof()),
            "show" => if aids.all_moves { "moves" } else { "board" }.to_owned(),
            "hint" => Hint::NAMES[aids.hint as usize].to_owned(),
            "pause" => on_or_off(aids.paused),
            "quiz" => Quiz::NAMES[aids.quiz as usize].to_owned(),
            _ => {
                let setting = self
                    .start
                    .settings()
                    .into_iter()
                    .chain(self.notes.clone())
                    .find(|own| own.key == key);
                setting.map(|setting| setting.value).unwrap_or_default()
            }
        }
    }

    /// Its string for a link. A long one is marked at both ends, so that a copy which a mail program
    /// has cut short is refused, and never opens as a smaller puzzle.
    pub fn sealed(&self) -> String {
        Keys::sealed(self.to_string())
    }

    /// Its keys in canonical order, with defaults left out.
    pub(super) fn keys(&self) -> Keys {
        let mut keys = Keys::default();
        for setting in self.start.settings().into_iter().filter(|setting| setting.written) {
            keys.set(setting.key, setting.value);
        }
        let aids = self.aids;
        let differs = [
            ("view", self.view.name != self.suitable(&self.game.views[0]).name),
            ("moves", !self.moves.is_empty()),
            ("step", self.step != self.default_step()),
            ("side", self.side != Some(Player::FIRST)),
            ("opponent", self.opponent != self.default_opponent()),
            ("seed", self.seed != 0),
            ("help", aids.help != Help::Full),
            ("names", !self.names.is_empty()),
            ("lang", self.language.is_some()),
            ("proof", aids.shows_proof() != (aids.help == Help::Full)),
            ("show", aids.all_moves),
            ("hint", aids.hint != Hint::None),
            ("pause", aids.paused),
            ("quiz", aids.quiz != Quiz::Off),
        ];
        for (key, _) in differs.into_iter().filter(|&(_, differs)| differs) {
            keys.set(key, self.value(key));
        }
        if aids.quiz != Quiz::Off {
            self.score.write(&mut keys);
        }
        for note in &self.notes {
            keys.set(note.key, note.value.clone());
        }
        keys
    }
}

/// Text as a link holds it. A full stop is escaped too, since one that ends a link is taken to end
/// a sentence.
fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('.', "%2E")
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.game.name)?;
        let keys = self.keys();
        keys.names().enumerate().try_for_each(|(index, key)| {
            let separator = if index == 0 { "?" } else { "&" };
            let value = keys.get(key).unwrap_or_default();
            let value = match key {
                "names" => Vec::from_iter(value.split(',').map(escaped)).join(","),
                GUESS => escaped(value),
                _ => value.to_owned(),
            };
            write!(out, "{separator}{key}={value}")
        })
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
