//! The steps that an animation chooses from.

use perfect_play_text::refusal;

use super::storyboard::evenly;
use crate::session::StepRange;
use crate::{Error, Story};

/// The most steps that an animation shows.
pub const MOST_STEPS: usize = 400;
/// How many are kept of a story that is longer than that even in its own strides.
const THINNED_STEPS: usize = 150;

/// Every step of `range`. Refuses a range that is too long.
pub fn every(StepRange { first, last }: StepRange) -> Result<Vec<usize>, Error> {
    match last - first + 1 {
        count if count <= MOST_STEPS => Ok((first..=last).collect()),
        count => Err(refusal!("export-too-many-steps", first, last, count, most = MOST_STEPS)),
    }
}

/// The steps of `range` that autoplay visits, thinned if they are too many, and its key steps.
pub fn in_strides(story: &dyn Story, range: StepRange) -> Vec<usize> {
    let next = |&step: &usize| (step < range.last).then(|| story.stride(step).min(range.last));
    let mut steps: Vec<usize> = std::iter::successors(Some(range.first), next).collect();
    let keys = keys(story, range);
    if steps.len() + keys.iter().filter(|key| !steps.contains(key)).count() > MOST_STEPS {
        steps = evenly(&steps, THINNED_STEPS);
    }
    steps.extend(keys);
    steps.sort_unstable();
    steps.dedup();
    steps
}

/// The ends of `range` and the story's key steps in it, the most needed first.
pub fn keys(story: &dyn Story, StepRange { first, last }: StepRange) -> Vec<usize> {
    const MOST_KEYS: usize = 40;
    let own = story.key_steps().into_iter().filter(|step| (first..=last).contains(step));
    let mut keys = Vec::new();
    for step in own.take(MOST_KEYS).chain([last, first]) {
        if !keys.contains(&step) {
            keys.push(step);
        }
    }
    keys
}
