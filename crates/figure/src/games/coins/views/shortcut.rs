//! The `shortcut` view.

use super::{paper, quiz};
use crate::games::coins::steps::{Fusing, Method, Stage};
use crate::games::coins::{draw, words};
use crate::scene::{Scene, Size};
use crate::{Answers, Chapter, Exercise, Reply, Sentence, Story, ViewState};
use perfect_play_text::labels;

impl Story for Fusing {
    fn last_step(&self) -> usize {
        self.final_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        vec![
            Chapter { start: 0, title: labels::COINS_CHAPTER_PEAKS },
            Chapter { start: self.valley_step(), title: labels::COINS_CHAPTER_GREED },
            Chapter { start: self.final_step(), title: labels::COINS_CHAPTER_METHODS },
        ]
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        if let Some(question) = self.question(step).filter(|_| state.answers == Answers::Asking) {
            return question;
        }
        match self.stage(step, state.answers) {
            Stage::Row => words::shortcut::opening(),
            Stage::Fuse(done) => words::shortcut::fuse(&self.record.fuses[done]),
            Stage::Valley => words::shortcut::valley(self.record.pieces.len()),
            Stage::Pick(done) => words::shortcut::pick(self, done),
            Stage::Total => words::shortcut::total(self),
            Stage::Comparison => words::work::comparison(&self.coins),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let is_asking = state.answers == Answers::Asking && self.asked(step).is_some();
        match self.stage(step, state.answers) {
            Stage::Comparison => draw::work::scene(&self.coins, Method::Shortcut, size, state),
            stage => draw::shortcut::scene(self, stage, size, is_asking),
        }
    }

    fn height(&self, _width: f32) -> Option<f32> {
        Some(draw::shortcut::HEIGHT)
    }

    fn decisive_step(&self) -> usize {
        self.valley_step()
    }

    fn key_steps(&self) -> Vec<usize> {
        vec![self.total_step(), 1, self.valley_step(), 0, self.final_step()]
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let task = words::paper::shortcut_task(&self.coins);
        Exercise { step: self.total_step(), task, answer: words::shortcut::total(self) }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        Some(draw::paper::shortcut(self, width, answers))
    }

    fn print_warning(&self) -> Option<Sentence> {
        paper::row_warning(&self.coins)
    }

    fn stride(&self, step: usize) -> usize {
        self.autoplay_after(step)
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        let lead_in = match self.asked(step)? {
            Stage::Fuse(done) => words::quiz::before_fuse(&self.record.fuses[done]),
            Stage::Total => words::shortcut::sum_and_lead(self),
            _ => Sentence::default(),
        };
        Some(lead_in.then(self.question_again(step)?))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        Some(match self.asked(step)? {
            Stage::Fuse(_) => words::quiz::ask_fuse(),
            Stage::Pick(done) => words::quiz::ask_end(self.coins.player_after(done)),
            _ => words::quiz::ask_total(self.coins.now.mover()),
        })
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        Some(match self.asked(step)? {
            Stage::Pick(_) => words::quiz::how_to_name_end(),
            _ => words::quiz::how_to_give_number(),
        })
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        match self.asked(step) {
            Some(Stage::Fuse(done)) => {
                let fused = self.record.fuses[done].result.value;
                quiz::check_number(answer, fused, words::quiz::not_fused)
            }
            Some(Stage::Pick(done)) => {
                let (values, best) = (self.ends_after(done), self.record.picks[done].piece.value);
                quiz::check_end(answer, values, |end| {
                    let value = values[end as usize];
                    (value < best).then(|| words::quiz::not_greedy(value))
                })
            }
            Some(_) => quiz::check_number(answer, self.record.total, words::quiz::not_the_total),
            None => Reply::Right,
        }
    }
}
