//! An author's colours by name, as the element's CSS variables and the command's flag have them.

use crate::scene::{Color, Palette, Rgb};
use perfect_play_solver::Player;

/// One colour that an author can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Swatch {
    /// A player's colour.
    Player(Player),
    /// Behind everything.
    Background,
    /// Text and outlines.
    Ink,
    /// What is in play.
    Accent,
}

impl Swatch {
    /// Those of a game of `players`.
    pub fn all(players: usize) -> impl Iterator<Item = Self> {
        Player::all(players).map(Self::Player).chain([Self::Background, Self::Ink, Self::Accent])
    }

    /// Its name, such as `player-1`.
    pub fn name(self) -> String {
        match self {
            Self::Player(player) => format!("player-{}", player.number()),
            Self::Background => "background".to_owned(),
            Self::Ink => "ink".to_owned(),
            Self::Accent => "accent".to_owned(),
        }
    }

    /// The colour role that it sets.
    pub fn role(self) -> Color {
        match self {
            Self::Player(player) => Color::Player(player),
            Self::Background => Color::Surface,
            Self::Ink => Color::Ink,
            Self::Accent => Color::Focus,
        }
    }

    /// Its place in `palette`.
    pub fn slot(self, palette: &mut Palette) -> &mut Option<Rgb> {
        match self {
            Self::Player(player) => &mut palette.players[player.index()],
            Self::Background => &mut palette.background,
            Self::Ink => &mut palette.ink,
            Self::Accent => &mut palette.accent,
        }
    }
}
