//! What `tree` and `memo` show of a row that is too long for them: the work of each method.

use crate::games::coins::rules::Coins;
use crate::games::coins::steps::Method;
use crate::games::coins::{draw, words};
use crate::scene::{Scene, Size};
use crate::{Answers, Chapter, Exercise, Figure, Offer, Sentence, Story, ViewState};

pub struct TooLong {
    pub figure: Figure,
    pub coins: Coins,
    pub method: Method,
}

impl Story for TooLong {
    fn last_step(&self) -> usize {
        0
    }

    fn chapters(&self) -> Vec<Chapter> {
        Vec::new()
    }

    fn sentence(&self, _step: usize, state: &ViewState) -> Sentence {
        let limit = words::work::too_long(self.method, self.coins.run().len);
        if state.answers == Answers::Blank {
            return limit;
        }
        limit.then(words::game::forecast(&self.coins))
    }

    fn scene(&self, _step: usize, size: Size, state: &ViewState) -> Scene {
        draw::work::scene(&self.coins, self.method, size, state)
    }

    fn height(&self, _width: f32) -> Option<f32> {
        Some(draw::work::HEIGHT)
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let task = words::paper::work_task(&self.coins);
        Exercise { step: 0, task, answer: words::paper::work_answer() }
    }

    fn print_warning(&self) -> Option<Sentence> {
        Some(words::paper::only_the_work(&self.coins))
    }

    fn offer(&self, _step: usize) -> Option<Offer> {
        let figure = self.figure.with("view", "table").ok()?.to_string();
        Some(Offer { label: words::work::show_table(), figure })
    }
}
