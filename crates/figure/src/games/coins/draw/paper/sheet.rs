//! A sheet of paper, and the row of coins on it.

use crate::games::coins::draw::row;
use crate::games::coins::rules::Coins;
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Key, Rect, Scene, Size};
use crate::{number, numbering};

/// The width of a sheet, by which it is decided what fits. A picture is never laid out narrower.
const SHEET: f32 = 860.0;
const MARGIN: f32 = 8.0;
/// The room across it.
pub const USABLE: f32 = SHEET - 2.0 * MARGIN;
const LINE: f32 = 60.0;
const MOST_LINES: usize = 15;

/// Whether the coins that are left can all be printed.
pub fn row_fits(coins: &Coins) -> bool {
    coins.run().len <= MOST_LINES * coins_a_line(coins)
}

/// An empty scene, and the room on it from the top down.
pub fn sheet(coins: &Coins, width: f32) -> (Scene, Rect) {
    let mut scene = Scene::new(Size::new(width.max(SHEET), SHEET));
    scene.description = words::game::board(coins).plain();
    let area = scene.size.frame().inset(MARGIN, MARGIN);
    (scene, area)
}

/// The scene down to `bottom`, with nothing to point at.
pub fn cut(mut scene: Scene, bottom: f32) -> Scene {
    scene.size.height = (bottom + MARGIN).ceil();
    scene.targets.clear();
    scene
}

fn coin_pitch(coins: &Coins) -> f32 {
    let [least, most] = coins.puzzle.coin_bounds.map(numeral::width);
    (least.max(most) + 16.0).max(42.0)
}

fn coins_a_line(coins: &Coins) -> usize {
    (USABLE / coin_pitch(coins)) as usize
}

/// The coins that are left, wrapped like text; too many keep only their ends. Returns their bottom.
pub fn coins_in_lines(scene: &mut Scene, area: Rect, coins: &Coins) -> f32 {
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
                &number::count(numbering::shown(place) as u64),
                12.0,
            );
        }
        line.y += LINE;
    }
    line.y
}
