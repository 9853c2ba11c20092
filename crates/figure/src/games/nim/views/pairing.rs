//! The `pairing` view: split the piles, pair the groups, find the move, play it out.

use crate::code::{self, Traced};
use crate::games::nim::draw;
use crate::games::nim::rules::{Nim, keys, moves};
use crate::games::nim::steps::{Question, Script, Step};
use crate::games::nim::words::{questions, story};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Offer, Reply, Sentence, Story, ViewState,
};
use perfect_play_solver::nim::Base;
use perfect_play_text::t;

struct PairingStory {
    script: Script,
    figure: Figure,
}

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let nim = Figure::concrete::<Nim>(figure.end());
    let script = Script::new(figure, &nim.piles, nim.base);
    code::beside(Box::new(PairingStory { script, figure: figure.clone() }), nim.code)
}

impl PairingStory {
    fn asked(&self, step: usize) -> Option<Question<'_>> {
        Question::before(&self.script, self.script.steps[step])
    }
}

impl Story for PairingStory {
    fn last_step(&self) -> usize {
        self.script.steps.len() - 1
    }

    fn chapters(&self) -> Vec<Chapter> {
        self.script.chapters.clone()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let step = if state.answers == Answers::Blank { 0 } else { step };
        let asked = self.question(step).filter(|_| state.answers == Answers::Asking);
        asked.unwrap_or_else(|| story::of_step(&self.script, self.script.steps[step]))
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        draw::scene(&draw::of_step(&self.script, step, state), size, state)
    }

    fn height(&self, width: f32) -> Option<f32> {
        Some(draw::height(self.script.piles(), true, width))
    }

    fn decisive_step(&self) -> usize {
        self.script.decisive_step()
    }

    fn key_steps(&self) -> Vec<usize> {
        self.script.key_steps()
    }

    fn moves(&self, step: usize) -> Vec<String> {
        let shown = self.script.moves_shown(step).iter().copied().map(moves::written);
        self.figure.moves().iter().cloned().chain(shown).collect()
    }

    fn exercise(&self) -> Exercise {
        let (piles, base) = (self.script.piles(), self.script.base);
        let (task, answer) = (questions::task(piles, base), questions::key(piles, base));
        Exercise { step: self.script.solved_step(), task, answer }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        Some(draw::paper::printed(&draw::of_exercise(&self.script, answers), width))
    }

    fn print_warning(&self) -> Option<Sentence> {
        let picture = draw::of_exercise(&self.script, Answers::Blank);
        (!draw::paper::fits(&picture)).then(questions::too_large_for_paper)
    }

    fn offer(&self, step: usize) -> Option<Offer> {
        let is_shown = matches!(self.script.steps[step], Step::Counterexample(_));
        let piles = self.script.counterexample.as_ref().filter(|_| is_shown)?;
        let figure = self.figure.with("piles", &keys::written_piles(piles.piles())).ok()?;
        Some(Offer { label: t!("nim-open-piles"), figure: figure.to_string() })
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|asked| questions::lead_in(&asked).then(questions::ask(&asked)))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        self.asked(step).as_ref().map(questions::ask)
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        self.asked(step).as_ref().map(questions::how_to_answer)
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        let Some(asked) = self.asked(step) else { return Reply::Right };
        match asked.judge(answer) {
            Ok(()) => Reply::Right,
            Err(fault) => Reply::Wrong(questions::objection(&asked, answer, fault)),
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        draw::gesture(&draw::of_step(&self.script, step, state), size, state, gesture)
    }
}

impl Traced for PairingStory {
    fn program_name(&self) -> Result<&'static str, String> {
        let keeps_rules = |key| ["piles", "base", code::FIELD.key].contains(&key);
        let settings = self.figure.start().settings();
        let is_plain = settings.iter().all(|setting| !setting.written || keeps_rules(setting.key));
        if is_plain { Ok("nim") } else { Err(t!("code-plain-nim-only")) }
    }

    fn mark(&self, step: usize) -> Option<&'static str> {
        Some(match self.script.steps[step] {
            Step::Split(_) | Step::SplitRest => "split",
            Step::Pair(_) | Step::PairRest if self.script.base == Base::Two => "pair",
            Step::Verdict => "verdict",
            Step::Pick => "pick",
            Step::Digit(_) | Step::DigitRest | Step::Xor => "keep",
            Step::EveryWin => "take",
            Step::Move(index) if self.script.line[index].mover_wins() => "take",
            Step::Lost | Step::Move(_) => "lost",
            _ => return None,
        })
    }
}
