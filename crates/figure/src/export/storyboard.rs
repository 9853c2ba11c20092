//! Which steps an animation shows, for how long, and with which words.
//!
//! A sentence is shown only if it stays long enough to be read. Time is counted in ticks, each a
//! video's frame, which is also a whole number of the hundredths of a second that a GIF counts.

use std::time::Duration;

use perfect_play_text::label;

use crate::scene::timing;
use crate::{Chapter, Sentence};

/// The time of one frame of a video.
pub const TICK: Duration = Duration::from_millis(40);

const MOTION: usize = ticks(timing::STEP_MOTION);
/// A step that is one of many. It only flashes by.
const FLASH: usize = ticks(timing::CLIP_STRIDE);
/// A key step with no time for its sentence.
const GLIMPSE: usize = ticks(timing::CLIP_GLIMPSE);

const fn ticks(time: Duration) -> usize {
    time.as_millis().div_ceil(TICK.as_millis()) as usize
}

/// A step that an animation could show.
pub struct Candidate {
    pub step: usize,
    pub sentence: Sentence,
    /// Its place among the story's key steps, the most needed first.
    pub rank: Option<usize>,
    /// Whether it is one of many that the story hurries through.
    pub is_skimmed: bool,
}

/// One step on screen.
pub struct Shot {
    pub step: usize,
    /// The words under it, from the start of its motion.
    pub caption: Sentence,
    /// Its whole time.
    pub ticks: usize,
}

impl Shot {
    /// How much of its time is the motion that leads to it.
    pub fn motion(&self) -> usize {
        if self.ticks <= FLASH { 0 } else { MOTION.min(self.ticks * 2 / 3) }
    }
}

impl Candidate {
    fn time_to_read(&self) -> usize {
        ticks(timing::reading(&self.sentence)).max(2 * MOTION)
    }
}

/// The shots of an animation that lasts `duration`, or else as long as it needs.
pub fn plan(steps: &[Candidate], chapters: &[Chapter], duration: Option<Duration>) -> Vec<Shot> {
    let mut times = unhurried(steps);
    if let Some(total) = duration.map(ticks) {
        if times.iter().sum::<usize>() > total {
            times = hurried(steps, total);
        }
        stretch(&mut times, total);
    }
    let shown = steps.iter().zip(times).filter(|&(_, ticks)| ticks > 0);
    let mut shots: Vec<Shot> = shown
        .map(|(candidate, ticks)| {
            let can_be_read = ticks >= candidate.time_to_read();
            let caption =
                if can_be_read { candidate.sentence.clone() } else { Sentence::default() };
            Shot { step: candidate.step, caption, ticks }
        })
        .collect();
    name_chapters(&mut shots, chapters);
    shots
}

fn unhurried(steps: &[Candidate]) -> Vec<usize> {
    let time = |step: &Candidate| match step.is_skimmed && step.rank.is_none() {
        true => FLASH,
        false => step.time_to_read() + MOTION / 2,
    };
    let mut times: Vec<usize> = steps.iter().map(time).collect();
    if let Some(last) = times.last_mut() {
        *last += ticks(timing::FINAL_PAUSE);
    }
    times
}

/// Spends `total` on what matters most. A step that gets no time is left out.
fn hurried(steps: &[Candidate], total: usize) -> Vec<usize> {
    let (mut keys, others): (Vec<usize>, Vec<usize>) =
        (0..steps.len()).partition(|&at| steps[at].rank.is_some());
    keys.sort_by_key(|&at| steps[at].rank);
    let mut budget = Budget { times: vec![0; steps.len()], left: total };

    // First a sight of both ends, and of as many key steps as two fifths of the time allow.
    for &at in [steps.len() - 1, 0].iter().chain(keys.iter().take(2 * total / 5 / GLIMPSE)) {
        budget.raise(at, GLIMPSE);
    }
    for &at in &keys {
        budget.raise(at, steps[at].time_to_read());
    }
    for &at in &keys {
        budget.raise(at, GLIMPSE);
    }
    // The steps between them run by in what is left, and slow down if there is more.
    let passing = evenly(&others, budget.left / FLASH);
    let each = (budget.left / passing.len().max(1)).min(2 * GLIMPSE);
    for &at in &passing {
        budget.raise(at, each);
    }
    for &at in &passing {
        budget.raise(at, steps[at].time_to_read());
    }
    budget.times
}

struct Budget {
    times: Vec<usize>,
    left: usize,
}

impl Budget {
    /// Gives a step this much time in all, if that can be afforded.
    fn raise(&mut self, at: usize, time: usize) {
        let more = time.saturating_sub(self.times[at]);
        if more <= self.left {
            self.times[at] += more;
            self.left -= more;
        }
    }
}

/// Lengthens all times in proportion, and the last by what rounding leaves.
fn stretch(times: &mut [usize], total: usize) {
    let before = times.iter().sum::<usize>().max(1);
    times.iter_mut().for_each(|time| *time = *time * total / before);
    let missing = total - times.iter().sum::<usize>();
    if let Some(last) = times.last_mut() {
        *last += missing;
    }
}

/// Steps that pass without their sentences show their chapter's title, if there is time for that.
fn name_chapters(shots: &mut [Shot], chapters: &[Chapter]) {
    let chapter = |shot: &Shot| chapters.iter().rfind(|chapter| chapter.start <= shot.step);
    let is_silent = |shot: &Shot| shot.caption == Sentence::default();
    for run in shots.chunk_by_mut(|a, b| is_silent(a) && is_silent(b) && chapter(a) == chapter(b)) {
        let Some(chapter) = chapter(&run[0]).filter(|_| is_silent(&run[0])) else { continue };
        let title = Sentence::literal(&label(chapter.title));
        if run.iter().map(|shot| shot.ticks).sum::<usize>() >= ticks(timing::reading(&title)) {
            run.iter_mut().for_each(|shot| shot.caption = title.clone());
        }
    }
}

/// At most `most` of `items`, spread evenly.
pub fn evenly(items: &[usize], most: usize) -> Vec<usize> {
    let count = most.min(items.len());
    (0..count).map(|at| items[(2 * at + 1) * items.len() / (2 * count)]).collect()
}
