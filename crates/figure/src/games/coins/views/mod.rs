//! The core's traits for this game. Each view joins its steps to their words and pictures.

mod code;
mod paper;
mod position;
mod quiz;
mod recursion;
mod shortcut;
mod table;
mod too_long;

use super::rules::Coins;
use super::steps::{Filling, Fusing, Method, Recursion};
use crate::code::{Traced, beside};
use crate::{Figure, Story};
use too_long::TooLong;

pub fn table(figure: &Figure) -> Box<dyn Story> {
    let coins = position(figure);
    let code = coins.puzzle.code;
    beside(Box::new(Filling::new(coins)), code)
}

pub fn memo(figure: &Figure) -> Box<dyn Story> {
    unless_over(figure, |coins| recursion(figure, coins, Method::Memo))
}

pub fn tree(figure: &Figure) -> Box<dyn Story> {
    unless_over(figure, |coins| recursion(figure, coins, Method::Tree))
}

pub fn shortcut(figure: &Figure) -> Box<dyn Story> {
    unless_over(figure, |coins| Box::new(Fusing::new(coins)))
}

/// The position from which a view of `figure` goes on.
fn position(figure: &Figure) -> Coins {
    Figure::concrete::<Coins>(figure.end()).clone()
}

/// A finished game leaves nothing to solve, and only the table has a picture for that.
fn unless_over(figure: &Figure, tell: impl FnOnce(Coins) -> Box<dyn Traced>) -> Box<dyn Story> {
    let coins = position(figure);
    let code = coins.puzzle.code;
    if coins.now.is_over() { table(figure) } else { beside(tell(coins), code) }
}

fn recursion(figure: &Figure, coins: Coins, method: Method) -> Box<dyn Traced> {
    match Recursion::new(coins.clone(), method) {
        Some(recursion) => Box::new(recursion),
        None => Box::new(TooLong { figure: figure.clone(), coins, method }),
    }
}
