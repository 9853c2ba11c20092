//! What Nim tells the map that it shares with other games.

use crate::games::impartial::views::{self as map, Legend};
use crate::games::nim::rules::Nim;
use crate::games::nim::words::map::pattern;
use crate::{Figure, Story};

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let nim = Figure::concrete::<Nim>(figure.end());
    let legend =
        Legend { piles_now: nim.piles.piles().to_vec(), pattern: pattern(&nim.start), slopes: &[] };
    map::tell(figure, nim.subject(), legend)
}
