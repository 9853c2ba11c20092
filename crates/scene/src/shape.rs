//! One keyed shape: its form, its paint and how it moves.

use super::{Align, Color, Font, Point, Rect};
use perfect_play_solver::SplitMix64;

/// What a shape stands for. It is unique in a scene, and the same from step to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    /// The bits that stay as [`new`](Self::new) made them.
    const KIND: u64 = 0xFF;

    /// The key of a kind of thing: `Key::new("cell").at(start).at(end)`.
    pub fn new(name: &str) -> Self {
        let hash = Self(0).part(name).0;
        Self(hash & !Self::KIND | hash >> 56)
    }

    /// A small number that all keys made from one name share.
    pub fn kind(self) -> u8 {
        self.0 as u8
    }

    /// The key of one of many.
    pub fn at(self, index: usize) -> Self {
        self.nth(index as u64)
    }

    /// The key of one of very many.
    #[inline(never)]
    pub fn nth(self, index: u64) -> Self {
        let mixed = SplitMix64::new(self.0.rotate_left(17) ^ index).next_u64();
        Self(mixed & !Self::KIND | self.0 & Self::KIND)
    }

    /// The key of a named part of this thing.
    #[inline(never)]
    pub fn part(self, name: &str) -> Self {
        name.bytes().fold(self.nth(u64::MAX), |key, byte| key.nth(byte.into()))
    }
}

/// A shape's geometry.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A rectangle, a pill or a circle.
    Rect {
        /// Its box.
        area: Rect,
        /// Of its corners.
        radius: f32,
    },
    /// Lines or a curve.
    Path {
        /// Its points.
        points: Vec<Point>,
        /// How they are joined.
        trace: Trace,
    },
    /// One line of text.
    Text {
        /// Its anchor, at the height of its middle.
        at: Point,
        /// What it says.
        text: String,
        /// How it is set.
        font: Font,
    },
}

/// How a path's points are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    /// By straight lines.
    Open,
    /// By straight lines, back to the first.
    Closed,
    /// As a cubic Bézier curve.
    Curve,
}

impl Form {
    /// The box around it. For a curve, that includes its control points.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect { area, .. } => *area,
            Self::Path { points, .. } => {
                let first = points.first().copied().unwrap_or_default();
                let (low, high) = points.iter().fold((first, first), |(low, high), point| {
                    let low = Point::new(low.x.min(point.x), low.y.min(point.y));
                    (low, Point::new(high.x.max(point.x), high.y.max(point.y)))
                });
                Rect::between(low, high)
            }
            Self::Text { at, text, font } => {
                let width = font.width(text);
                let left = match font.align {
                    Align::Left => at.x,
                    Align::Center => at.x - width / 2.0,
                    Align::Right => at.x - width,
                };
                Rect::new(left, at.y - font.size / 2.0, width, font.size)
            }
        }
    }

    /// Moves it.
    pub fn shift(&mut self, dx: f32, dy: f32) {
        match self {
            Self::Rect { area, .. } => (area.x, area.y) = (area.x + dx, area.y + dy),
            Self::Path { points, .. } => points.iter_mut().for_each(|at| *at = at.shifted(dx, dy)),
            Self::Text { at, .. } => *at = at.shifted(dx, dy),
        }
    }
}

/// How a shape arrives when the scene before did not have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    /// It fades in where it stands.
    Fade,
    /// It travels from this offset.
    Slide(Point),
    /// A rectangle starts as this box; other forms travel from the box's centre.
    From(Rect),
    /// Like `From`, but a rectangle turns over on the way, as in a mirror.
    Flip(Rect),
    /// A path grows from its first point.
    Grow,
}

/// Something drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// What it stands for.
    pub key: Key,
    /// Its geometry.
    pub form: Form,
    /// Its inside.
    pub fill: Option<Color>,
    /// Its outline.
    pub stroke: Option<Color>,
    /// The outline's width.
    pub stroke_width: f32,
    /// Whether the outline is dashed.
    pub dashed: bool,
    /// From 0, invisible, to 1.
    pub opacity: f32,
    /// How it arrives.
    pub entrance: Entrance,
    /// How high it arcs when it travels here.
    pub hop: f32,
    /// The share of a tween that passes before it starts to change.
    pub delay: f32,
}

impl Shape {
    pub(super) fn new(key: Key, form: Form) -> Self {
        Self {
            key,
            form,
            fill: None,
            stroke: None,
            stroke_width: 0.0,
            dashed: false,
            opacity: 1.0,
            entrance: Entrance::Fade,
            hop: 0.0,
            delay: 0.0,
        }
    }
}

/// The shapes just drawn, to style in a chain of calls.
pub struct Shapes<'scene>(pub(super) &'scene mut [Shape]);

impl Shapes<'_> {
    /// Fills them; for text, colours it.
    pub fn fill(self, color: Color) -> Self {
        self.each(&|shape| shape.fill = Some(color))
    }

    /// Outlines them.
    pub fn stroke(self, color: Color, width: f32) -> Self {
        self.each(&|shape| (shape.stroke, shape.stroke_width) = (Some(color), width))
    }

    /// Dashes their outlines, or not.
    pub fn dashed(self, dashed: bool) -> Self {
        self.each(&|shape| shape.dashed = dashed)
    }

    /// Multiplies their opacity.
    pub fn opacity(self, opacity: f32) -> Self {
        self.each(&|shape| shape.opacity *= opacity)
    }

    /// Sets how they arrive.
    pub fn enter(self, entrance: Entrance) -> Self {
        self.each(&|shape| shape.entrance = entrance)
    }

    /// Makes them arc this high when they travel.
    pub fn hop(self, height: f32) -> Self {
        self.each(&|shape| shape.hop = height)
    }

    /// Makes them wait for this share of the tween, which is under 1.
    pub fn delay(self, share: f32) -> Self {
        self.each(&|shape| shape.delay = share)
    }

    fn each(self, change: &dyn Fn(&mut Shape)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }
}
