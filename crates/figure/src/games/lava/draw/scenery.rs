//! The field as a place: sky, hills, layers of rock, magma, and the rigs that drill down to it.
//!
//! Whatever is not solid is translucent, so that it suits any theme and any author's background.

use crate::scene::{Color, Entrance, Key, Point, Rect, Rgb, Scene};
use perfect_play_solver::{Player, SplitMix64};

/// For text on the top layer, which is light in every theme.
pub const INK: Color = Color::Exact(Rgb(0x1D2230));
const AIR: Color = Color::Exact(Rgb(0x5CB4F0));
const HILL: Color = Color::Exact(Rgb(0x6C93C4));
const SAND: Color = Color::Exact(Rgb(0xD9C3A0));
const GRASS: Color = Color::Exact(Rgb(0x6FA05C));
const SPARK: Color = Color::Exact(Rgb(0xFFE680));
const PIPE: Color = Color::Exact(Rgb(0xFFFFFF));

/// Each layer under the top one: how far down it starts, and what darkens the rock from there on.
const LAYERS: [(f32, Color, f32); 3] = [
    (0.2, Color::Exact(Rgb(0x7A4A14)), 0.35),
    (0.43, Color::Exact(Rgb(0x3A2830)), 0.48),
    (0.61, Color::Exact(Rgb(0x281C26)), 0.62),
];
/// How far down the magma starts.
const MAGMA: f32 = 0.78;
/// The outline of a range of hills: shares of its width and of the sky's height.
const HILLS: [[(f32, f32); 6]; 2] = [
    [(0.0, 1.0), (0.075, 0.66), (0.14, 0.84), (0.22, 0.52), (0.32, 1.0), (0.0, 1.0)],
    [(0.66, 1.0), (0.765, 0.6), (0.83, 0.79), (0.905, 0.47), (1.0, 0.84), (1.0, 1.0)],
];

/// The air and the hills, down to the horizon at the bottom of `sky`.
pub fn draw_sky(scene: &mut Scene, sky: Rect) {
    const VEILS: usize = 9;
    let key = Key::new("sky");
    // Faint veils, each lower than the last, deepen towards the horizon.
    for veil in 0..VEILS {
        let top = sky.at(0.0, veil as f32 / VEILS as f32);
        scene.rect(key.at(veil), Rect::between(top, sky.at(1.0, 1.0)), 0.0).fill(AIR).opacity(0.02);
    }
    let range = sky.split_top((sky.height - 0.3 * sky.width).max(0.0), 0.0).1;
    for (index, hills) in HILLS.iter().enumerate() {
        let outline = hills.map(|(across, down)| range.at(across, down));
        scene.polygon(key.part("hills").at(index), &outline).fill(HILL).opacity(0.17);
    }
}

/// The ground under the strip.
pub fn draw_ground(scene: &mut Scene, ground: Rect) {
    let key = Key::new("ground");
    draw_layers(scene, key, ground, 40);
    let mut random = SplitMix64::new(3);
    let mut share = || random.below(1000) as f32 / 1000.0;
    for bubble in (0..(ground.width / 48.0) as usize).filter(|_| ground.height >= 48.0) {
        let at = ground.at(0.01 + 0.98 * share(), 0.86 + 0.1 * share());
        let radius = (0.01 + 0.015 * share()) * ground.height.min(180.0);
        scene.circle(key.part("bubble").at(bubble), at, radius).fill(SPARK).opacity(0.85);
    }
}

/// The land beyond each end of the strip, as far as the picture's edges. It is not for lease.
pub fn draw_surroundings(scene: &mut Scene, ground: Rect) {
    let sides = [(0.0, ground.x), (ground.right(), scene.size.width - ground.right())];
    for (index, (x, width)) in sides.into_iter().enumerate() {
        let start = scene.shapes.len();
        draw_layers(scene, Key::new("beyond").at(index), Rect { x, width, ..ground }, 1);
        scene.since(start).opacity(0.3);
    }
}

/// The top of each layer is a wave of so many straight `pieces`. It is level at both ends.
fn draw_layers(scene: &mut Scene, key: Key, area: Rect, pieces: usize) {
    let layer = |depth: f32| {
        let top = (0..=pieces).map(|piece| piece as f32 / pieces as f32).map(|across| {
            let wave = |length: f32| (across * area.width / length + 17.0 * depth).sin();
            let swell = (4.0 * across * (1.0 - across)).sqrt();
            area.at(across, depth + swell * (0.02 * wave(97.0) + 0.012 * wave(43.0)))
        });
        Vec::from_iter(top.chain([area.at(1.0, 1.0), area.at(0.0, 1.0)]))
    };
    scene.rect(key, area, 0.0).fill(SAND);
    for (index, (depth, shade, strength)) in LAYERS.into_iter().enumerate() {
        scene.polygon(key.at(index), &layer(depth)).fill(shade).opacity(strength);
    }
    scene.polygon(key.part("magma"), &layer(MAGMA)).fill(Color::Lava);
    let grass = Rect { height: (area.height / 12.0).min(6.0), ..area };
    scene.rect(key.part("grass"), grass, 0.0).fill(GRASS);
}

/// The ground that a lease holds, in its player's colour.
pub fn draw_holding(scene: &mut Scene, key: Key, area: Rect, player: Player, strength: f32) {
    let drilled = Entrance::From(Rect { height: 0.0, ..area });
    let holding = scene.rect(key.part("holding"), area, 0.0).enter(drilled).delay(0.4);
    holding.fill(Color::Player(player)).opacity(strength);
}

/// A tower of `height` that stands at `foot`, and its pipe down through `ground` to the magma.
pub fn draw_rig(
    scene: &mut Scene,
    key: Key,
    foot: Point,
    height: f32,
    ground: Rect,
    player: Player,
) {
    let (color, width) = (Color::Player(player), (height / 15.0).max(1.4));
    let pipe = [ground.y + 4.0, ground.at(0.0, MAGMA + 0.03).y].map(|y| Point::new(foot.x, y));
    let start = scene.shapes.len();
    scene.line(key.part("casing"), &pipe).stroke(PIPE, 2.6 * width);
    scene.line(key.part("pipe"), &pipe).stroke(color, 1.4 * width);
    scene.since(start).enter(Entrance::Grow).delay(0.5);

    // The left leg goes up past two rungs, and the right leg comes down.
    let leg = |side: f32, up: f32| foot.shifted(side * 0.33 * height * (1.0 - up), -up * height);
    let rung = |up| [leg(-1.0, up), leg(1.0, up), leg(-1.0, up)];
    let tower = [&[leg(-1.0, 0.0)][..], &rung(0.28), &rung(0.58), &[leg(0.0, 1.0), leg(1.0, 0.0)]];
    scene
        .line(key.part("tower"), &tower.concat())
        .stroke(color, width)
        .enter(Entrance::Grow)
        .delay(0.5);
}
