//! Text styles, measured from one table so that layout is the same in tests, browsers and files.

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

/// How a text is set: in Arial or its metric twin Liberation Sans, or in their monospaced kin.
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
        let thousandths: u32 = text.chars().map(|letter| u32::from(self.advance(letter))).sum();
        thousandths as f32 * self.size / 1000.0
    }

    /// This font, made smaller if `text` needs that to fit in `room`. `None` if it cannot fit.
    pub fn fit(self, text: &str, room: f32) -> Option<Self> {
        let size = (self.size * room / self.width(text).max(1.0)).floor().min(self.size);
        (size >= Self::SMALLEST).then_some(Self { size, ..self })
    }

    /// Breaks `text` at spaces into lines of at most `room`.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= room => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    fn advance(self, letter: char) -> u16 {
        if self.code {
            return 600;
        }
        let index = match letter {
            ' '..='~' => Some(letter as usize - 32),
            _ => BEYOND_ASCII.chars().position(|known| known == letter).map(|index| 95 + index),
        };
        index.map_or(1000, |index| if self.bold { BOLD[index] } else { REGULAR[index] })
    }
}

/// The other glyphs that figures use. Anything else is taken to be one em wide.
const BEYOND_ASCII: &str = "−×≈…–·→←²±≤≥“”’½";

// Advances in thousandths of an em: printable ASCII, then `BEYOND_ASCII`.
const REGULAR: [u16; 111] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
    584, 584, 549, 1000, 556, 278, 1000, 1000, 333, 549, 549, 549, 333, 333, 222, 834,
];
const BOLD: [u16; 111] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
    584, 584, 549, 1000, 556, 278, 1000, 1000, 333, 549, 549, 549, 500, 500, 278, 834,
];
