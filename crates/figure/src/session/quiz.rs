//! The end of a quiz: its score, and a second round of the missed questions on new numbers.

use super::{Event, Session};
use crate::aids::Quiz;
use crate::score::Score;
use crate::{Figure, Progress, Story};

/// With more steps than this to come, a quiz is taken to go on.
const LOOK_AHEAD: usize = 1000;
/// How far from its old place in a chapter a question is looked for.
const NEAR: usize = 30;
/// The slices of search that a new story gets to find its steps.
const SLICES: usize = 20;

/// How a quiz ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuizResult {
    /// The questions that were answered rightly at the first try.
    pub right: usize,
    /// All that were answered or revealed.
    pub asked: usize,
}

impl Session {
    /// The score, once a quiz has no question left.
    pub fn quiz_result(&self) -> Option<QuizResult> {
        let (score, last) = (&self.score, self.range().last);
        let is_asked = |step| score.asks(step) && self.story().question(step).is_some();
        let goes_on = || match score.only.is_empty() {
            true => {
                last.saturating_sub(self.step) > LOOK_AHEAD || (self.step + 1..=last).any(is_asked)
            }
            false => score.next_after(self.step).is_some_and(|next| next <= last),
        };
        (score.asked() > 0 && !self.is_asking() && !goes_on())
            .then(|| QuizResult { right: score.right.len(), asked: score.asked() })
    }

    /// Asks the missed questions again: on new numbers, unless the puzzle has no variant.
    pub fn retry_missed(&mut self) -> Vec<Event> {
        let figure = self.figure();
        // The seed follows the figure, so that each round has other numbers than the last.
        let seed = figure
            .to_string()
            .bytes()
            .fold(0u64, |seed, byte| seed.rotate_left(5) ^ u64::from(byte));
        let variant = figure.variant(seed, &|variant| self.counterparts(variant).is_some());
        let mut again = variant.unwrap_or(figure);
        if let Some(only) = self.counterparts(&again) {
            again = again.at_step(only[0]);
            (again.aids.quiz, again.score) = (Quiz::Asking, Score { only, ..Score::default() });
            self.open(&again);
        }
        std::mem::take(&mut self.events)
    }

    /// For each missed question, the step of `figure` that asks the like, in order.
    fn counterparts(&self, figure: &Figure) -> Option<Vec<usize>> {
        let mut story = figure.story();
        let _ = (0..SLICES).any(|_| story.think(story.last_step()) == Progress::Done);
        let mut steps = Vec::new();
        for &missed in &self.score.missed {
            let step = counterpart(self.story(), missed, &*story, &steps)?;
            steps.insert(steps.partition_point(|&earlier| earlier < step), step);
        }
        (!steps.is_empty()).then_some(steps)
    }
}

/// The question of `new` that is not `taken`, and nearest to the place of `step` in its chapter of `old`.
fn counterpart(old: &dyn Story, step: usize, new: &dyn Story, taken: &[usize]) -> Option<usize> {
    let chapter = old.chapters().into_iter().rfind(|chapter| chapter.start <= step);
    let chapters = new.chapters();
    let (start, offset) = match chapter {
        Some(own) => {
            (chapters.iter().find(|other| other.title == own.title)?.start, step - own.start)
        }
        None => (0, step),
    };
    let next_chapter = chapters.iter().map(|chapter| chapter.start).find(|&next| next > start);
    let within = start..next_chapter.unwrap_or(new.last_step() + 1);
    let place = start.saturating_add(offset);
    let mut near =
        (0..NEAR).flat_map(|away| [place.saturating_add(away), place.saturating_sub(away)]);
    near.find(|step| {
        within.contains(step) && !taken.contains(step) && new.question(*step).is_some()
    })
}
