//! Coins seen from the side, one on another.

use crate::{Color, Key, Point, Rect, Scene, Shapes};
use std::f32::consts::PI;

/// The straight pieces in half an ellipse. Every coin has as many, so that one can turn into another.
const SEGMENTS: usize = 12;
/// A coin's thickness, in pitches. The face below shows through the rest.
const THICKNESS: f32 = 0.72;
/// The most that a face is high, in pitches.
const FACE: f32 = 0.8;
/// Below this pitch a coin has no face, which would only blur it.
const LEAST_PITCH_WITH_FACE: f32 = 8.0;

/// The measures of the coins in a stack.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoinSize {
    /// From the left of a coin to its right.
    pub width: f32,
    /// From one coin to the one above it.
    pub pitch: f32,
}

impl CoinSize {
    /// How far the top face may rise above a stack's last pitch, in pitches.
    pub const OVERHANG: f32 = THICKNESS + FACE - 1.0;
    /// How far a coin strays to either side, as a share of its width.
    pub const SWAY: f32 = 0.055;

    /// The largest well-shaped coin for a stack that is `room` wide, at a pitch of at most `pitch`.
    pub fn within(room: f32, pitch: f32) -> Self {
        let widest = room / (1.0 + 2.0 * Self::SWAY);
        let pitch = pitch.min(widest / 1.9);
        // Thin coins are drawn wider, to be seen and tapped.
        let width = (2.95 * pitch).max((4.6 * pitch).min(64.0));
        Self { width: width.min(widest), pitch }
    }

    /// The width of a stack, whose coins sway.
    pub fn stack_width(self) -> f32 {
        self.width * (1.0 + 2.0 * Self::SWAY)
    }

    /// How far the coin that has `below` coins under it stands to the right of its stack's middle.
    pub fn sway(self, stack: usize, below: u64) -> f32 {
        const PATTERN: [f32; 7] = [-0.7, 0.3, 1.0, -0.3, 0.6, -1.0, 0.1];
        let place = (below % 7) as usize + 3 * stack;
        PATTERN[place % PATTERN.len()] * Self::SWAY * self.width
    }

    /// The middle of the rim of the coin whose lowest point is `foot`.
    pub fn rim(self, foot: Point) -> Point {
        foot.shifted(0.0, -self.pitch * THICKNESS / 2.0)
    }

    fn face_height(self) -> f32 {
        (FACE * self.pitch).min(0.3 * self.width)
    }
}

/// A coin whose lowest point is `foot`. Draw a stack from the bottom up.
pub fn coin(scene: &mut Scene, key: Key, foot: Point, size: CoinSize, is_top: bool) -> Shapes<'_> {
    let start = scene.shapes.len();
    let above = |height| Rect::new(foot.x - size.width / 2.0, foot.y - height, size.width, height);
    if size.pitch < LEAST_PITCH_WITH_FACE {
        let side = scene.rect(key, above(size.pitch), size.pitch / 2.0);
        return side.fill(Color::Coin).stroke(Color::CoinEdge, 1.0);
    }
    let area = above(THICKNESS * size.pitch + size.face_height());
    cylinder(scene, key, area, size.face_height());
    if is_top && size.width >= 44.0 {
        let face = Rect { height: size.face_height(), ..area };
        let ring = ellipse(face.inset(face.width * 0.14, face.height * 0.17));
        scene.polygon(key.part("ring"), &ring).stroke(Color::CoinEdge, 1.0).opacity(0.45);
    }
    scene.since(start)
}

/// One coin as tall as `area`, which stands for more coins than could be drawn.
pub fn cylinder(scene: &mut Scene, key: Key, area: Rect, face_height: f32) -> Shapes<'_> {
    let start = scene.shapes.len();
    let face = Rect { height: face_height, ..area };
    let (top, bottom) = (ellipse(face), ellipse(Rect { y: area.bottom() - face_height, ..face }));
    let side: Vec<_> =
        bottom[..=SEGMENTS].iter().chain(top[..=SEGMENTS].iter().rev()).copied().collect();
    let line = (area.width / 70.0).clamp(0.8, 1.5);
    scene.polygon(key, &side).fill(Color::CoinEdge).stroke(Color::CoinEdge, line);
    scene.polygon(key.part("face"), &top).fill(Color::Coin).stroke(Color::CoinEdge, line);
    scene.since(start)
}

/// The ellipse in `area`, clockwise from its right end, so that its lower half comes first.
fn ellipse(area: Rect) -> Vec<Point> {
    let point = |index: usize| {
        let (sin, cos) = (PI * index as f32 / SEGMENTS as f32).sin_cos();
        area.at(0.5 + cos / 2.0, 0.5 + sin / 2.0)
    };
    (0..2 * SEGMENTS).map(point).collect()
}
