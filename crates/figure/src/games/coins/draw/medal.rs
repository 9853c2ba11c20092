//! A win: a medal in a burst of confetti.

use crate::scene::widgets::coin;
use crate::scene::{Color, Entrance, Key, Point, Rect, Scene};
use crate::{Player, SplitMix64};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const CONFETTI: usize = 36;
/// The share of the motion in which the last coin is still on its way.
const WAIT: f32 = 0.3;

/// Fills `area`, with a ribbon in the winner's colour.
pub fn draw(scene: &mut Scene, area: Rect, winner: Player) {
    let (key, side) = (Key::new("medal"), (area.height * 0.72).min(132.0));
    let medal = Rect::around(area.center().shifted(0.0, -side * 0.14), side, side);
    confetti(scene, area, medal, winner);
    let start = scene.shapes.len();
    for (index, way) in [-1.0, 1.0].into_iter().enumerate() {
        let corners = [(0.02, 0.2), (0.3, 0.1), (0.47, 0.66), (0.3, 0.61), (0.19, 0.78)];
        let tail = corners.map(|(x, y)| medal.center().shifted(way * x * side, y * side));
        scene.polygon(key.at(index), &tail).fill(Color::Player(winner));
    }
    let face = coin::blank(scene, key, medal);
    let star: Vec<Point> = (0..10u8)
        .map(|corner| {
            let radius = side * if corner % 2 == 0 { 0.3 } else { 0.135 };
            around(face.center(), radius, f32::from(corner) * PI / 5.0 - FRAC_PI_2)
        })
        .collect();
    scene.polygon(key.part("star"), &star).fill(Color::CoinInk).stroke(Color::CoinInk, side * 0.04);
    scene.since(start).enter(Entrance::Slide(Point::new(0.0, side * 0.4))).delay(WAIT);
}

/// Scraps that fly out of the medal to either side. They fall the same way every time.
fn confetti(scene: &mut Scene, area: Rect, medal: Rect, winner: Player) {
    let colors = [Color::Player(winner), Color::Coin, Color::Hue(2), Color::Hue(3), Color::Lava];
    let mut random = SplitMix64::new(1);
    let mut share = || random.below(1000) as f32 / 1000.0;
    let (inside, near) = (area.inset(10.0, 10.0), medal.width * 0.66);
    for index in 0..CONFETTI {
        let way = if index % 2 == 0 { 1.0 } else { -1.0 };
        let across = near + (inside.width / 2.0 - near) * index as f32 / CONFETTI as f32;
        let at = Point::new(area.center().x + way * across, inside.y + inside.height * share());
        let (turn, radius) = (share() * TAU, 4.0 + 4.0 * share());
        let corners = [0.0, 1.0, PI, PI + 1.0].map(|angle| around(at, radius, turn + angle));
        let scrap = scene.polygon(Key::new("confetti").at(index), &corners);
        scrap.fill(colors[index % colors.len()]).enter(Entrance::From(medal)).hop(24.0).delay(WAIT);
    }
}

fn around(center: Point, radius: f32, angle: f32) -> Point {
    center.shifted(radius * angle.cos(), radius * angle.sin())
}
