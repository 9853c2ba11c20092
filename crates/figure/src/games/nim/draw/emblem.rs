//! The small picture on the game's card.

use crate::scene::widgets::stack::{self, CoinSize};
use crate::scene::{Key, Point, Scene, Size};

const PILES: [u64; 3] = [7, 5, 3];

pub fn emblem(size: Size) -> Scene {
    let (mut scene, area) = (Scene::new(size), size.frame().inset(2.0, 2.0));
    let (slot, rows) = (area.width / PILES.len() as f32, PILES[0] as f32 + CoinSize::OVERHANG);
    let coin = CoinSize::within(slot, (area.height / rows).min(slot / 3.0));
    let floor = area.center().y + rows * coin.pitch / 2.0;
    for (pile, coins) in PILES.into_iter().enumerate() {
        let middle = area.x + slot * (pile as f32 + 0.5);
        for below in 0..coins {
            let foot =
                Point::new(middle + coin.sway(pile, below), floor - coin.pitch * below as f32);
            let key = Key::new("coin").at(pile).nth(below);
            stack::coin(&mut scene, key, foot, coin, below + 1 == coins);
        }
    }
    scene
}
