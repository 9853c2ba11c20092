//! The watched map: the puzzle, a step for each square from the end of the game, and the pattern.

use crate::Chapter;
use crate::games::impartial::rules::{Chart, Square};
use perfect_play_solver::SplitMix64;
use perfect_play_text::labels;

/// Autoplay stops on this many squares, and hurries through the rest in this many strides.
const TOLD: usize = 24;
const STRIDES: usize = 90;

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Puzzle,
    Square(&'a Square),
    Pattern,
}

pub struct Tour {
    pub chart: Chart,
}

impl Tour {
    pub fn last_step(&self) -> usize {
        self.chart.squares.len() + 1
    }

    pub fn step(&self, step: usize) -> Step<'_> {
        match step.checked_sub(1) {
            None => Step::Puzzle,
            Some(index) => self.chart.squares.get(index).map_or(Step::Pattern, Step::Square),
        }
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let chapters =
            [(1, labels::MAP_CHAPTER_FILL), (self.last_step(), labels::MAP_CHAPTER_PATTERN)];
        chapters.map(|(start, title)| Chapter { start, title }).into()
    }

    /// The step that judges `piles`, or the pattern's if they are beyond the map.
    pub fn step_of(&self, piles: &[u64]) -> usize {
        let square = self.chart.subject.square_of(piles);
        let index = self.chart.squares.iter().position(|other| Some(other) == square.as_ref());
        index.map_or(self.last_step(), |index| index + 1)
    }

    pub fn stride(&self, step: usize) -> usize {
        let squares = self.chart.squares.len();
        if step < TOLD || step >= squares {
            return step + 1;
        }
        (step + (squares / STRIDES).max(2)).min(squares)
    }

    /// The square that is asked about before `step`. The piles choose which are, so that other
    /// piles give other questions. Lost squares are rarer, and so are chosen more often.
    pub fn asked(&self, step: usize) -> Option<&Square> {
        let Step::Square(square) = self.step(step) else { return None };
        let seed =
            self.chart.subject.piles.iter().fold(0, |seed: u64, pile| seed.rotate_left(8) ^ pile);
        let odds = if self.chart.is_lost(square) { 3 } else { 1 };
        let is_drawn = SplitMix64::for_turn(seed, step).below(4) < odds;
        (step == 3 || ((4..=TOLD).contains(&step) && is_drawn)).then_some(square)
    }
}
