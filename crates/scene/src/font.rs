//! Text styles, and the room that a text takes in one.

use perfect_play_text::measure;

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// How a text is set: in Nunito, or in a monospace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The height of an em.
    pub size: f32,
    /// Heavy strokes.
    pub bold: bool,
    /// Monospaced.
    pub code: bool,
    /// Where it hangs from.
    pub align: Align,
}

impl Font {
    /// No text is smaller. Where this does not fit, show less or drop to colour.
    pub const SMALLEST: f32 = 12.0;
    /// The width of every monospaced letter, in ems.
    const CODE_ADVANCE: f32 = 0.6;

    /// Regular and centred, and never under [`Font::SMALLEST`].
    pub const fn new(size: f32) -> Self {
        Self { size: size.max(Self::SMALLEST), bold: false, code: false, align: Align::Center }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Monospaced.
    pub const fn code(self) -> Self {
        Self { code: true, ..self }
    }

    /// Starting at its point.
    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    /// Ending at its point.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// How wide `text` is.
    pub fn width(self, text: &str) -> f32 {
        let ems = if self.code {
            text.chars().count() as f32 * Self::CODE_ADVANCE
        } else {
            measure::width(text, self.bold)
        };
        ems * self.size
    }

    /// This font, made smaller if `text` needs that to fit in `room`. `None` if it cannot fit.
    pub fn fit(self, text: &str, room: f32) -> Option<Self> {
        let size = (self.size * room / self.width(text).max(1.0)).floor().min(self.size);
        (size >= Self::SMALLEST).then_some(Self { size, ..self })
    }

    /// Like [`fit`](Self::fit), but a text that cannot fit is cut short with `…`.
    pub fn squeeze(self, text: &str, room: f32) -> (Self, String) {
        if let Some(font) = self.fit(text, room) {
            return (font, text.to_owned());
        }
        let font = Self { size: Self::SMALLEST, ..self };
        let mut cuts =
            text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        (font, cuts.find(|cut| font.width(cut) <= room).unwrap_or_default())
    }

    /// Breaks `text` into lines of at most `room`.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let lines = measure::lines(text, |line| self.width(&text[line]) <= room);
        lines.into_iter().map(|line| text[line].to_owned()).collect()
    }
}
