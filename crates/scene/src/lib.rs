//! A step as plain keyed shapes, colour roles, labels and hit targets.
//!
//! The page mounts a scene's [`svg`] elements, and an export writes the same elements to a file.
//! Shapes with the same [`Key`] in two scenes are one thing, and [`tween`] moves it between them.

mod color;
mod font;
mod geometry;
mod gradient;
mod palette;
mod parts;
mod raster;
mod shape;
pub mod svg;

pub mod timing;
mod tween;
pub mod widgets;

pub use color::{Color, Rgb, Theme};
pub use font::{Align, Font};
pub use geometry::{Point, Rect, Size};
pub use palette::Palette;
pub use parts::Chip;
pub use raster::Raster;
pub use shape::{Entrance, Form, Key, Shape, Shapes, Trace};
pub use tween::tween;

/// Everything that is visible at one step, in drawing order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The frame that every shape stays in.
    pub size: Size,
    /// The picture, back to front.
    pub shapes: Vec<Shape>,
    /// Where the picture answers to a pointer or the keyboard, back to front.
    pub targets: Vec<Target>,
    /// A bitmap behind the shapes, for tables too large to draw cell by cell.
    pub raster: Option<Raster>,
    /// The board in words, for those who cannot see it.
    pub description: String,
    /// The visible part of each table as data, for screen readers.
    pub tables: Vec<Table>,
}

/// A part of the picture that can be pointed at or reached by keyboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// Unique in its scene. It becomes the view's focus while the target is pointed at.
    pub id: String,
    /// What using it does.
    pub kind: TargetKind,
    /// Where it is.
    pub area: Rect,
    /// Its accessible name.
    pub label: String,
}

/// What a [`Target`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    /// It only takes the focus, for the scene to explain it.
    Look,
    /// Its id is a move, or the answer to the question in hand.
    Choose,
    /// Its id is a figure string to open.
    Open,
    /// Pointer and arrow keys reach the game as gestures.
    Surface,
    /// A surface that also zooms, by wheel, pinch and the `+` and `-` keys.
    Map,
}

/// A table with headers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// What it holds.
    pub caption: String,
    /// The column headers, the first of which stands over the row headers.
    pub columns: Vec<String>,
    /// Each row's header, then its cells.
    pub rows: Vec<Vec<String>>,
}

impl Scene {
    /// An empty scene.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// A rectangle with corners of `radius`. Like every shape but text, it has no paint until given one.
    pub fn rect(&mut self, key: Key, area: Rect, radius: f32) -> Shapes<'_> {
        self.add(key, Form::Rect { area, radius })
    }

    /// A circle.
    pub fn circle(&mut self, key: Key, center: Point, radius: f32) -> Shapes<'_> {
        self.rect(key, Rect::around(center, 2.0 * radius, 2.0 * radius), radius)
    }

    /// Straight lines through `points`.
    pub fn line(&mut self, key: Key, points: &[Point]) -> Shapes<'_> {
        self.add(key, Form::Path { points: points.to_vec(), trace: Trace::Open })
    }

    /// A closed outline through `points`.
    pub fn polygon(&mut self, key: Key, points: &[Point]) -> Shapes<'_> {
        self.add(key, Form::Path { points: points.to_vec(), trace: Trace::Closed })
    }

    /// A cubic Bézier curve: its start, two control points and its end.
    pub fn curve(&mut self, key: Key, points: [Point; 4]) -> Shapes<'_> {
        self.add(key, Form::Path { points: points.to_vec(), trace: Trace::Curve })
    }

    /// One line of text in [`Color::Ink`], whose middle is at the height of `at`.
    pub fn text(&mut self, key: Key, at: Point, text: &str, font: Font) -> Shapes<'_> {
        self.add(key, Form::Text { at, text: text.to_owned(), font }).fill(Color::Ink)
    }

    /// Declares a target.
    pub fn target(&mut self, kind: TargetKind, id: String, area: Rect, label: String) {
        self.targets.push(Target { id, kind, area, label });
    }

    /// The shapes drawn since `self.shapes.len()` was `start`, to fade or move as one.
    pub fn since(&mut self, start: usize) -> Shapes<'_> {
        Shapes(&mut self.shapes[start..])
    }

    fn add(&mut self, key: Key, form: Form) -> Shapes<'_> {
        let start = self.shapes.len();
        self.shapes.push(Shape::new(key, form));
        self.since(start)
    }
}

/// The room that a figure has on a screen or in a file, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Width and height.
    pub size: Size,
    /// The smallest text that may appear.
    pub smallest_text: f32,
}

impl Viewport {
    /// The size to lay a scene out in, so that scaling it to the viewport makes
    /// [`Font::SMALLEST`] the viewport's smallest text.
    pub fn layout_size(self) -> Size {
        let scale = self.smallest_text / Font::SMALLEST;
        Size::new(self.size.width / scale, self.size.height / scale).at_least_smallest()
    }
}
