//! Small things that several games draw. Ticks, crosses and marks are shapes, never glyphs.

use super::{Color, Font, Key, Point, Rect, Scene, Shapes};
use perfect_play_solver::Player;
use perfect_play_text::name_of;

/// The look of a box with a label, such as a table's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chip {
    /// Its inside.
    pub fill: Color,
    /// Its outline.
    pub edge: Color,
    /// Its label.
    pub ink: Color,
    /// Whether its label and outline are heavy.
    pub bold: bool,
    /// Whether its outline is dashed.
    pub dashed: bool,
}

impl Chip {
    /// Filled in, and not in play.
    pub const PLAIN: Self = Self {
        fill: Color::Surface,
        edge: Color::Line,
        ink: Color::Muted,
        bold: false,
        dashed: false,
    };
    /// Still to be filled in.
    pub const EMPTY: Self = Self { dashed: true, ..Self::PLAIN };
    /// Read by this step.
    pub const SOURCE: Self = Self::marked(Color::Source, Color::Ink);
    /// In play.
    pub const FOCUS: Self = Self::marked(Color::FocusFill, Color::Focus);

    /// Standing out in these colours.
    pub const fn marked(fill: Color, edge: Color) -> Self {
        Self { fill, edge, ink: Color::Ink, bold: true, dashed: false }
    }
}

/// From a player's mark to their name, in ems.
const NAME_INDENT: f32 = 1.2;

/// Corners of each player's mark after the first's, which is a circle, in tenths of its radius.
const MARKS: [&[(i8, i8)]; Player::MOST - 1] = [
    &[(0, -12), (12, 0), (0, 12), (-12, 0)],
    &[(0, -11), (12, 9), (-12, 9)],
    &[(-9, -9), (9, -9), (9, 9), (-9, 9)],
    &[(0, -13), (4, -4), (13, 0), (4, 4), (0, 13), (-4, 4), (-13, 0), (-4, -4)],
    &[(-11, -10), (11, -10), (3, 0), (11, 10), (-11, 10), (-3, 0)],
];

fn placed(corners: &[(i8, i8)], center: Point, radius: f32) -> Vec<Point> {
    let tenths = |steps: i8| f32::from(steps) * radius / 10.0;
    corners.iter().map(|&(x, y)| center.shifted(tenths(x), tenths(y))).collect()
}

impl Scene {
    /// A box with `label` in it, at `size` or as much smaller as it needs. A label that cannot
    /// fit is left out.
    pub fn chip(&mut self, key: Key, area: Rect, label: &str, size: f32, look: Chip) -> Shapes<'_> {
        let start = self.shapes.len();
        self.rect(key, area, (area.width.min(area.height) / 4.0).min(8.0))
            .fill(look.fill)
            .stroke(look.edge, if look.bold { 2.0 } else { 1.2 })
            .dashed(look.dashed);
        let font = Font { bold: look.bold, ..Font::new(size) };
        self.label_in(key.part("label"), area.inset(2.0, 0.0), label, font).fill(look.ink);
        self.since(start)
    }

    /// `label` in the middle of `area`, made smaller if need be, or left out if it cannot fit.
    pub fn label_in(&mut self, key: Key, area: Rect, label: &str, font: Font) -> Shapes<'_> {
        let start = self.shapes.len();
        let font = Font { size: font.size.min(area.height - 2.0), ..font };
        if let Some(font) = font.fit(label, area.width).filter(|_| !label.is_empty()) {
            self.text(key, area.center(), label, font);
        }
        self.since(start)
    }

    /// `text` broken into lines as wide as `area`, from its top. Returns the height used.
    pub fn paragraph(&mut self, key: Key, area: Rect, text: &str, font: Font, ink: Color) -> f32 {
        let (lines, pitch) = (font.wrap(text, area.width), font.size * 1.35);
        for (index, line) in lines.iter().enumerate() {
            let at = Point::new(area.x, area.y + (index as f32 + 0.5) * pitch);
            self.text(key.at(index), at, line, font.left()).fill(ink);
        }
        lines.len() as f32 * pitch
    }

    /// A player's own shape in their colour, so that colour never stands alone.
    pub fn mark(&mut self, key: Key, center: Point, radius: f32, player: Player) -> Shapes<'_> {
        match player.index().checked_sub(1) {
            None => self.circle(key, center, radius),
            Some(index) => self.polygon(key, &placed(MARKS[index % MARKS.len()], center, radius)),
        }
        .fill(Color::Player(player))
    }

    /// A player's mark and name, starting at `at`. It is at most five times `size` wide.
    pub fn player(&mut self, key: Key, at: Point, size: f32, player: Player) -> Shapes<'_> {
        self.player_within(key, at, size, 5.0 * size, player)
    }

    /// Like [`player`](Self::player), in `room`. A long name shrinks, and is then cut short.
    pub fn player_within(
        &mut self,
        key: Key,
        at: Point,
        size: f32,
        room: f32,
        player: Player,
    ) -> Shapes<'_> {
        let start = self.shapes.len();
        self.mark(key.part("mark"), at.shifted(0.45 * size, 0.0), 0.38 * size, player);
        let indent = NAME_INDENT * size;
        let (font, name) = Font::new(size).bold().left().squeeze(&name_of(player), room - indent);
        self.text(key, at.shifted(indent, 0.0), &name, font).fill(Color::Player(player));
        self.since(start)
    }

    /// The room that a player's mark and whole name take at `size`.
    pub fn player_width(size: f32, player: Player) -> f32 {
        (NAME_INDENT * size + Font::new(size).bold().width(&name_of(player))).ceil() + 1.0
    }

    /// A tick for yes or a cross for no.
    pub fn yes_or_no(&mut self, key: Key, center: Point, radius: f32, yes: bool) -> Shapes<'_> {
        let (corners, color): (&[_], _) = if yes {
            (&[(-10, 1), (-3, 8), (10, -8)], Color::Good)
        } else {
            (&[(-8, -8), (8, 8), (0, 0), (8, -8), (-8, 8)], Color::Bad)
        };
        self.line(key, &placed(corners, center, radius)).stroke(color, 2.2)
    }

    /// The head of an arrow that arrives at `tip` from the direction of `from`.
    pub fn arrowhead(&mut self, key: Key, from: Point, tip: Point, length: f32) -> Shapes<'_> {
        let (dx, dy) = (from.x - tip.x, from.y - tip.y);
        let scale = length / (dx * dx + dy * dy).sqrt().max(0.01);
        let barb = |side: f32| tip.shifted((dx + side * dy) * scale, (dy - side * dx) * scale);
        self.line(key, &[barb(0.55), tip, barb(-0.55)])
    }
}
