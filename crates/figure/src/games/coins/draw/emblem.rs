//! The game's small picture: a pyramid of cells over four coins.

use super::looks;
use crate::games::coins::words;
use crate::scene::widgets::coin;
use crate::scene::{Color, Key, Point, Rect, Scene, Size};

const COINS: [i64; 4] = [8, 5, 3, 7];

pub fn scene(size: Size) -> Scene {
    let mut scene = Scene::new(size);
    scene.description = words::game::emblem();
    let (middle, pitch) = (size.frame().center(), size.width.min(size.height) / 4.2);
    let (step, floor) = (pitch * 0.7, middle.y + pitch * 1.4);
    let x =
        |place: usize, count: usize| middle.x + (place as f32 - (count - 1) as f32 / 2.0) * pitch;
    for count in 1..=COINS.len() {
        for place in 0..count {
            let at = Point::new(x(place, count), floor - pitch * 0.2 - (5 - count) as f32 * step);
            let fill = match count {
                1 => Color::Coin,
                3 => looks::SOURCE_COLORS[place],
                _ => Color::Line,
            };
            let cell = Rect::around(at, pitch * 0.84, step * 0.8);
            scene.rect(Key::new("cell").at(count).at(place), cell, pitch * 0.16).fill(fill);
        }
    }
    for (place, value) in COINS.into_iter().enumerate() {
        let slot =
            Rect::around(Point::new(x(place, COINS.len()), floor), pitch * 0.92, pitch * 0.92);
        coin::draw(&mut scene, Key::new("coin").at(place), slot, value);
    }
    scene
}
