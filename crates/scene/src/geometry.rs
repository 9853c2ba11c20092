//! Points, sizes and rectangles. `y` grows downwards.

/// A place in a scene, or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// This point, moved.
    pub fn shifted(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::new(mix(self.x, other.x, share), mix(self.y, other.y, share))
    }
}

pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// Left to right.
    pub width: f32,
    /// Top to bottom.
    pub height: f32,
}

impl Size {
    /// The smallest frame in which panels stand side by side: a phone of 640 px on its side.
    pub const SMALLEST_WIDE: Self = Self::new(620.0, 320.0);
    /// The smallest frame of all. Its panels stack.
    pub const SMALLEST_NARROW: Self = Self::new(296.0, 400.0);

    /// The least room that a player gives a scene, upright and sideways. Labels may be left out there.
    pub const CRAMPED: [Self; 2] = [Self::new(296.0, 280.0), Self::new(620.0, 200.0)];

    /// The size `width` by `height`.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// Whether panels stack, as on a phone, instead of standing side by side.
    pub fn is_narrow(self) -> bool {
        self.width < Self::SMALLEST_WIDE.width
    }

    /// This size, grown to one that every figure can be laid out in.
    pub fn at_least_smallest(self) -> Self {
        let least = if self.is_narrow() { Self::SMALLEST_NARROW } else { Self::SMALLEST_WIDE };
        Self::new(self.width.max(least.width), self.height.max(least.height))
    }

    /// The whole frame.
    pub fn frame(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// The frame without its margins.
    pub fn content(self) -> Rect {
        self.frame().inset(if self.is_narrow() { 8.0 } else { 24.0 }, 8.0)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Rect {
    /// The rectangle whose top left corner is `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle whose centre is `center`.
    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The rectangle with these opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// Its right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// Its bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Its centre.
    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    /// Smaller by `dx` at each side and `dy` at top and bottom. Negative margins grow it.
    pub fn inset(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width - 2.0 * dx, self.height - 2.0 * dy)
    }

    /// Its left `width`, and the rest after a `gap`.
    pub fn split_left(self, width: f32, gap: f32) -> (Self, Self) {
        let rest = Self { x: self.x + width + gap, width: self.width - width - gap, ..self };
        (Self { width, ..self }, rest)
    }

    /// Its top `height`, and the rest after a `gap`.
    pub fn split_top(self, height: f32, gap: f32) -> (Self, Self) {
        let rest = Self { y: self.y + height + gap, height: self.height - height - gap, ..self };
        (Self { height, ..self }, rest)
    }

    /// Whether `point` is in it or on its edge.
    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Self) -> bool {
        let across = self.x < other.right() && other.x < self.right();
        across && self.y < other.bottom() && other.y < self.bottom()
    }
}
