//! The `table` view.

use super::{paper, quiz};
use crate::games::coins::steps::{Filling, Question, Snapshot};
use crate::games::coins::{draw, words};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Gesture, Progress, Reply, Sentence, Story, ViewState,
};
use perfect_play_solver::coins::{End, Run};
use perfect_play_text::labels;

impl Story for Filling {
    fn last_step(&self) -> usize {
        self.final_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let chapters = [
            (1, 0, labels::COINS_CHAPTER_BASE),
            (3, self.row_end(2) + 1, labels::COINS_CHAPTER_LONGER),
            (1, self.full_step() + 1, labels::COINS_CHAPTER_GAME),
        ];
        let reached =
            chapters.into_iter().filter(|&(least_coins, ..)| self.whole.len >= least_coins);
        reached.map(|(_, start, title)| Chapter { start, title }).collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        if step == 0 || state.answers == Answers::Blank {
            return words::table::opening(&self.coins);
        }
        if let Some(question) = self.question(step).filter(|_| state.answers == Answers::Asking) {
            return question;
        }
        if let Some(run) = self.snapshot(step, state).pointed(state) {
            return words::table::cell_explained(&self.coins.puzzle, run);
        }
        match (self.cell(step), self.played(step).last()) {
            (Some(run), _) => words::table::cell_filled(&self.coins, run),
            (None, Some(&end)) => words::game::perfect_move(&self.position(step - 1), end),
            (None, None) => words::table::still_filling(),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        draw::filling::scene(self, step, size, state).0
    }

    fn height(&self, width: f32) -> Option<f32> {
        draw::table::height(self.whole.len, width)
    }

    fn decisive_step(&self) -> usize {
        (self.full_step() + 1).min(self.final_step())
    }

    fn key_steps(&self) -> Vec<usize> {
        let len = (self.whole.len / 2 + 1).max(3).min(self.whole.len);
        let middle = Run::new(self.whole.start + (self.whole.len - len) / 2, len);
        let typical = self.whole.cell_index(middle).map_or(0, |index| index + 1);
        vec![self.full_step(), typical, self.final_step(), 0, self.decisive_step(), self.row_end(2)]
    }

    fn moves(&self, step: usize) -> Vec<String> {
        self.position(step).moves()
    }

    fn exercise(&self) -> Exercise {
        let task = words::paper::table_task(&self.coins, draw::paper::table_fits(&self.coins));
        Exercise { step: self.full_step(), task, answer: words::game::verdict(&self.coins) }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let snapshot = || match answers {
            Answers::Blank => Snapshot::empty(self.coins.clone(), self.whole),
            _ => Snapshot::solved(&self.coins),
        };
        Some(draw::paper::table(snapshot, &self.coins, width))
    }

    fn print_warning(&self) -> Option<Sentence> {
        paper::table_warning(&self.coins)
    }

    fn skims(&self, step: usize) -> bool {
        // The two base rows take a stride each, and their sentences are to be read.
        step > self.row_end(2) && self.stride(step) > step + 1
    }

    fn stride(&self, step: usize) -> usize {
        self.autoplay_after(step)
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        let lead_in = match self.asked(step)? {
            Question::Sources(run) | Question::Value(run) => words::table::cell_named(run),
            Question::End => Sentence::default(),
        };
        Some(lead_in.then(self.question_again(step)?))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        Some(match self.asked(step)? {
            Question::Sources(_) => words::quiz::ask_sources(),
            Question::Value(_) => words::quiz::ask_value(),
            Question::End => {
                words::quiz::ask_end(self.coins.player_after(step - self.full_step() - 1))
            }
        })
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        Some(match self.asked(step)? {
            Question::Sources(run) => words::quiz::how_to_name_cells(run),
            Question::Value(_) => words::quiz::how_to_give_number(),
            Question::End => words::quiz::how_to_name_end(),
        })
    }

    fn check(&self, step: usize, answer: &str, state: &mut ViewState) -> Reply {
        match self.asked(step) {
            Some(Question::Sources(run)) => quiz::check_sources(run, answer, state),
            Some(Question::Value(run)) => quiz::check_value(&self.coins.puzzle, run, answer),
            Some(Question::End) => {
                // The position comes from the table, so an answer cannot wait for `think`.
                self.coins.puzzle.finish();
                let coins = self.position(step - 1);
                quiz::check_end(answer, End::BOTH.map(|end| coins.coin(end)), |end| {
                    (!coins.best_ends().contains(&end)).then(|| words::quiz::not_best(&coins, end))
                })
            }
            None => Reply::Right,
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        draw::table::explore(&self.snapshot(step, state), size, state, gesture)
    }

    fn think(&mut self, step: usize) -> Progress {
        self.coins.puzzle.think(step > 0)
    }

    fn stop_thinking(&mut self) {
        self.coins.puzzle.finish();
    }
}
