//! The figure that is being shared, and what is said about it.

use std::ops::Deref;

use perfect_play_figure::{Figure, Help, Opponent, View};
use perfect_play_text::{Error, label, t};

/// A figure that equals any other with the same string.
#[derive(Clone)]
pub struct Shared(pub Figure);

impl Shared {
    /// Its game and its view.
    pub fn title(&self) -> String {
        t!("share-figure-title", game = label(self.game().title), view = label(self.view().label))
    }

    /// Such as `nim-piles-8-6-3-step-2.png`. Only a picture of one step has that step in its name.
    pub fn file_name(&self, ending: &str, has_step: bool) -> String {
        const LONGEST: usize = 60;
        let unnamed = self.with("names", "").and_then(|figure| figure.with("step", ""));
        let mut text = unnamed.unwrap_or_else(|_| self.0.clone()).to_string();
        text.truncate(text.char_indices().nth(LONGEST).map_or(text.len(), |(end, _)| end));
        if has_step && self.step() != self.up_to(self.moves().len()).step() {
            text = format!("{text}-step-{}", self.value("step"));
        }
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        format!("{}.{ending}", words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-"))
    }

    /// This figure at `step`, without the hint or the question of the step that it leaves.
    pub fn stepped(&self, step: usize) -> Self {
        let is_latest = self.is_play() && step >= self.moves().len();
        Self(self.at_step(if is_latest { Figure::LAST_STEP } else { step }).with_aids_of(self))
    }

    /// The puzzle after its first `moves`, for someone to play against the computer with no help
    /// on show. A finished game is no puzzle, and starts again.
    pub fn challenge(&self, moves: usize) -> Result<Self, Error> {
        let start = self.up_to(moves);
        let start = if start.end().mover().is_some() { start } else { self.up_to(0) };
        let mut puzzle = start.switched_to(self.play_view(), start.moves());
        if puzzle.opponent() == Opponent::Human || puzzle.side().is_none() {
            puzzle = puzzle.with("opponent", "")?.with("side", "")?;
        }
        if puzzle.help() == Help::Full {
            puzzle = puzzle.with("help", "ask")?;
        }
        Ok(Self(puzzle.with("names", "")?.without_aids()))
    }

    fn play_view(&self) -> &'static View {
        self.game().views.iter().find(|view| view.name == View::PLAY.name).unwrap_or(self.view())
    }
}

impl Deref for Shared {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.0
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
