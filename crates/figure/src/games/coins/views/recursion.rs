//! The `tree` and `memo` views.

use super::{paper, quiz};
use crate::games::coins::steps::{Method, Recursion};
use crate::games::coins::{draw, words};
use crate::scene::{Scene, Size};
use crate::{Action, Answers, Chapter, Exercise, Gesture, Reply, Sentence, Story, ViewState};
use perfect_play_solver::coins::NodeKind;
use perfect_play_text::labels;

impl Recursion {
    fn compares(&self, step: usize, state: &ViewState) -> bool {
        step == self.final_step() && state.answers != Answers::Blank
    }
}

impl Story for Recursion {
    fn last_step(&self) -> usize {
        self.final_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let chapters = [
            (Some(0), labels::COINS_CHAPTER_LEFT),
            (self.right_end_step(), labels::COINS_CHAPTER_RIGHT),
            (Some(self.final_step()), labels::COINS_CHAPTER_METHODS),
        ];
        chapters
            .into_iter()
            .filter_map(|(start, title)| Some(Chapter { start: start?, title }))
            .collect()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let (moment, is_memo) = (self.moment(step, state.answers), self.method == Method::Memo);
        if let Some(question) = self.question(step).filter(|_| moment.is_asking) {
            return question;
        }
        if moment.time == 0 {
            return words::recursion::opening(is_memo);
        }
        if self.compares(step, state) {
            return words::work::comparison(&self.coins);
        }
        if let Some(run) = is_memo.then(|| moment.memo().pointed(state)).flatten() {
            return words::table::cell_explained(&self.coins.puzzle, run);
        }
        match moment.node {
            Some(node) => words::recursion::call(&moment, node, is_memo),
            None => words::recursion::summary(&moment, is_memo),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let moment = self.moment(step, state.answers);
        match self.method {
            method if self.compares(step, state) => {
                draw::work::scene(&self.coins, method, size, state)
            }
            Method::Memo => draw::memo::scene(&moment, size, state).0,
            _ => draw::tree::scene(&moment, size),
        }
    }

    fn height(&self, width: f32) -> Option<f32> {
        match self.method {
            Method::Memo => draw::table::height(self.coins.run().len, width),
            _ => Some(draw::tree::height(&self.moment(0, Answers::Shown), width)),
        }
    }

    fn decisive_step(&self) -> usize {
        self.answer_step()
    }

    fn key_steps(&self) -> Vec<usize> {
        let is_call = |kind| kind == NodeKind::Max || kind == NodeKind::Hit;
        let repeat = self.first_step(|index, node| node.first != index && is_call(node.kind));
        let rest = [0, self.final_step(), 1, self.answer_step()];
        [self.summary_step()].into_iter().chain(repeat).chain(rest).collect()
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let (step, is_memo) = (self.summary_step(), self.method == Method::Memo);
        let answer = words::recursion::summary(&self.moment(step, Answers::Shown), is_memo);
        Exercise {
            step,
            task: words::paper::recursion_task(
                &self.coins,
                is_memo,
                self.print_warning().is_none(),
            ),
            answer,
        }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let at_end = |answers| self.moment(self.summary_step(), answers);
        Some(match self.method {
            Method::Memo => draw::paper::table(|| at_end(answers).memo(), &self.coins, width),
            _ => draw::paper::tree(&at_end(Answers::Shown), width, answers),
        })
    }

    fn print_warning(&self) -> Option<Sentence> {
        match self.method {
            Method::Memo => paper::table_warning(&self.coins),
            _ => paper::tree_warning(&self.coins),
        }
    }

    fn stride(&self, step: usize) -> usize {
        self.autoplay_after(step)
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        let lead_in = words::quiz::before_return(&self.coins, self.asked(step)?);
        Some(lead_in.then(self.question_again(step)?))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        Some(words::quiz::ask_return(&self.coins, self.asked(step)?))
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|_| words::quiz::how_to_give_number())
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        match self.asked(step) {
            Some(node) if node.kind == NodeKind::Min => {
                quiz::check_number(answer, node.value, words::quiz::not_the_smaller)
            }
            Some(node) => quiz::check_value(&self.coins.puzzle, node.run, answer),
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
        draw::table::explore(&self.moment(step, state.answers).memo(), size, state, gesture)
    }
}
