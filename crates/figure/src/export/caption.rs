//! A step's sentence under its picture. SVG does not wrap text, so the lines are broken here.

use crate::Sentence;
use crate::scene::svg::Element;
use crate::scene::{Color, Font, Size, Theme};

const FONT: Font = Font::new(17.0);
const PITCH: f32 = 23.0;
const MARGIN: f32 = 20.0;

/// The room that so many lines take.
pub fn height(lines: usize) -> f32 {
    if lines == 0 { 0.0 } else { lines as f32 * PITCH + MARGIN }
}

/// A `text` element for each line, under a scene of `size`.
pub fn lines(sentence: &Sentence, size: Size, theme: Theme) -> Vec<Element> {
    let area = size.content();
    let mut lines: Vec<Element> = Vec::new();
    let (mut used, mut may_break) = (area.width, true);
    for (run, bold) in sentence.runs() {
        let font = Font { bold, ..FONT };
        let mut span_is_open = false;
        for word in run.split_inclusive(' ') {
            let width = font.width(word);
            if may_break && used + width > area.width {
                let mut line = Element::new("text");
                line.number("x", area.x)
                    .number("y", size.height + (lines.len() + 1) as f32 * PITCH);
                line.number("font-size", FONT.size).set("fill", &theme.rgb(Color::Ink).hex());
                lines.push(line);
                (used, span_is_open) = (0.0, false);
            }
            let Some(line) = lines.last_mut() else { continue };
            if !span_is_open {
                let mut span = Element::new("tspan");
                span.set("font-weight", if bold { "bold" } else { "normal" });
                line.children.push(span);
            }
            if let Some(span) = line.children.last_mut() {
                span.text.push_str(word);
            }
            (used, may_break, span_is_open) = (used + width, word.ends_with(' '), true);
        }
    }
    lines
}
