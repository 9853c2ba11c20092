//! What is wrong with piles or with a move.

use super::Coins;
use crate::games::nim::Piles;
use crate::{Error, error, quote};
use perfect_play_solver::nim::IllegalMove;

pub const A_PILE: &str = "A pile";
pub const THE_MAX: &str = "The most coins a move (max)";

pub fn too_many_piles(items: &[&str]) -> Error {
    let (most, count, list) = (Piles::MOST_PILES, items.len(), quote(&items.join(",")));
    error!("A figure may have at most {most} piles, and {list} has {count}.")
}

pub fn not_a_move(text: &str) -> Error {
    error!("{} is not a move. Write pile:coins, such as 1:3 to take 3 from pile 1.", quote(text))
}

pub fn illegal(text: &str, cause: IllegalMove, piles: &Piles) -> Error {
    let text = quote(text);
    match cause {
        IllegalMove::NoSuchPile => {
            error!("{text} names no pile. The first is 1 and the last is {}.", piles.piles().len())
        }
        IllegalMove::TakesNothing => error!("{text} takes nothing. Take at least 1 coin."),
        IllegalMove::MoreThanPile(coins) => {
            error!("{text} takes too many: that pile has {}.", Coins(coins))
        }
        IllegalMove::MoreThanMax(most) => {
            error!("{text} takes too many: a move takes at most {}.", Coins(most))
        }
    }
}
