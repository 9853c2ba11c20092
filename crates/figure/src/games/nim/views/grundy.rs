//! The `grundy` view: the row of Grundy numbers fills by mex, and then repeats.

use crate::games::nim::draw::row as draw;
use crate::games::nim::rules::Nim;
use crate::games::nim::steps::Row;
use crate::games::nim::words::grundy as words;
use crate::scene::{Scene, Size};
use crate::{Answers, Chapter, Exercise, Figure, Offer, Reply, Sentence, Story, ViewState};
use perfect_play_text::{sentence, t};

struct GrundyStory {
    row: Row,
    figure: Figure,
}

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let nim = Figure::concrete::<Nim>(figure.end());
    Box::new(GrundyStory { row: Row::new(&nim.start, &nim.piles), figure: figure.clone() })
}

impl Story for GrundyStory {
    fn last_step(&self) -> usize {
        self.row.last_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        self.row.chapters()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let step = if state.answers == Answers::Blank { 0 } else { step };
        let asked = self.question(step).filter(|_| state.answers == Answers::Asking);
        asked.unwrap_or_else(|| words::of_step(&self.row, self.row.step(step)))
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        draw::scene(&self.row, step, state.answers, size)
    }

    fn decisive_step(&self) -> usize {
        self.last_step()
    }

    fn key_steps(&self) -> Vec<usize> {
        vec![self.last_step(), 0, 6, self.last_step() - 1, 1, 3, 9]
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        let answer = words::period(&self.row);
        Exercise { step: self.last_step(), task: words::task(&self.row), answer }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        Some(draw::printed(&self.row, answers, width))
    }

    fn skims(&self, step: usize) -> bool {
        self.row.is_hurried(step)
    }

    fn offer(&self, step: usize) -> Option<Offer> {
        let pairing =
            self.figure.views().into_iter().next().filter(|_| step == self.last_step())?;
        Some(Offer {
            label: t!("grundy-pair-them"),
            figure: self.figure.in_view(pairing).to_string(),
        })
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        self.row.asked(step).map(words::question)
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        self.row.asked(step).map(|_| sentence!("grundy-how"))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        self.row.asked(step).map_or(Reply::Right, |coins| words::reply(&self.row, coins, answer))
    }
}
