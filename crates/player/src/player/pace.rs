//! Which of the scene's times a command or a tick takes. Speeds are in percent.

use std::time::Duration;

use perfect_play_figure::scene::timing;
use perfect_play_figure::session::{Command, Session, Tick};

use crate::dom;

/// How long the picture takes to follow `command`.
pub fn motion_ms(command: &Command, session: &Session, speed: u32) -> f64 {
    let time = match command {
        _ if dom::media_matches("(prefers-reduced-motion: reduce)") => Duration::ZERO,
        Command::Gesture(..) => Duration::ZERO,
        Command::Tick if session.pending_tick() == Some(Tick::Stride) => Duration::ZERO,
        Command::Focus(_) | Command::Seek(_) => timing::GLANCE_MOTION,
        _ => timing::at_speed(timing::STEP_MOTION, speed),
    };
    time.as_millis() as f64
}

/// How long to wait before the session's next tick, if it wants one.
pub fn wait_ms(session: &Session, speed: u32) -> Option<u32> {
    let at_normal_speed = match session.pending_tick()? {
        Tick::Step => timing::autoplay(&session.sentence()),
        Tick::Stride => timing::STRIDE,
        Tick::Move => timing::BEFORE_MOVE,
    };
    Some(timing::at_speed(at_normal_speed, speed).as_millis() as u32)
}
