//! The game with no proof beside it: big coins over the two trays. It says nothing of the method.

use super::row::{self, coin_key, note};
use super::trays::{ABREAST, Trays};
use super::{medal, options};
use crate::games::coins::rules::{Coins, leader};
use crate::games::coins::words;
use crate::scene::widgets::coin;
use crate::scene::widgets::row::Slots;
use crate::scene::{Color, Font, Key, Point, Rect, Scene, Size};
use crate::{Board, Player, ViewState};
use perfect_play_solver::coins::{End, Run};
use perfect_play_text::{is_reader, name_of};

const MARGIN: f32 = 6.0;
/// The room over the coins for who took them, and under them for what a move leads to.
const LABEL: f32 = 24.0;
const LARGEST_PITCH: f32 = 144.0;

/// Where things stand. It is the same after every move, so that nothing shifts under a finger.
struct Layout {
    /// The coins with the room over and under them.
    stage: Rect,
    /// The coins, at this distance from one another.
    row: Rect,
    pitch: f32,
    trays: Rect,
}

impl Layout {
    /// In `width`, and as much of `height` as it has a use for.
    fn new(coins: &Coins, Size { width, height }: Size) -> Self {
        let across = width - 2.0 * MARGIN;
        let (count, room) = (coins.puzzle.row.count(), row::coin_room(&coins.puzzle));
        let trays_height = if across >= ABREAST {
            (height * 0.22).min(across * 0.094).clamp(44.0, 76.0)
        } else {
            (height * 0.43).clamp(88.0, 132.0)
        };
        let around = 2.0 * (MARGIN + LABEL) + trays_height;
        let fits = Slots::shows_all(room, count, across);
        let widest =
            if fits { across / count as f32 } else { (across / 7.0).clamp(room + 22.0, 92.0) };
        let pitch = widest.min(LARGEST_PITCH).min(height - around);
        let spare = (height - around - pitch).clamp(0.0, pitch.max(90.0) * 0.2);
        let top = (height - around - pitch - spare) / 2.0 + MARGIN;
        let stage = Rect::new(MARGIN, top, across, pitch + 2.0 * LABEL);
        let trays_width = (pitch * count as f32).clamp(720.0, 980.0).min(across);
        let trays_middle = Point::new(width / 2.0, stage.bottom() + spare + trays_height / 2.0);
        let trays = Rect::around(trays_middle, trays_width, trays_height);
        Self {
            stage,
            row: stage.inset(0.0, LABEL),
            pitch: pitch.max(widest.min(room + 22.0)),
            trays,
        }
    }

    /// The row's slots, with `focus` in view.
    fn slots(&self, coins: &Coins, focus: Run) -> Slots {
        let (puzzle, all) = (&*coins.puzzle, coins.puzzle.row.whole());
        Slots::new(row::coin_room(puzzle), all.places(), focus.places(), self.row, self.pitch)
            .uncaptioned()
    }
}

/// The height that the board has a use for at `width`.
pub fn height(coins: &Coins, width: f32) -> f32 {
    let layout = Layout::new(coins, Size::new(width, 600.0));
    (layout.trays.bottom() - layout.stage.y + 2.0 * MARGIN).ceil()
}

pub fn scene(coins: &Coins, size: Size, state: &ViewState, board: &Board) -> Scene {
    let (mut scene, layout, run) = (Scene::new(size), Layout::new(coins, size), coins.run());
    scene.description = words::game::board(coins).plain();
    Trays::of(coins).draw(&mut scene, layout.trays);
    let slots = layout.slots(coins, run);
    if run.is_empty() {
        match leader(coins.now.held()).filter(|winner| !is_reader(winner.other())) {
            Some(winner) => {
                let stage = Rect { x: layout.trays.x, width: layout.trays.width, ..layout.stage };
                medal::draw(&mut scene, stage, winner);
            }
            None => look_back(&mut scene, coins, &slots, &[]),
        }
        return scene;
    }
    row::draw(&mut scene, &slots, &coins.puzzle, run, run);
    row::offer_moves(&mut scene, &slots, coins, state, board);
    if board.all_moves {
        let under = Rect { y: layout.row.bottom() + 2.0, height: LABEL - 2.0, ..layout.stage };
        options::verdicts(&mut scene, under, &slots, coins);
    }
    scene
}

/// A finished game, with the coin taken at `step` and what it uncovered standing out.
pub fn loss(coins: &Coins, size: Size, step: usize) -> Scene {
    let (mut scene, layout) = (Scene::new(size), Layout::new(coins, size));
    scene.description = words::game::board(coins).plain();
    Trays::of(coins).draw(&mut scene, layout.trays);
    let before = coins.up_to(step - 1);
    let (end, loser) = (coins.taken[step - 1], before.now.mover());
    let mut blamed = vec![(before.run().place(end), loser)];
    blamed.extend(before.prize_behind(end).map(|place| (place, loser.other())));
    if end == End::Right {
        blamed.reverse();
    }
    let slots = layout.slots(coins, Run::new(blamed[0].0, blamed.len()));
    look_back(&mut scene, coins, &slots, &blamed);
    scene
}

/// The row as it began. The `named` coins stand out under a player's name; with none, each coin
/// has the mark of the player who took it.
fn look_back(scene: &mut Scene, coins: &Coins, slots: &Slots, named: &[(usize, Player)]) {
    let (order, frame) = (coins.taken_places(), scene.size.frame().inset(2.0, 0.0));
    for (place, slot) in slots.all() {
        let Some(place) = place else {
            note(scene, Key::new("left out"), slot, "…", 20.0);
            continue;
        };
        let (key, value) = (coin_key(place).part("again"), coins.puzzle.coin(place));
        let (face, over) = (slots.face(slot), slot.at(0.5, 0.0).shifted(0.0, -LABEL / 2.0));
        let Some(index) = named.iter().position(|&(at, _)| at == place) else {
            coin::faded(scene, key, face, value).delay(0.5);
            if let Some(turn) =
                order.iter().position(|&at| at == place).filter(|_| named.is_empty())
            {
                scene.mark(key.part("taker"), over, 6.0, Player::after(turn, 2)).delay(0.5);
            }
            continue;
        };
        coin::draw(scene, key, face, value).delay(0.5);
        // Two names stand over neighbours, so each keeps to its own side.
        let [left, right] = match (index, named.len()) {
            (_, 1) => [frame.x, frame.right()],
            (0, _) => [frame.x, slot.right() - 3.0],
            _ => [slot.x + 3.0, frame.right()],
        };
        let (player, font) =
            (named[index].1, Font::new((slot.height * 0.17).clamp(15.0, 19.0)).bold());
        let (font, name) = font.squeeze(&name_of(player), right - left);
        let half = font.width(&name) / 2.0;
        let at = Point::new(over.x.min(right - half).max(left + half), over.y);
        scene.text(key.part("taker"), at, &name, font).fill(Color::Player(player)).delay(0.5);
    }
}
