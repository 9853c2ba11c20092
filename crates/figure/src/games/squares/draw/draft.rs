//! The square that pointer or keys are placing. It is always free and allowed.

use super::layout::Board;
use super::marks;
use crate::Gesture;
use crate::games::squares::rules::Rectangle;
use crate::games::territory::draw::{Overlay, TAP};
use crate::games::territory::rules::Plot;
use crate::scene::Point;
use perfect_play_solver::squares;

pub fn shape(board: &Board, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
    let rectangle = board.rectangle;
    match (gesture, overlay.draft) {
        (Gesture::Drag { from, to, .. } | Gesture::Release { from, to }, _)
            if rectangle.is_up_to() && (to.x - from.x).abs().max((to.y - from.y).abs()) >= TAP =>
        {
            dragged(rectangle, board.km_at(from), board.km_at(to))
        }
        (Gesture::Drag { to, .. } | Gesture::Release { to, .. } | Gesture::Hover(to), _) => {
            marks::move_at(board, overlay, to)
                .or_else(|| tapped(rectangle, overlay, board.km_at(to)))
        }
        (Gesture::Arrow { dx, dy, shift }, Some(plot)) => {
            let next = if shift {
                resized(rectangle, plot, dx + dy)
            } else {
                moved(rectangle, plot, dx, dy)
            };
            next.or(Some(plot))
        }
        (_, Some(plot)) => Some(plot),
        (_, None) => overlay.suggested.or_else(|| {
            let largest = Plot::from(squares::greedy(&rectangle.0)?);
            rectangle.places(overlay.tap_size.unwrap_or(largest.size)).first().copied()
        }),
    }
}

fn center(plot: Plot) -> Point {
    let half = plot.size as f32 / 2.0;
    Point::new(plot.x as f32 + half, plot.y as f32 + half)
}

fn covers(plot: Plot, at: Point) -> bool {
    let center = center(plot);
    (center.x - at.x).abs().max((center.y - at.y).abs()) <= plot.size as f32 / 2.0
}

/// Of the free squares of `side` that `suits` accepts, the one whose centre is nearest to `at`.
fn nearest(
    rectangle: &Rectangle,
    side: u32,
    at: Point,
    suits: &dyn Fn(Plot) -> bool,
) -> Option<Plot> {
    let mut nearest = (f32::MAX, None);
    for plot in rectangle.places(side) {
        let offset = center(plot).shifted(-at.x, -at.y);
        let distance = offset.x * offset.x + offset.y * offset.y;
        if distance < nearest.0 && suits(plot) {
            nearest = (distance, Some(plot));
        }
    }
    nearest.1
}

/// The largest allowed square that covers the tap. A tap on the suggested square takes that.
fn tapped(rectangle: &Rectangle, overlay: &Overlay, at: Point) -> Option<Plot> {
    let longest = overlay.tap_size.unwrap_or(rectangle.0.turn()).min(rectangle.0.width());
    let shortest = if rectangle.is_up_to() { 1 } else { longest };
    overlay.suggested.filter(|&plot| covers(plot, at)).or_else(|| {
        (shortest..=longest)
            .rev()
            .find_map(|side| nearest(rectangle, side, at, &|plot| covers(plot, at)))
    })
}

/// The square from the pressed cell towards the pointer, as large as is free and allowed.
fn dragged(rectangle: &Rectangle, from: Point, to: Point) -> Option<Plot> {
    let position = &rectangle.0;
    let cell = |at: Point| {
        ((at.x as u32).min(position.width() - 1), (at.y as u32).min(position.height() - 1))
    };
    let ((x, y), (to_x, to_y)) = (cell(from), cell(to));
    (0..=x.abs_diff(to_x).max(y.abs_diff(to_y))).rev().find_map(|more| {
        let start = |at: u32, back| if back { at.checked_sub(more) } else { Some(at) };
        let plot =
            Plot { x: start(x, to.x < from.x)?, y: start(y, to.y < from.y)?, size: more + 1 };
        position.check(plot.into()).is_ok().then_some(plot)
    })
}

/// Left and right go through every place in board order; up and down go to the nearest that way.
fn moved(rectangle: &Rectangle, plot: Plot, dx: i32, dy: i32) -> Option<Plot> {
    if dy != 0 {
        let lies_that_way = |other: Plot| (other.y as i32 - plot.y as i32) * dy > 0;
        return nearest(rectangle, plot.size, center(plot), &lies_that_way);
    }
    let places = rectangle.places(plot.size);
    let index = places.iter().position(|&place| place == plot)?;
    places.get(index.wrapping_add_signed(dx as isize)).copied()
}

fn resized(rectangle: &Rectangle, plot: Plot, by: i32) -> Option<Plot> {
    let size = plot.size.saturating_add_signed(by);
    let is_allowed = rectangle.is_up_to() && size <= rectangle.0.turn();
    nearest(rectangle, size, center(Plot { size, ..plot }), &|_| is_allowed)
}
