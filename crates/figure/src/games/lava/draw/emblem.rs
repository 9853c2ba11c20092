//! The game's small picture: a lease, the middle km, and the mirror image.

use super::scenery;
use crate::scene::{Color, Key, Rect, Scene, Size};
use perfect_play_solver::Player;
use perfect_play_text::{label, labels};

/// Each lease's start and length as shares of the strip, and who holds it.
const LEASES: [(f32, f32, Player); 3] =
    [(0.07, 0.25, Player::SECOND), (0.43, 0.14, Player::FIRST), (0.68, 0.25, Player::FIRST)];

pub fn emblem(size: Size) -> Scene {
    let mut scene = Scene::new(size);
    let side = size.width.min(size.height);
    let frame = Rect::around(size.frame().center(), side, side);
    let ground = Rect::between(frame.at(0.02, 0.42), frame.at(0.98, 0.9));
    scenery::draw_ground(&mut scene, ground);
    for (index, (start, length, player)) in LEASES.into_iter().enumerate() {
        let key = Key::new("lease").at(index);
        let holding = Rect::between(ground.at(start, 0.0), ground.at(start + length, 1.0));
        let block = Rect { y: ground.y - 0.11 * side, height: 0.14 * side, ..holding };
        scenery::draw_holding(&mut scene, key, holding, player, 0.4);
        scenery::draw_rig(&mut scene, key, block.at(0.5, 0.0), 0.17 * side, ground, player);
        scene.rect(key, block, 0.05 * side).fill(Color::Player(player));
    }
    scene.description = label(labels::LAVA_TITLE);
    scene
}
