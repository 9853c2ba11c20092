//! The marks of "Show all moves": what each move leads to. Using a mark makes its move.

use super::Overlay;
use crate::games::territory::rules::Plot;
use crate::games::territory::words::{Wording, moves};
use crate::scene::{Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_text::t;
use std::cmp::Reverse;

/// More marks than this would be slow to draw, and too small to use.
const MOST_MARKS: usize = 190;
/// A mark that is smaller than this is a plain dot.
const SMALLEST_SIGN: f32 = 9.0;

/// One legal move, with the value that it leaves its player.
#[derive(Clone, Copy)]
pub struct Mark {
    pub plot: Plot,
    pub value: i32,
    /// Where it is drawn, and can be used.
    pub area: Rect,
}

impl Mark {
    /// Draws it as its lead in `font`, or without a font as a tick, a dash or a cross.
    pub fn draw(
        &self,
        scene: &mut Scene,
        land: &dyn Wording,
        overlay: &Overlay,
        font: Option<Font>,
    ) {
        let Plot { x, y, size } = self.plot;
        let key = Key::new("option").at(x as usize).at(y as usize).at(size as usize);
        let (center, across) =
            (self.area.center(), self.area.width.min(self.area.height).min(30.0));
        let (fill, ink) = match self.value {
            _ if overlay.draft == Some(self.plot) => (Color::FocusFill, Color::Ink),
            1.. => (Color::Good, Color::Surface),
            0 => (Color::Source, Color::Ink),
            _ => (Color::Panel, Color::Muted),
        };
        let at = |right: f32, down: f32| center.shifted(right * across, down * across);
        if let Some(font) = font {
            scene.rect(key, self.area.inset(1.0, 1.0), 7.0).fill(fill).stroke(Color::Line, 0.8);
            scene.text(key.part("lead"), center, &land.signed(self.value), font).fill(ink);
        } else if across < SMALLEST_SIGN {
            // Size tells a win from the rest where colour cannot.
            let (radius, color) = if self.value > 0 { (0.5, fill) } else { (0.22, ink) };
            scene.circle(key, center, (radius * across).max(0.8)).fill(color);
        } else {
            let sign = match self.value {
                1.. => vec![at(-0.2, 0.02), at(-0.06, 0.16), at(0.2, -0.15)],
                0 => vec![at(-0.18, 0.0), at(0.18, 0.0)],
                _ => {
                    vec![at(-0.14, -0.14), at(0.14, 0.14), center, at(0.14, -0.14), at(-0.14, 0.14)]
                }
            };
            scene.circle(key, center, across / 2.0 - 0.5).fill(fill);
            scene.line(key.part("sign"), &sign).stroke(ink, (across / 11.0).max(1.3));
        }
        if overlay.playable {
            let label = moves::option(land, self.plot, self.value);
            scene.target(TargetKind::Choose, land.write(self.plot), self.area, label);
        }
    }
}

/// The moves to mark, in board order. The best and then the largest are offered to `has_room` first.
pub fn chosen(
    land: &dyn Wording,
    overlay: &Overlay,
    has_room: &mut dyn FnMut(Plot) -> bool,
) -> Vec<(Plot, i32)> {
    let mut moves = overlay.marked_moves(land);
    let mut ranked = moves.clone();
    ranked.sort_by_key(|&(plot, value)| Reverse((value, plot.size)));
    let kept: Vec<_> =
        ranked.iter().filter(|&&(plot, _)| has_room(plot)).take(MOST_MARKS).collect();
    moves.retain(|candidate| kept.contains(&candidate));
    moves
}

/// What to say beside `marks`: the one pointed at, why some are missing, or else their `meaning`.
pub fn legend(
    land: &dyn Wording,
    overlay: &Overlay,
    marks: &[Mark],
    meaning: String,
) -> Option<String> {
    let study = overlay.all_moves?;
    let (shown, count) = (marks.len(), study.found.moves.len());
    Some(match marks.iter().find(|mark| overlay.draft == Some(mark.plot)) {
        Some(mark) => moves::option(land, mark.plot, mark.value),
        None if shown < count => t!("territory-label-some-marked", shown, count),
        None if count > 0 => meaning,
        None if study.found.exact => t!("territory-label-only-best"),
        None if study.done => t!("territory-label-moves-unsolved"),
        None => t!("territory-label-searching"),
    })
}
