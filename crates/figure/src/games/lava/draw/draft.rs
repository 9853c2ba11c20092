//! The lease that pointer or keys are drawing. It is always on the grid, free and allowed.

use super::layout::Board;
use crate::Gesture;
use crate::games::territory::draw::{Overlay, TAP};
use crate::scene::Point;
use perfect_play_solver::lava::{self, Lease, Position};

/// How many pixels a press may miss a gap by, so that the thinnest can be had.
const REACH: f32 = 12.0;

pub fn shape(board: &Board, overlay: &Overlay, gesture: Gesture) -> Option<Lease> {
    let position = &board.segment.0;
    match (gesture, overlay.draft.map(Lease::from)) {
        (Gesture::Drag { from, to, .. } | Gesture::Release { from, to }, _) => {
            if (to.x - from.x).abs() < TAP {
                tapped(board, overlay, from)
            } else {
                dragged(board, from, to)
            }
        }
        (Gesture::Hover(at), _) => tapped(board, overlay, at),
        (Gesture::Arrow { dx, dy, shift }, Some(lease)) => {
            // On a very fine grid a key moves further, or it would never arrive.
            let stride = (position.length() / 200).clamp(1, position.cells_per_km()) as i32;
            let (slide, grow) = if shift { (0, dx - dy) } else { (dx, -dy) };
            nudged(position, lease, slide * stride, grow * stride)
        }
        (_, Some(lease)) => Some(lease),
        (_, None) => overlay.suggested.map(Lease::from).or_else(|| {
            let longest = lava::greedy(position)?;
            Some(Lease::at(longest.from, longest.cells().min(overlay.tap_size.unwrap_or(u32::MAX))))
        }),
    }
}

/// How many pixels `point` is beside `section`. Inside it, that is negative.
fn miss(board: &Board, section: Lease, point: Point) -> f32 {
    let at = board.cells_at(point);
    (section.from as f32 - at).max(at - section.to as f32) * board.scale()
}

fn gap_near(board: &Board, point: Point) -> Option<Lease> {
    let mut nearest = (REACH, None);
    for &gap in board.segment.0.gaps() {
        if miss(board, gap, point) < nearest.0 {
            nearest = (miss(board, gap, point), Some(gap));
        }
    }
    nearest.1
}

/// As much of `cells` as `gap` holds, starting as near to `from` as it can.
fn fitted(gap: Lease, from: i32, cells: u32) -> Lease {
    let cells = cells.min(gap.cells()).max(1);
    Lease::at((from.max(gap.from as i32) as u32).min(gap.to - cells), cells)
}

/// The suggested lease if the tap is on it, or else all that is allowed around the tap.
fn tapped(board: &Board, overlay: &Overlay, point: Point) -> Option<Lease> {
    let suggested = overlay.suggested.map(Lease::from);
    suggested.filter(|&lease| miss(board, lease, point) < TAP).or_else(|| {
        let cells = overlay.tap_size.unwrap_or(board.segment.0.allowance());
        let from = board.cells_at(point) - cells as f32 / 2.0 + 0.5;
        Some(fitted(gap_near(board, point)?, from as i32, cells))
    })
}

/// From the stake nearest the press towards the pointer, as far as gap and allowance go.
fn dragged(board: &Board, from: Point, to: Point) -> Option<Lease> {
    let gap = gap_near(board, from)?;
    let stake = |point| ((board.cells_at(point) + 0.5) as u32).min(gap.to).max(gap.from);
    let (anchor, end) = (stake(from), stake(to));
    let cells = anchor.abs_diff(end).min(board.segment.0.allowance()).max(1);
    Some(fitted(gap, anchor as i32 - if to.x < from.x { cells as i32 } else { 0 }, cells))
}

/// The lease moved and resized by so many cells. From the end of its gap it jumps to the next.
fn nudged(position: &Position, lease: Lease, slide: i32, grow: i32) -> Option<Lease> {
    let gaps = position.gaps();
    let index = gaps.iter().position(|gap| gap.overlaps(lease))?;
    let cells = lease.cells().saturating_add_signed(grow).min(position.allowance());
    let from = lease.from as i32 + slide;
    let moved = fitted(gaps[index], from, cells);
    let next = gaps.get(index.wrapping_add_signed(slide.signum() as isize));
    Some(next.filter(|_| moved == lease).map_or(moved, |&gap| fitted(gap, from, cells)))
}
