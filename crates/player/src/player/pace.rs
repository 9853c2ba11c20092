//! How long things take. Speeds are in percent.

use perfect_play_figure::session::{Command, Session, Tick};

use crate::dom;

const STEP_MOTION_MS: u32 = 700;
const GLANCE_MOTION_MS: u32 = 140;

/// How long the picture takes to follow `command`.
pub fn motion_ms(command: &Command, session: &Session, speed: u32) -> f64 {
    f64::from(match command {
        _ if dom::media_matches("(prefers-reduced-motion: reduce)") => 0,
        Command::Gesture(..) => 0,
        Command::Tick if session.pending_tick() == Some(Tick::Stride) => 0,
        Command::Focus(_) | Command::Seek(_) => GLANCE_MOTION_MS,
        _ => STEP_MOTION_MS * 100 / speed,
    })
}

/// How long to wait before the session's next tick, if it wants one.
pub fn wait_ms(session: &Session, speed: u32) -> Option<u32> {
    const READING_MS_PER_LETTER: u32 = 14;
    let at_normal_speed = match session.pending_tick()? {
        Tick::Step => {
            let letters = session.sentence().plain().len() as u32;
            STEP_MOTION_MS + 100 + READING_MS_PER_LETTER * letters
        }
        Tick::Stride => 60,
        Tick::Move => STEP_MOTION_MS + 200,
    };
    Some(at_normal_speed * 100 / speed)
}
