//! The words above and below a picture. SVG does not wrap text, so the lines are broken here.

use std::ops::Range;

use perfect_play_text::{Span, measure};

use crate::Sentence;
use crate::scene::svg::Element;
use crate::scene::{Color, Font, Palette, Point, Theme};

/// How a block of text is set.
#[derive(Clone, Copy)]
pub struct Paragraph {
    pub font: Font,
    /// The width of its lines.
    pub room: f32,
}

impl Paragraph {
    const MARGIN: f32 = 20.0;

    /// The height that `sentence` takes, with its margins.
    pub fn height(self, sentence: &Sentence) -> f32 {
        match self.lines(sentence).len() {
            0 => 0.0,
            lines => lines as f32 * self.pitch() + Self::MARGIN,
        }
    }

    /// A `text` element for each line of a block whose top left corner is `corner`.
    pub fn draw(
        self,
        sentence: &Sentence,
        corner: Point,
        palette: &Palette,
        theme: Theme,
    ) -> Vec<Element> {
        let span_element = |span: Span<'_>| {
            let mut element = Element { text: span.text.to_owned(), ..Element::new("tspan") };
            let color = span.player.map_or(Color::Ink, Color::Player);
            element.set("fill", &palette.text_rgb(color, theme).hex());
            element.set("font-weight", if self.font_of(span).bold { "bold" } else { "normal" });
            element
        };
        let rows = self.lines(sentence).into_iter().zip(1u16..).map(|(line, row)| {
            let mut text = Element::new("text");
            text.number("x", corner.x).number("y", corner.y + f32::from(row) * self.pitch());
            // Only a word that is wider than a whole line makes this smaller.
            let shrink = (self.room / self.visible_width(sentence, line.clone())).min(1.0);
            text.number("font-size", self.font.size * shrink);
            text.children.extend(spans_within(sentence, line).map(span_element));
            text
        });
        rows.collect()
    }

    fn pitch(self) -> f32 {
        (1.35 * self.font.size).round()
    }

    fn font_of(self, span: Span<'_>) -> Font {
        Font { bold: self.font.bold || span.strong || span.player.is_some(), ..self.font }
    }

    /// Each line keeps the space after it, so that the file's text reads as the sentence does.
    fn lines(self, sentence: &Sentence) -> Vec<Range<usize>> {
        let text = sentence.plain();
        let lines = measure::lines(&text, |line| self.width(sentence, line) <= self.room);
        let ends = lines.iter().skip(1).map(|next| next.start).chain([text.len()]);
        lines.iter().zip(ends).map(|(line, end)| line.start..end).collect()
    }

    fn width(self, sentence: &Sentence, bytes: Range<usize>) -> f32 {
        spans_within(sentence, bytes).map(|span| self.font_of(span).width(span.text)).sum()
    }

    fn visible_width(self, sentence: &Sentence, line: Range<usize>) -> f32 {
        let length = sentence.plain()[line.clone()].trim_end().len();
        self.width(sentence, line.start..line.start + length)
    }
}

/// The spans of `sentence`, cut down to these bytes of its plain text.
fn spans_within(sentence: &Sentence, bytes: Range<usize>) -> impl Iterator<Item = Span<'_>> {
    let mut end = 0;
    sentence.spans().filter_map(move |mut span| {
        let start = end;
        end += span.text.len();
        let [from, to] = [bytes.start, bytes.end].map(|at| at.clamp(start, end) - start);
        span.text = &span.text[from..to];
        (from < to).then_some(span)
    })
}
