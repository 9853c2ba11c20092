//! Every sentence and label of Burning Coins. Positions count from 1.

mod game;
mod recursion;
mod shortcut;
mod table;

pub use game::*;
pub use recursion::*;
pub use shortcut::*;
pub use table::*;

use super::position::Coins;
use crate::{Error, Example, error, number, player_name, quote};
use perfect_play_solver::coins::Run;
use std::fmt::{self, Display, Formatter};

pub const TITLE: &str = "Burning Coins";
pub const CREDIT: &str =
    "From ETH Zürich’s Algorithms Lab. The linear-time method is Tomasz Idziaszek’s.";
pub const ROW: &str = "Coins";
pub const ROW_HINT: &str = "Values from left to right";
pub const RANDOM: &str = "Random coins";
pub const RANDOM_HINT: &str = "How many, up to 5,000";
pub const LAYOUT: &str = "Layout";
pub const LAYOUTS: [(&str, &str); 2] = [("pyramid", "Pyramid"), ("grid", "Grid")];
pub const COLOR: &str = "Colour by";
pub const COLORS: [(&str, &str); 3] = [("value", "Value"), ("lead", "Lead"), ("move", "Best move")];
pub const TABLE: &str = "Table";
pub const MEMO: &str = "Memo";
pub const TREE: &str = "Call tree";
pub const SHORTCUT: &str = "Shortcut";
pub const COIN_COUNT: &str = "The number of coins";
pub const VALUE: &str = "A coin’s value";
pub const ANSWER: &str = "The answer";

const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}

pub const EXAMPLES: &[Example] = &[
    example("Eight coins, cell by cell", "coins?row=8,15,3,7,10,2,9,4"),
    example("Four coins: the smaller end is better", "coins?row=8,15,3,7"),
    example("Greedy loses, perfect play wins", "coins?row=3,6,4,0,2"),
    example("Moving first can lose", "coins?row=1,5,1"),
    example("Odd or even places is only a bound", "coins?row=2,1,2,3"),
    example("Zero and negative coins", "coins?row=4,-1,0,-7,3,-1"),
    example("The textbook’s grid", "coins?row=4,7,2,9,5,2&layout=grid"),
    example("The plain recursion repeats itself", "coins?row=4,7,2,9,5,2&view=tree"),
    example("The memo touches half the table", "coins?row=8,15,3,7,10,2,9,4&view=memo"),
    example("Linear time: peaks fuse", "coins?row=12,3,9,7,2,6,5,4,8,14&view=shortcut"),
    example("Forty coins: follow the cell", "coins?random=40"),
    example("Contest size: 2,500 coins", "coins?random=2500"),
    example("Best moves of 5,000 coins", "coins?random=5000&color=move"),
];

pub fn row_and_random(row: &str, random: &str) -> Error {
    error!("Give either row ({}) or random ({}), not both.", quote(row), quote(random))
}

pub fn wrong_count(row: &str) -> Error {
    if crate::typed::unwrapped(row).is_empty() {
        return error!("The row is empty. Type the coins’ values, such as 8 15 3 7.");
    }
    error!("A row may have at most 5,000 coins, and {} has more.", quote(row))
}

pub fn not_a_move(text: &str) -> Error {
    error!("{} is not a move. Take the left coin with L or the right one with R.", quote(text))
}

/// `−1,500`
#[derive(PartialEq)]
struct Whole(i64);

/// `1,500`
struct Count(usize);

/// `f(3, 7)`
struct Cell(Run);

/// `positions 3 to 7`
struct Positions(Run);

impl Display for Whole {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&number::whole(self.0))
    }
}

impl Display for Count {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Whole(self.0 as i64).fmt(out)
    }
}

impl Display for Cell {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "f({}, {})", self.0.start + 1, self.0.last() + 1)
    }
}

impl Display for Positions {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.0.len {
            1 => write!(out, "position {}", self.0.start + 1),
            _ => write!(out, "positions {} to {}", self.0.start + 1, self.0.last() + 1),
        }
    }
}

/// The names of the player to move and of the other one.
fn names(coins: &Coins) -> (&'static str, &'static str) {
    (player_name(coins.now.mover()), player_name(coins.now.mover().other()))
}
