//! A game as the rest of the product sees it: data that it declares, and a way to read its keys.

use crate::{Error, Figure, Keys, Position, Story};
use perfect_play_solver::SplitMix64;

/// Everything that the page, the embed and the command know about one game.
pub struct Game {
    /// Its name in a figure string.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Whose puzzle it is, in a sentence.
    pub credit: &'static str,
    /// The lesson that teaches it.
    pub lesson: &'static str,
    /// The page's tool that fills the set-up field from a file, if there is one.
    pub file_tool: Option<&'static str>,
    /// Its own keys. The first is the set-up field.
    pub fields: &'static [Field],
    /// Its views, one of which is [`View::PLAY`]. The first is the default.
    pub views: &'static [View],
    /// Its own strategy, offered beside the opponents that every game has.
    pub strategy: Option<Opponent>,
    /// Its examples. The first is the figure that its bare name opens.
    pub examples: &'static [Example],
    /// Text for the set-up field that makes a small, interesting puzzle.
    pub random: fn(&mut SplitMix64) -> String,
    /// The starting position that its keys describe.
    pub read: fn(&Keys) -> Result<Box<dyn Position>, Error>,
}

/// A key of the figure string, and the control for it in the page.
#[derive(Clone, Copy)]
pub struct Field {
    /// The key.
    pub key: &'static str,
    /// The control's name.
    pub label: &'static str,
    /// Each value with its label. With none, the control is a text field.
    pub choices: &'static [(&'static str, &'static str)],
    /// For a text field, what to type, in a few words.
    pub hint: &'static str,
    /// For a text field, the unit that follows its value.
    pub unit: &'static str,
    /// Whether it changes the puzzle, so that the moves so far no longer hold.
    pub restarts: bool,
    /// Keys that setting this one takes the place of.
    pub replaces: &'static [&'static str],
}

impl Field {
    /// A text field that changes the puzzle.
    pub const fn text(key: &'static str, label: &'static str, hint: &'static str) -> Self {
        Self { key, label, choices: &[], hint, unit: "", restarts: true, replaces: &[] }
    }

    /// A choice that changes the puzzle.
    pub const fn choice(
        key: &'static str,
        label: &'static str,
        choices: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { choices, ..Self::text(key, label, "") }
    }

    /// This field, with a unit after its value.
    pub const fn in_unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// This field, as one that only changes how the puzzle is shown.
    pub const fn keeping_moves(self) -> Self {
        Self { restarts: false, ..self }
    }

    /// This field, as one that takes the place of others.
    pub const fn replacing(self, replaces: &'static [&'static str]) -> Self {
        Self { replaces, ..self }
    }
}

/// One way to show a game.
pub struct View {
    /// Its name in a figure string.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// Its steps for a figure.
    pub tell: fn(&Figure) -> Box<dyn Story>,
}

impl View {
    /// Playing the game, which works the same for all of them.
    pub const PLAY: Self =
        Self { name: "play", label: "Play", tell: |figure| Box::new(crate::Play::new(figure)) };
}

/// A figure worth showing.
pub struct Example {
    /// What it shows.
    pub title: &'static str,
    /// Its figure string, in canonical form.
    pub figure: &'static str,
}

/// Who makes the moves that the person does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A best move; when lost, the one that is hardest to answer.
    Perfect,
    /// Whatever takes most now.
    Greedy,
    /// Any legal move, drawn from the figure's seed.
    Random,
    /// Another person at the same screen.
    Human,
    /// Coins: keep to the odd-placed or the even-placed coins.
    Parity,
    /// Lava and squares: reflect the last move.
    Mirror,
}

impl Opponent {
    /// Its name in a figure string, and its name for people.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Perfect => ("perfect", "Perfect"),
            Self::Greedy => ("greedy", "Greedy"),
            Self::Random => ("random", "Random"),
            Self::Human => ("human", "Another person"),
            Self::Parity => ("parity", "Odd or even places"),
            Self::Mirror => ("mirror", "Mirror"),
        }
    }
}

impl Game {
    /// The opponents that it offers.
    pub fn opponents(&self) -> Vec<Opponent> {
        let computers = [Opponent::Perfect, Opponent::Greedy, Opponent::Random];
        computers.into_iter().chain(self.strategy).chain([Opponent::Human]).collect()
    }
}
