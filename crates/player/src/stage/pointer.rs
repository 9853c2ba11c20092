//! Mouse, pen and fingers on a scene's targets.

use perfect_play_figure::Gesture;
use perfect_play_figure::scene::{Point, TargetKind};
use perfect_play_figure::session::Command;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::input::{Input, is_surface};
use crate::dom;

/// A press that wanders less than this is a tap.
const TAP_SLOP: f32 = 4.0;
/// A second tap this soon after the first, and this near it, is part of a double tap.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_SLOP: f32 = 12.0;

#[derive(Default)]
pub struct Pointers {
    /// The pointers that are down on a surface. Two of them pinch.
    pressed: Vec<Press>,
    /// Whether this touch has had a second finger, so that letting go means nothing.
    pinched: bool,
    hovered: Option<String>,
    /// Whether the last press was a finger's.
    by_finger: bool,
    /// Where and when a surface was last tapped.
    last_tap: Option<(Point, f64)>,
}

struct Press {
    id: i32,
    from: Point,
    at: Point,
    dragging: bool,
}

impl Pointers {
    pub fn handle(&mut self, input: &Input, kind: &str) {
        let event: &PointerEvent = input.event.unchecked_ref();
        match kind {
            "pointerdown" => self.press(input, event),
            "pointermove" => self.slide(input, event),
            "pointerup" | "pointercancel" => self.release(input, event, kind == "pointerup"),
            // A finger always leaves when it lifts, and what it tapped should stay explained.
            "pointerleave" if event.pointer_type() != "touch" => self.hover(input, None),
            "mousedown" => {
                // Keys then go to this figure, with no target's cursor left behind by the mouse.
                event.prevent_default();
                dom::focus(&input.root);
            }
            // A browser takes a steep drag for a scroll, and only this stops all of them.
            "touchstart" if draws_moves(input) => {
                event.prevent_default();
                dom::focus(&input.root);
            }
            "click" => match input.target() {
                // The second half of a double click would make the next player's move.
                Some(target) if target.kind == TargetKind::Choose && event.detail() > 1 => {}
                Some(target) if target.kind == TargetKind::Choose && self.by_finger => {
                    input.props.on_tap.emit(target.clone());
                }
                Some(target) => input.activate(target),
                None if self.hovered.is_none() && !self.pinched => input.send(Command::Focus(None)),
                None => {}
            },
            "wheel" => wheel(input, input.event.unchecked_ref()),
            _ => {}
        }
    }

    /// Gives up the drag in progress if `key` is Escape, and returns whether it did.
    pub fn cancel_drag(&mut self, input: &Input, key: &KeyboardEvent) -> bool {
        let cancels = key.key() == "Escape" && !self.pressed.is_empty();
        if cancels {
            key.prevent_default();
            self.pressed.clear();
            input.send(Command::Focus(None));
        }
        cancels
    }

    fn press(&mut self, input: &Input, event: &PointerEvent) {
        self.by_finger = event.pointer_type() == "touch";
        let surface = input.target().filter(|target| is_surface(target));
        if event.is_primary() {
            self.pressed.clear();
            self.hovered = surface.map(|target| target.id.clone()).or(self.hovered.take());
        }
        self.pinched = !self.pressed.is_empty();
        if surface.is_some() && event.button() == 0 {
            let _ = input.root.set_pointer_capture(event.pointer_id());
            let at = point(input, event);
            self.pressed.push(Press { id: event.pointer_id(), from: at, at, dragging: false });
        }
    }

    fn slide(&mut self, input: &Input, event: &PointerEvent) {
        let to = point(input, event);
        let Some(index) = self.pressed.iter().position(|press| press.id == event.pointer_id())
        else {
            if event.pointer_type() != "touch" {
                self.hover(input, Some(to));
            }
            return;
        };
        let other = self.pressed.iter().find(|press| press.id != event.pointer_id()).map(|p| p.at);
        let press = &mut self.pressed[index];
        press.dragging |= distance(press.from, to) > TAP_SLOP;
        if !press.dragging {
            return;
        }
        let last = std::mem::replace(&mut press.at, to);
        match other {
            Some(at) => {
                let factor = distance(at, to).max(1.0) / distance(at, last).max(1.0);
                input.gesture(Gesture::Zoom { at, factor });
            }
            None => {
                let by = Point::new(to.x - last.x, to.y - last.y);
                input.gesture(Gesture::Drag { from: press.from, to, by });
            }
        }
    }

    fn release(&mut self, input: &Input, event: &PointerEvent, meant: bool) {
        if let Some(index) = self.pressed.iter().position(|press| press.id == event.pointer_id()) {
            let Press { from, at: to, dragging, .. } = self.pressed.remove(index);
            let now = event.time_stamp();
            let earlier = std::mem::replace(&mut self.last_tap, (!dragging).then_some((to, now)));
            let repeats =
                |(at, time)| now - time < DOUBLE_TAP_MS && distance(at, to) < DOUBLE_TAP_SLOP;
            let is_double = input.props.takes_moves && !dragging && earlier.is_some_and(repeats);
            if meant && !self.pinched && !is_double {
                input.gesture(Gesture::Release { from, to });
            } else {
                input.send(Command::Focus(None));
            }
        }
    }

    fn hover(&mut self, input: &Input, at: Option<Point>) {
        let target = at.and(input.target());
        let id = target.map(|target| target.id.clone());
        match at.filter(|_| target.is_some_and(is_surface)) {
            Some(at) => input.gesture(Gesture::Hover(at)),
            None if id != self.hovered => input.send(Command::Focus(id.clone())),
            None => {}
        }
        self.hovered = id;
    }
}

fn draws_moves(input: &Input) -> bool {
    input.props.takes_moves
        && input.target().is_some_and(|target| target.kind == TargetKind::Surface)
}

fn wheel(input: &Input, event: &WheelEvent) {
    // A trackpad's pinch arrives as a wheel with Ctrl.
    let meant =
        input.props.owns_wheel || event.ctrl_key() || dom::focused_in(&input.root).is_some();
    if meant && input.target().is_some_and(|target| target.kind == TargetKind::Map) {
        event.prevent_default();
        let per_unit = if event.ctrl_key() || event.delta_mode() != 0 { 0.03 } else { 0.004 };
        let amount = 1.0 + (event.delta_y().abs() as f32 * per_unit).min(0.6);
        let factor = if event.delta_y() < 0.0 { amount } else { 1.0 / amount };
        input.gesture(Gesture::Zoom { at: point(input, event), factor });
    }
}

/// Where an event is in the scene. It goes by the box on screen, since slides scale their content.
fn point(input: &Input, event: &MouseEvent) -> Point {
    let (area, size) = (input.root.get_bounding_client_rect(), input.props.scene.size);
    // The scene is scaled to fit the stage, and centred.
    let scale =
        (area.width() as f32 / size.width).min(area.height() as f32 / size.height).max(0.01);
    let x = (f64::from(event.client_x()) - area.left() - area.width() / 2.0) as f32;
    let y = (f64::from(event.client_y()) - area.top() - area.height() / 2.0) as f32;
    Point::new(size.width / 2.0 + x / scale, size.height / 2.0 + y / scale)
}

fn distance(a: Point, b: Point) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}
