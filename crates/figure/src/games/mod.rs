//! The list of games. Nothing else outside their folders names one.

mod coins;
mod impartial;
mod lava;
mod nim;
mod squares;
mod territory;
mod wythoff;

use crate::{Error, Figure, Game, Showcase};
pub use nim::read_take_set;
use std::str::FromStr;

/// Every game, in the order of the page's tabs.
pub static GAMES: &[&Game] =
    &[&coins::GAME, &nim::GAME, &lava::GAME, &squares::GAME, &wythoff::GAME];

/// The games that have a tab, a card and puzzles.
pub static SHOWCASES: &[&Showcase] = &[&coins::SHOWCASE, &nim::SHOWCASE, &lava::SHOWCASE];

/// The game on the front door: the first player can win it, but not by greed.
pub const FRONT_DOOR: &str = "coins?row=6,10,2,3,5,4&view=play&help=ask";

impl FromStr for Figure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, GAMES)
    }
}
