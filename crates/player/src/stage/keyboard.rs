//! The keyboard on a scene's targets.

use perfect_play_figure::Gesture;
use perfect_play_figure::scene::{Target, TargetKind};
use perfect_play_figure::session::Command;
use web_sys::{FocusEvent, KeyboardEvent};

use super::input::{Input, is_surface};
use super::targets::group_of;
use crate::dom;

const ZOOM_PER_KEY: f32 = 1.6;

pub fn arrive(input: &Input, cursor: &mut String) {
    let Some(target) = input.target() else { return };
    if !is_surface(target) {
        cursor.clone_from(&target.id);
        input.send(Command::Focus(Some(target.id.clone())));
    } else if dom::target(input.event).is_some_and(|element| dom::is(&element, ":focus-visible")) {
        input.gesture(Gesture::ARRIVAL);
    }
}

pub fn leave(input: &Input, event: &FocusEvent) {
    if input.target().is_some() && event.related_target().is_some() {
        input.send(Command::Focus(None));
    }
}

pub fn press(input: &Input, event: &KeyboardEvent) {
    let Some(target) = input.target() else { return };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let zoom = |factor| input.gesture(Gesture::Zoom { at: target.area.center(), factor });
    let arrow = |dx, dy| {
        if is_surface(target) {
            input.gesture(Gesture::Arrow { dx, dy, shift: event.shift_key() });
        } else if let Some(next) = neighbour(&input.props.scene.targets, target, dx, dy) {
            dom::find(&input.root, &format!("[data-index='{next}']")).inspect(dom::focus);
        }
    };
    match event.key().as_str() {
        "ArrowLeft" => arrow(-1, 0),
        "ArrowRight" => arrow(1, 0),
        "ArrowUp" => arrow(0, -1),
        "ArrowDown" => arrow(0, 1),
        "Enter" | " " if is_surface(target) => input.gesture(Gesture::Confirm),
        "Enter" | " " => input.activate(target),
        "+" | "=" if target.kind == TargetKind::Map => zoom(ZOOM_PER_KEY),
        "-" if target.kind == TargetKind::Map => zoom(1.0 / ZOOM_PER_KEY),
        "Escape" => return dom::focus(&input.root),
        _ => return,
    }
    event.prevent_default();
}

/// The index of the nearest target in a direction. One that is straight ahead counts as nearer.
fn neighbour(targets: &[Target], from: &Target, dx: i32, dy: i32) -> Option<usize> {
    let (origin, dx, dy) = (from.area.center(), dx as f32, dy as f32);
    let mut nearest = (f32::MAX, None);
    for (index, target) in
        targets.iter().enumerate().filter(|(_, target)| group_of(target) == group_of(from))
    {
        let (x, y) = (target.area.center().x - origin.x, target.area.center().y - origin.y);
        let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
        let distance = ahead + 3.0 * aside;
        if ahead > 1.0 && distance < nearest.0 {
            nearest = (distance, Some(index));
        }
    }
    nearest.1
}
