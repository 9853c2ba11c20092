//! The row of coins, with its positions and the ends that can be taken.

use crate::games::coins::rules::{Coins, Puzzle, move_id, read_end};
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::{coin, numeral};
use crate::scene::{Color, Font, Key, Rect, Scene, TargetKind};
use crate::{Board, Hint, Player, ViewState, numbering};
use perfect_play_solver::coins::{End, Run};

/// The least side of a target for a finger.
const FINGER: f32 = 44.0;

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
        let face = slots.face(slot);
        let Some(place) = place else {
            note(scene, Key::new("left out"), face, "…", 20.0);
            continue;
        };
        if let Some(caption) = slots.caption(slot) {
            note(
                scene,
                Key::new("position").at(place),
                caption,
                &numbering::shown(place).to_string(),
                12.0,
            );
        }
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
    offer(scene, slots, values, run, |_| (Color::Player(player), 1.0));
}

/// Offers the moves of a game to the person whose turn it is. A hint rings the best in green.
pub fn offer_moves(
    scene: &mut Scene,
    slots: &Slots,
    coins: &Coins,
    state: &ViewState,
    board: &Board,
) {
    if !board.playable {
        return;
    }
    offer(scene, slots, coins.puzzle.row.values(), coins.run(), |end| match board.hint {
        Hint::Move if coins.best_ends().contains(&end) => (Color::Good, 1.8),
        Hint::Move => (Color::Line, 1.0),
        _ => (
            Color::Player(coins.now.mover()),
            if aimed(state, board) == Some(end) { 1.8 } else { 1.0 },
        ),
    });
}

/// The move that is pointed at.
pub fn aimed(state: &ViewState, board: &Board) -> Option<End> {
    read_end(state.focus.as_deref()?).ok().filter(|_| board.playable)
}

/// Makes each end a target, in a ring of the colour and weight that `ring` gives it.
fn offer(
    scene: &mut Scene,
    slots: &Slots,
    values: &[i64],
    run: Run,
    ring: impl Fn(End) -> (Color, f32),
) {
    for &end in run.ends() {
        let (Some(slot), value) = (slots.slot(run.place(end)), values[run.place(end)]) else {
            continue;
        };
        let (face, (color, weight)) = (slots.face(slot), ring(end));
        let width = weight * (face.width.min(face.height) * 0.06).clamp(2.0, 3.0);
        coin::ring(scene, Key::new("offer").at(end as usize), face, value).stroke(color, width);
        let other = slots.slot(run.place(end.other())).filter(|_| run.len > 1);
        let area = reach(slot, other, scene.size.frame());
        scene.target(TargetKind::Choose, move_id(end), area, words::game::take(value, end));
    }
}

/// A slot, grown for a finger: away from the `other` end, and never more than halfway to it.
fn reach(slot: Rect, other: Option<Rect>, frame: Rect) -> Rect {
    let halfway = other.map(|other| (slot.center().x + other.center().x) / 2.0);
    let (width, height) = (slot.width.max(FINGER), slot.height.max(FINGER));
    let (x, least, most) = match halfway {
        Some(halfway) if halfway > slot.center().x => (slot.right() - width, frame.x, halfway),
        _ => (slot.x, halfway.unwrap_or(frame.x), frame.right()),
    };
    let x = x.min(most - width).max(least);
    Rect::new(x, slot.center().y - height / 2.0, width.min(most - x), height)
}
