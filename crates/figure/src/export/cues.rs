//! A storyboard cut into frames.

use super::storyboard::{Shot, TICK};

/// The frames of motion that a GIF's steps share. They make most of its size.
const GIF_MOTION_FRAMES: usize = 140;
/// With fewer frames than the first, motion only flickers.
const GIF_FRAMES_A_MOTION: (usize, usize) = (3, 9);

/// What one frame shows.
#[derive(Clone, Copy)]
pub struct Cue {
    /// The index of its shot.
    pub shot: usize,
    /// How far the motion from the shot before has come. At 1 it is over.
    pub time: f32,
    /// In hundredths of a second.
    pub delay: u16,
}

/// Each shot's frames of motion, and then the one that is held.
pub fn cues(shots: &[Shot], is_video: bool) -> Vec<Cue> {
    let most_frames = if is_video { usize::MAX } else { gif_frames_a_motion(shots) };
    let delay = |ticks: usize| (ticks * TICK.as_millis() as usize / 10) as u16;
    let mut cues = Vec::new();
    for (index, shot) in shots.iter().enumerate() {
        let motion = if index == 0 { 0 } else { shot.motion() };
        let frames = most_frames.min(motion).max(1);
        let ticks_each = motion / frames;
        cues.extend((1..frames).map(|frame| Cue {
            shot: index,
            time: frame as f32 / frames as f32,
            delay: delay(ticks_each),
        }));
        let held = shot.ticks - (frames - 1) * ticks_each;
        cues.push(Cue { shot: index, time: 1.0, delay: delay(held) });
    }
    cues
}

fn gif_frames_a_motion(shots: &[Shot]) -> usize {
    let (fewest, most) = GIF_FRAMES_A_MOTION;
    let share = GIF_MOTION_FRAMES / shots.iter().filter(|shot| shot.motion() > 0).count().max(1);
    if share < fewest { 1 } else { share.min(most) }
}
