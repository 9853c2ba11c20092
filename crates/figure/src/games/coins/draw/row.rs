//! The row of coins, with its positions and the ends that can be taken.

use crate::Player;
use crate::games::coins::rules::{Puzzle, move_id};
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_solver::coins::Run;

/// The room that any coin's rounded value needs in the smallest type.
pub fn coin_room(puzzle: &Puzzle) -> f32 {
    widest(puzzle.coin_bounds).min(numeral::ROUNDED_WIDTH)
}

/// The room that any cell's exact value needs in the smallest type.
pub fn cell_room(puzzle: &Puzzle) -> f32 {
    widest(puzzle.total_bounds)
}

fn widest([least, most]: [i64; 2]) -> f32 {
    numeral::width(least).max(numeral::width(most))
}

/// A coin keeps its key from the row to a tray, and so travels there.
pub fn coin_key(place: usize) -> Key {
    Key::new("coin").at(place)
}

/// Text that recedes, left out if it does not fit.
pub fn note(scene: &mut Scene, key: Key, area: Rect, text: &str, size: f32) {
    scene.label_in(key, area, text, Font::new(size)).fill(Color::Muted);
}

/// Draws the coins that are `left`, and gaps for the others. Those outside `focus` recede.
pub fn draw(scene: &mut Scene, slots: &Slots, puzzle: &Puzzle, left: Run, focus: Run) {
    if let Some(span) = slots.span(focus.places()).filter(|_| focus != left) {
        scene.rect(Key::new("run"), span, 12.0).fill(Color::FocusWash);
    }
    for (place, slot) in slots.all() {
        let (face, caption) = Slots::parts(slot);
        let Some(place) = place else {
            note(scene, Key::new("left out"), face, "…", 20.0);
            continue;
        };
        note(scene, Key::new("position").at(place), caption, &(place + 1).to_string(), 12.0);
        if !left.places().contains(&place) {
            coin::gap(scene, Key::new("gap").at(place), face);
        } else if focus.places().contains(&place) {
            coin::draw(scene, coin_key(place), face, puzzle.coin(place));
        } else {
            coin::faded(scene, coin_key(place), face, puzzle.coin(place));
        }
    }
}

/// Invites `player` to pick an end of `run`. `values` has each place's coin.
pub fn offer_ends(scene: &mut Scene, slots: &Slots, values: &[i64], run: Run, player: Player) {
    for &end in run.ends() {
        if let Some(slot) = slots.slot(run.place(end)) {
            let ring = scene.rect(Key::new("offer").at(end as usize), slot, 10.0);
            ring.stroke(Color::Player(player), 1.4).dashed(true);
            let label = words::game::take(values[run.place(end)], end);
            scene.target(TargetKind::Choose, move_id(end), slot, label);
        }
    }
}
