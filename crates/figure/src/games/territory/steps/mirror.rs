//! The steps of the `mirror` view: First takes the middle, then answers each move with its image.
//!
//! Step 0 is the empty land. Each move has a step; where the first takes the middle, one more step
//! after it shows that what is free pairs up. The last step is the result.

use super::playout::Playout;
use super::study::Study;
use crate::Progress;
use crate::games::territory::rules::Land;
use perfect_play_solver::search::Stage;

/// Predicting stops after this many moves: by then the idea is clear.
const MOVES_WITH_QUESTIONS: usize = 9;

/// What a step is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    Rules,
    /// The move at this index.
    Move(usize),
    Halves,
    Result,
}

pub struct MirrorSteps<L> {
    pub game: Playout<L>,
    /// Whether there is a step for [`Beat::Halves`].
    pub has_halves: bool,
    /// The search of the position before each of the figure's own moves.
    pub studies: Vec<Study>,
    /// The move whose search is under way, and the position before it.
    thinking: Option<(usize, L)>,
}

impl<L: Land + Clone> MirrorSteps<L> {
    pub fn new(game: Playout<L>) -> Self {
        let has_halves = game.is_mirror_move(0) && game.end.made() > 1;
        let studies = (0..game.given).map(|_| Study::default()).collect();
        Self { game, has_halves, studies, thinking: None }
    }

    pub fn last(&self) -> usize {
        self.step_of(self.game.shown())
    }

    pub fn beat(&self, step: usize) -> Beat {
        match step {
            0 => Beat::Rules,
            _ if step >= self.last() => Beat::Result,
            2 if self.has_halves => Beat::Halves,
            _ => Beat::Move(step - 1 - usize::from(self.has_halves && step > 2)),
        }
    }

    /// The step of the move at `index`.
    pub fn step_of(&self, index: usize) -> usize {
        index + 1 + usize::from(self.has_halves && index > 0)
    }

    pub fn moves_made(&self, step: usize) -> usize {
        match self.beat(step) {
            Beat::Rules => 0,
            Beat::Move(index) => index + 1,
            Beat::Halves => 1,
            Beat::Result => self.game.end.made(),
        }
    }

    /// The index of First's mirror move at `step`, if it is one.
    pub fn mirror_move(&self, step: usize) -> Option<usize> {
        let Beat::Move(index) = self.beat(step) else { return None };
        (index % 2 == 0 && self.game.is_mirror_move(index)).then_some(index)
    }

    /// The index of the move that a quiz asks for at `step`.
    pub fn asked_move(&self, step: usize) -> Option<usize> {
        self.mirror_move(step).filter(|&index| index < self.game.given + MOVES_WITH_QUESTIONS)
    }

    /// The step that shows the first move after the figure's own, or why the middle works.
    pub fn decisive(&self) -> usize {
        match self.game.given {
            0 if self.has_halves => 2,
            given => self.step_of(given),
        }
    }

    /// The steps that tell the story, the most needed first.
    pub fn key_steps(&self) -> Vec<usize> {
        let reply = self.step_of(2).min(self.last());
        let mut steps = Vec::new();
        for step in [self.last(), reply, 1, 0, 2, reply - 1] {
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
        steps
    }

    /// Searches for a slice, to judge the figure's own move at `step`.
    pub fn think(&mut self, step: usize) -> Progress {
        let Beat::Move(index) = self.beat(step) else { return Progress::Done };
        if self.studies.get(index).is_none_or(|study| study.done) {
            return Progress::Done;
        }
        // An unfinished search holds a large table, so only one is kept.
        if let Some((other, _)) = self.thinking.take_if(|(at, _)| *at != index)
            && !self.studies[other].done
        {
            self.studies[other] = Study::default();
        }
        let (_, land) = self.thinking.get_or_insert_with(|| (index, self.game.after(index)));
        self.studies[index].think(land, Stage::BestMoves)
    }

    pub fn stop_thinking(&mut self) {
        if let Some((index, _)) = self.thinking {
            self.studies[index].stop();
        }
    }
}
