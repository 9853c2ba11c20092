//! Worksheets and their keys. What is printed is whole: no zoom, nothing folded, nothing rounded.

mod sheet;
mod tree;

pub use sheet::row_fits;
pub use tree::{fits as tree_fits, scene as tree};

use super::table;
use super::trays::Trays;
use crate::Answers;
use crate::games::coins::rules::Coins;
use crate::games::coins::steps::{Fusing, Snapshot};
use crate::games::coins::words;
use crate::scene::{Color, Font, Key, Rect, Scene};
use sheet::{USABLE, coins_in_lines, cut, sheet};

/// The most fusings that a key lists.
const MOST_LISTED: usize = 30;

/// Whether the table of the coins that are left fits on a sheet.
pub fn table_fits(coins: &Coins) -> bool {
    table::fits_on_paper(&coins.puzzle, coins.run(), USABLE)
}

/// The table over its coins, or the coins alone if it does not fit.
pub fn table(snapshot: impl FnOnce() -> Snapshot, coins: &Coins, width: f32) -> Scene {
    let (mut scene, area) = sheet(coins, width);
    let bottom = if table_fits(coins) {
        table::print(&mut scene, &snapshot(), area)
    } else {
        coins_in_lines(&mut scene, area, coins)
    };
    cut(scene, bottom)
}

/// The coins, and room to work in. The key has each fusing there.
pub fn shortcut(fusing: &Fusing, width: f32, answers: Answers) -> Scene {
    let (mut scene, area) = sheet(&fusing.coins, width);
    let bottom = coins_in_lines(&mut scene, area, &fusing.coins);
    let mut below = Rect { y: bottom + 12.0, ..area };
    if answers == Answers::Blank {
        return cut(scene, bottom + 100.0);
    }
    if fusing.record.fuses.len().max(fusing.record.pieces.len()) <= MOST_LISTED {
        for (index, line) in words::shortcut::working(fusing).iter().enumerate() {
            below.y += scene.paragraph(
                Key::new("working").at(index),
                below,
                line,
                Font::new(16.0),
                Color::Ink,
            );
        }
    }
    cut(scene, below.y)
}

/// The coins that are left, over what each player holds. The key has their table too.
pub fn game(coins: &Coins, width: f32, answers: Answers) -> Scene {
    let (mut scene, area) = sheet(coins, width);
    let bottom = if answers != Answers::Blank && table_fits(coins) {
        table::print(&mut scene, &Snapshot::solved(coins), area)
    } else {
        coins_in_lines(&mut scene, area, coins)
    };
    let trays = Rect { y: bottom + 8.0, height: 52.0, ..area };
    Trays { winner: None, ..Trays::of(coins) }.draw(&mut scene, trays);
    cut(scene, trays.bottom())
}
