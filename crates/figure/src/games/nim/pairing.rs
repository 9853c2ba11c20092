//! The `pairing` view: split the piles, pair the substacks, find the move, play it out.

use super::draw::{Loose, Picture};
use super::position::{Nim, tallest};
use super::sentences::{asking, labels, story};
use super::steps::{Script, Step};
use super::{Piles, questions, read};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Offer, Reply, Sentence, Story, ViewState,
};
use perfect_play_solver::nim::{Base, Move, Pairing};

struct PairingStory {
    script: Script,
    figure: Figure,
}

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let nim = Figure::concrete::<Nim>(figure.end());
    let script = Script::new(figure, &nim.piles, nim.base);
    Box::new(PairingStory { script, figure: figure.clone() })
}

impl PairingStory {
    fn picture(&self, step: usize, state: &ViewState) -> Picture {
        let at = self.script.steps[step];
        match (state.answers, questions::at(&self.script, at)) {
            (Answers::Blank, _) => self.shown(Step::Puzzle),
            (Answers::Asking, Some(question)) => {
                // The step before holds all that the question needs, and none of its answer.
                let mut picture = match at {
                    Step::Verdict => self.solved(self.script.piles(), Base::Two),
                    _ => self.shown(self.script.steps[step - 1]),
                };
                question.pose(&mut picture);
                picture.point_at(state);
                picture
            }
            _ => self.shown(at),
        }
    }

    fn shown(&self, step: Step) -> Picture {
        let (script, piles) = (&self.script, self.script.piles());
        let mut picture = Picture::new(piles, script.base, tallest(piles));
        picture.shows_remainders = step != Step::Puzzle;
        match step {
            Step::Puzzle | Step::Remainders => {}
            Step::Split(pile) => (picture.split, picture.pile) = (pile + 1, Some(pile)),
            Step::SplitRest => picture.split = usize::MAX,
            Step::Pair(column) => {
                (picture.split, picture.paired_from) = (usize::MAX, column);
                picture.size = Some(column);
            }
            Step::PairRest => (picture.split, picture.paired_from) = (usize::MAX, 0),
            Step::Threes => picture.solve(),
            Step::Counterexample(base) => {
                return self.solved(script.counterexample.as_ref().unwrap_or(piles), base);
            }
            Step::Move(index) => {
                picture = self.solved(&script.line[index + 1], Base::Two);
                picture.loose = Some(Loose::Taken(script.moves[index]));
                picture.pile = Some(script.moves[index].pile);
            }
            Step::Summary => return self.solved(&script.line[script.moves.len()], Base::Two),
            _ => return self.first_move(step),
        }
        picture
    }

    /// The steps from the verdict to just before the first move.
    fn first_move(&self, step: Step) -> Picture {
        let (piles, first) = (self.script.piles(), self.script.moves[0]);
        let construction = self.script.construction();
        let mut picture = self.solved(piles, Base::Two);
        let mut hold = |take: u64, footer: Vec<String>| {
            let held = Move { take, ..first };
            picture.piles = piles.play(held).unwrap_or_else(|_| piles.clone());
            (picture.loose, picture.footer) = (Some(Loose::Held(held)), footer);
            picture.pile = Some(first.pile);
        };
        match step {
            Step::Pick => {
                picture.size = Pairing::new(piles, Base::Two).largest_unpaired();
                picture.pile = Some(first.pile);
            }
            Step::Digit(index) => {
                let digit = construction.digits()[index];
                hold(construction.from - digit.so_far, labels::building(construction, index + 1));
                picture.size = Some(digit.column);
            }
            Step::DigitRest => hold(first.take, labels::building(construction, usize::MAX)),
            Step::Xor => hold(first.take, labels::xor(construction)),
            Step::Departure | Step::Lost => {
                hold(first.take, labels::preview(first, &self.script.line[1], Base::Two));
            }
            Step::EveryWin => (picture.marks_wins, picture.pile) = (true, Some(first.pile)),
            _ => {}
        }
        picture
    }

    fn solved(&self, piles: &Piles, base: Base) -> Picture {
        let mut picture = Picture::new(piles, base, tallest(self.script.piles()));
        picture.solve();
        picture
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
        asked.unwrap_or_else(|| story::sentence(&self.script, self.script.steps[step]))
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        self.picture(step, state).draw(size, state)
    }

    fn moves(&self, step: usize) -> Vec<String> {
        let count = match self.script.steps[step] {
            Step::Move(index) => index + 1,
            Step::Summary => self.script.moves.len(),
            _ => 0,
        };
        let mut moves = self.figure.moves().to_vec();
        moves.extend(self.script.moves[..count].iter().copied().map(read::written_move));
        moves
    }

    fn exercise(&self) -> Exercise {
        let (piles, base) = (self.script.piles(), self.script.base);
        let key = match base {
            Base::Three => Step::Threes,
            Base::Two if piles.mover_wins() => Step::EveryWin,
            Base::Two => Step::Verdict,
        };
        let step = self.script.steps.iter().position(|&step| step == key).unwrap_or(0);
        Exercise { step, task: asking::task(piles, base), answer: asking::key(piles, base) }
    }

    fn offer(&self, step: usize) -> Option<Offer> {
        let is_shown = matches!(self.script.steps[step], Step::Counterexample(_));
        let piles = self.script.counterexample.as_ref().filter(|_| is_shown)?;
        let figure =
            self.figure.with("piles", &read::written_piles(piles.piles())).ok()?.to_string();
        Some(Offer { label: labels::OPEN_PILES.to_owned(), figure })
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        questions::at(&self.script, self.script.steps[step]).map(|question| question.wording())
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        let question = questions::at(&self.script, self.script.steps[step]);
        question.map_or(Reply::Right, |question| question.check(answer))
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        self.picture(step, state).gesture(size, state, gesture)
    }
}
