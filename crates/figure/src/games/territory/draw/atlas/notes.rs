//! The words beside a chart: its title, its legend, and a note.

use super::layout::{LINE, Layout};
use super::winners;
use crate::Sentence;
use crate::games::territory::draw::text;
use crate::games::territory::steps::atlas::{Chart, Place};
use crate::games::territory::words::atlas::winner_name;
use crate::scene::{Color, Font, Key, Rect, Scene};

/// From the start of a legend's entry to its name.
const INDENT: f32 = 16.0;

/// Draws the title and the legend, and returns the room under them.
pub fn draw_heading(scene: &mut Scene, layout: &Layout, title: &str, known: &[Place]) -> Rect {
    let heading = Font::new(layout.font.size * 1.3).bold().left();
    let has_two_lines =
        layout.notes.height > 6.0 * LINE && heading.width(title) > layout.notes.width;
    let (above, rest) = layout.notes.split_top(if has_two_lines { 48.0 } else { 24.0 }, 0.0);
    if has_two_lines {
        text::lines(scene, Key::new("title"), above, title, heading);
    } else {
        text::line(scene, Key::new("title"), above, title, heading);
    }

    let mut entries: Vec<_> = layout.players().map(Some).chain([None]).collect();
    entries.retain(|&winner| match layout.chart {
        Chart::Leads => winner.is_some() && layout.atlas.plan.players > 2,
        Chart::Winners => known.iter().any(|&place| layout.atlas.results.winner(place) == winner),
    });
    if entries.is_empty() {
        return rest;
    }
    let font = layout.font.left();
    let widest = entries.iter().map(|&winner| font.width(&winner_name(winner))).fold(0.0, f32::max);
    let needed = |columns: usize| columns as f32 * (INDENT + widest + 12.0);
    let rows = if needed(entries.len()) <= rest.width || rest.height < 3.0 * LINE { 1 } else { 2 };
    let columns = entries.len().div_ceil(rows);
    let (legend, rest) = rest.split_top(rows as f32 * LINE, 3.0);
    let legend = Rect { width: legend.width.min(needed(columns)), ..legend };
    for (index, &winner) in entries.iter().enumerate() {
        let key = Key::new("legend").at(index);
        let (mark, name) = text::cell(legend, (columns, rows), index).split_left(INDENT, 0.0);
        winners::draw_sign(scene, key.part("mark"), mark.at(0.4, 0.5), 5.0, winner);
        text::line(
            scene,
            key,
            Rect { width: name.width - 2.0, ..name },
            &winner_name(winner),
            font,
        );
    }
    rest
}

/// The `caption` of the selected game, or else where the results come from.
pub fn draw_note(
    scene: &mut Scene,
    layout: &Layout,
    room: Rect,
    caption: Option<&Sentence>,
    source: &Sentence,
) {
    let (note, ink) = caption.map_or((source, Color::Muted), |caption| (caption, Color::Ink));
    text::lines(scene, Key::new("note"), room, &note.plain(), layout.font.left()).fill(ink);
}
