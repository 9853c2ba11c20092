//! What a learner has done on a map, from the keys of a link and back.

use super::chart::{Square, Subject};
use super::guess::Guess;
use crate::by_hand::NOTE_KEYS;
use crate::{Error, Keys, Setting, quote, typed};
use perfect_play_text::refusal;

/// Each letter of the key `marks` is a digit in base 32, and stands for this many squares.
const MARKS_IN_LETTER: usize = 5;
const STARTERS: [&str; 2] = ["you", "computer"];

#[derive(Clone, Default)]
pub struct Notes {
    /// By [`Subject::index`], whether each square has been marked. Only right marks are kept.
    marks: Vec<bool>,
    /// The square that the learner has chosen.
    pub at: Option<Square>,
    pub trial: Option<Trial>,
    pub guess: Option<Guess>,
}

/// A game on the map, between the learner and the computer.
#[derive(Clone)]
pub struct Trial {
    pub learner_starts: bool,
    /// Its first square, and the square after each move.
    pub line: Vec<Square>,
}

impl Trial {
    pub fn now(&self) -> &Square {
        &self.line[self.line.len() - 1]
    }

    pub fn is_learners_turn(&self) -> bool {
        self.learner_starts == (self.line.len() % 2 == 1)
    }
}

impl Notes {
    pub fn read(subject: &Subject, keys: &Keys) -> Result<Self, Error> {
        let [marks, at, trial, guess] =
            NOTE_KEYS.map(|key| keys.get(key).filter(|text| !text.is_empty()));
        Ok(Self {
            marks: read_marks(subject, marks.unwrap_or_default())?,
            at: at.map(|text| read_square(subject, text)).transpose()?,
            trial: trial.map(|text| read_trial(subject, text)).transpose()?,
            guess: guess.map(|text| Guess::read(text, subject.dimensions())).transpose()?,
        })
    }

    pub fn settings(&self) -> Vec<Setting> {
        let letter = |marks: &[bool]| {
            char::from_digit(marks.iter().rfold(0, |digit, &mark| digit * 2 + u32::from(mark)), 32)
        };
        let marks: String = self.marks.chunks(MARKS_IN_LETTER).filter_map(letter).collect();
        let trial = |trial: &Trial| {
            let line = Vec::from_iter(trial.line.iter().map(|square| Self::written(square)));
            format!("{},{}", STARTERS[usize::from(!trial.learner_starts)], line.join(","))
        };
        let values = [
            Some(marks.trim_end_matches('0').to_owned()).filter(|marks| !marks.is_empty()),
            self.at.as_deref().map(Self::written),
            self.trial.as_ref().map(trial),
            self.guess.as_ref().map(Guess::canonical),
        ];
        let setting = |(key, value): (_, Option<String>)| Some(Setting::new(key, value?, true));
        NOTE_KEYS.into_iter().zip(values).filter_map(setting).collect()
    }

    pub fn is_marked(&self, subject: &Subject, square: &[u64]) -> bool {
        self.marks.get(subject.index(square)) == Some(&true)
    }

    pub fn mark(&mut self, subject: &Subject, square: &[u64]) {
        let index = subject.index(square);
        self.marks.resize(self.marks.len().max(index + 1), false);
        self.marks[index] = true;
    }

    /// A square as a key or a target's id holds it: `3:5`.
    pub fn written(square: &[u64]) -> String {
        Vec::from_iter(square.iter().map(u64::to_string)).join(":")
    }

    /// The square of this map that `text` names.
    pub fn square(subject: &Subject, text: &str) -> Option<Square> {
        let piles: Vec<u64> =
            text.split(':').map(|pile| pile.parse().ok()).collect::<Option<_>>()?;
        subject.square_of(&piles)
    }
}

fn read_marks(subject: &Subject, text: &str) -> Result<Vec<bool>, Error> {
    let squares = subject.index(&vec![subject.tallest(); subject.dimensions()]) + 1;
    let digits: Option<Vec<u32>> = text.chars().map(|letter| letter.to_digit(32)).collect();
    let digits = digits.filter(|digits| digits.len() <= squares.div_ceil(MARKS_IN_LETTER));
    let digits = digits.ok_or_else(|| refusal!("map-bad-marks", text = quote(text)))?;
    let marks = |digit: u32| (0..MARKS_IN_LETTER).map(move |place| (digit >> place) & 1 == 1);
    Ok(digits.into_iter().flat_map(marks).collect())
}

fn read_square(subject: &Subject, text: &str) -> Result<Square, Error> {
    Notes::square(subject, text).ok_or_else(|| refusal!("map-bad-square", text = quote(text)))
}

fn read_trial(subject: &Subject, text: &str) -> Result<Trial, Error> {
    let (starter, line) = text.split_once(',').unwrap_or((text, ""));
    let learner_starts = typed::choice(starter, &STARTERS, "trial")? == 0;
    let line = line.split(',').map(|square| read_square(subject, square));
    let trial = Trial { learner_starts, line: line.collect::<Result<_, _>>()? };
    let moves = |square: &Square| subject.game.moves(square);
    let is_legal = trial.line.windows(2).all(|pair| moves(&pair[0]).contains(&pair[1]));
    // The computer answers at once, so a game never waits for it.
    if is_legal && (trial.is_learners_turn() || moves(trial.now()).is_empty()) {
        return Ok(trial);
    }
    Err(refusal!("map-bad-trial", text = quote(text)))
}
