//! Worksheets and their keys. What is printed is whole: no zoom, nothing folded, nothing rounded.

mod tree;

pub use tree::{fits as tree_fits, scene as tree};

use super::trays::Trays;
use super::{row, table};
use crate::Answers;
use crate::games::coins::rules::Coins;
use crate::games::coins::steps::{Fusing, Snapshot};
use crate::games::coins::words;
use crate::number;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Color, Font, Key, Rect, Scene, Size};

/// The width of a sheet, by which it is decided what fits. A picture is never laid out narrower.
const SHEET: f32 = 860.0;
const MARGIN: f32 = 8.0;
const LINE: f32 = 60.0;
const MOST_LINES: usize = 15;
/// The most fusings that a key lists.
const MOST_LISTED: usize = 30;

/// Whether the table of the coins that are left fits on a sheet.
pub fn table_fits(coins: &Coins) -> bool {
    table::fits_on_paper(&coins.puzzle, coins.run(), SHEET - 2.0 * MARGIN)
}

/// Whether the coins that are left can all be printed.
pub fn row_fits(coins: &Coins) -> bool {
    coins.run().len <= MOST_LINES * coins_a_line(coins)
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

/// An empty scene, and the room on it from the top down.
fn sheet(coins: &Coins, width: f32) -> (Scene, Rect) {
    let mut scene = Scene::new(Size::new(width.max(SHEET), SHEET));
    scene.description = words::game::board(coins).plain();
    let area = scene.size.frame().inset(MARGIN, MARGIN);
    (scene, area)
}

/// The scene down to `bottom`, with nothing to point at.
fn cut(mut scene: Scene, bottom: f32) -> Scene {
    scene.size.height = (bottom + MARGIN).ceil();
    scene.targets.clear();
    scene
}

fn coin_pitch(coins: &Coins) -> f32 {
    let [least, most] = coins.puzzle.coin_bounds.map(numeral::width);
    (least.max(most) + 16.0).max(42.0)
}

fn coins_a_line(coins: &Coins) -> usize {
    ((SHEET - 2.0 * MARGIN) / coin_pitch(coins)) as usize
}

/// The coins that are left, wrapped like text; too many keep only their ends. Returns their bottom.
fn coins_in_lines(scene: &mut Scene, area: Rect, coins: &Coins) -> f32 {
    let (run, count) = (coins.run(), coins_a_line(coins));
    let mut line = Rect { height: LINE, ..area };
    if !row_fits(coins) {
        let slots =
            Slots::new(row::coin_room(&coins.puzzle), run.places(), run.places(), line, LINE);
        row::draw(scene, &slots, &coins.puzzle, run, run);
        return line.bottom();
    }
    let pitch = (area.width / run.len.clamp(1, count) as f32).min(coin_pitch(coins) + 24.0);
    for first in run.places().step_by(count) {
        for place in first..run.places().end.min(first + count) {
            let slot = Rect { x: line.x + (place - first) as f32 * pitch, width: pitch, ..line };
            let (face, caption) = slot.split_top(LINE - 18.0, 0.0);
            coin::draw(scene, row::coin_key(place), face.inset(1.0, 1.0), coins.puzzle.coin(place));
            row::note(
                scene,
                Key::new("position").at(place),
                caption,
                &number::count(place as u64 + 1),
                12.0,
            );
        }
        line.y += LINE;
    }
    line.y
}
