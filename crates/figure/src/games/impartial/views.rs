//! The `map` view, watched or by hand. It joins the rules, the steps, the words and the drawing.

use super::draw::{self, Picture};
use super::rules::guess::{Guess, openers, vocabulary};
use super::rules::{Chart, Notes, Subject};
use super::steps::{Choice, Sheet, Step, Tour};
use super::words::{board, sheet as sheet_words, tour as tour_words};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Entered, Error, Exercise, Figure, Gesture, Guessing, Keys, Offer,
    Reply, Sentence, Setting, Story, ViewState,
};
use perfect_play_text::t;

/// The view's name in a figure string.
pub const MAP: &str = "map";

/// What only the game itself can say of its map.
pub struct Legend {
    /// The piles after the figure's moves.
    pub piles_now: Vec<u64>,
    /// Which positions are lost, in a sentence or two.
    pub pattern: Sentence,
    /// The slopes of any lines along which they lie.
    pub slopes: &'static [f32],
}

/// For [`Position::read_notes`](crate::Position::read_notes).
pub fn read_notes(subject: &Subject, keys: &Keys) -> Result<Vec<Setting>, Error> {
    Ok(Notes::read(subject, keys)?.settings())
}

pub fn tell(figure: &Figure, subject: Subject, legend: Legend) -> Box<dyn Story> {
    let page = Page { figure: figure.clone(), rules: figure.start().rules(), legend };
    if !figure.is_by_hand() {
        return Box::new(Watched { tour: Tour { chart: Chart::new(subject) }, page });
    }
    let mut keys = Keys::default();
    figure.notes.iter().for_each(|note| keys.set(note.key, note.value.clone()));
    let notes = Notes::read(&subject, &keys).unwrap_or_default();
    Box::new(ByHand { sheet: Sheet::new(Chart::new(subject), notes), page })
}

/// What both kinds of map know. On paper they are the same.
struct Page {
    figure: Figure,
    rules: Sentence,
    legend: Legend,
}

impl Page {
    fn exercise(&self, step: usize, chart: &Chart) -> Exercise {
        Exercise {
            step,
            task: tour_words::task(&self.rules, chart),
            answer: self.legend.pattern.clone(),
        }
    }
}

fn printed(chart: &Chart, width: f32, answers: Answers) -> Option<Scene> {
    Some(draw::printed(&Picture::new(chart, &|_, _| answers == Answers::Shown), width))
}

fn print_warning(chart: &Chart) -> Option<Sentence> {
    board::cut(&chart.subject).map(|cut| Sentence::literal(&cut))
}

struct Watched {
    tour: Tour,
    page: Page,
}

impl Story for Watched {
    fn last_step(&self) -> usize {
        self.tour.last_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        self.tour.chapters()
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let step = if state.answers == Answers::Blank { 0 } else { step };
        let asked = self.question(step).filter(|_| state.answers == Answers::Asking);
        asked.unwrap_or_else(|| match self.tour.step(step) {
            Step::Puzzle => tour_words::puzzle(&self.page.rules),
            Step::Square(square) => tour_words::reason(&self.tour.chart, square),
            Step::Pattern => self.page.legend.pattern.clone(),
        })
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        draw::scene(
            &draw::of_step(&self.tour, step, state.answers, self.page.legend.slopes),
            size,
            None,
        )
    }

    fn decisive_step(&self) -> usize {
        self.tour.step_of(&self.page.legend.piles_now)
    }

    fn key_steps(&self) -> Vec<usize> {
        let last = self.last_step();
        vec![last, 0, last / 2, self.decisive_step(), 1, last / 4, last * 3 / 4]
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.page.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        self.page.exercise(self.last_step(), &self.tour.chart)
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        printed(&self.tour.chart, width, answers)
    }

    fn squares_to_fill(&self) -> Option<usize> {
        Some(self.tour.chart.squares.len())
    }

    fn print_warning(&self) -> Option<Sentence> {
        print_warning(&self.tour.chart)
    }

    fn stride(&self, step: usize) -> usize {
        self.tour.stride(step)
    }

    fn offer(&self, step: usize) -> Option<Offer> {
        (step == 0).then(|| Offer {
            label: t!("map-by-hand"),
            figure: self.page.figure.by_hand().to_string(),
        })
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        self.tour.asked(step).map(tour_words::question)
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        self.tour.asked(step).map(|_| tour_words::how_to_answer())
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        self.tour
            .asked(step)
            .map_or(Reply::Right, |square| tour_words::reply(&self.tour.chart, square, answer))
    }
}

/// It has one step. All that changes is in the figure's notes.
struct ByHand {
    sheet: Sheet,
    page: Page,
}

impl Story for ByHand {
    fn last_step(&self) -> usize {
        0
    }

    fn chapters(&self) -> Vec<Chapter> {
        Vec::new()
    }

    fn sentence(&self, _step: usize, state: &ViewState) -> Sentence {
        match state.answers {
            Answers::Blank => tour_words::puzzle(&self.page.rules),
            _ => sheet_words::status(&self.sheet, &self.page.rules),
        }
    }

    fn scene(&self, _step: usize, size: Size, state: &ViewState) -> Scene {
        draw::scene(&draw::of_sheet(&self.sheet, state.answers), size, state.focus.as_deref())
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.page.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        self.page.exercise(0, &self.sheet.chart)
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        printed(&self.sheet.chart, width, answers)
    }

    fn squares_to_fill(&self) -> Option<usize> {
        Some(self.sheet.chart.squares.len())
    }

    fn print_warning(&self) -> Option<Sentence> {
        print_warning(&self.sheet.chart)
    }

    fn enter(&self, id: &str) -> Option<Entered> {
        let subject = &self.sheet.chart.subject;
        let choice = Choice::read(subject, id)?;
        let (is_mark, is_refutation) =
            (matches!(choice, Choice::Mark(_)), choice == Choice::Refute);
        let (notes, outcome) = self.sheet.after(choice)?;
        // A guess may fail beyond this map, which then grows to hold that square.
        let square =
            self.sheet.counterexample().filter(|_| is_refutation).unwrap_or(self.sheet.in_hand());
        let is_used = is_mark || notes.at.as_ref() == Some(square);
        let set_up = (is_used && subject.square_of(square).is_none()).then(|| {
            let grown = |(index, &pile): (usize, &u64)| {
                square.get(index).map_or(pile, |&least| pile.max(least)).to_string()
            };
            Vec::from_iter(subject.piles.iter().enumerate().map(grown)).join(",")
        });
        let (remark, is_right) =
            (sheet_words::remark(&self.sheet, &outcome), is_mark.then_some(notes.trial.is_none()));
        Some(Entered { notes: notes.settings(), set_up, remark, is_right })
    }

    fn guessing(&self) -> Option<Guessing> {
        let piles = self.sheet.chart.subject.dimensions();
        let guess = self.sheet.notes.guess.as_ref().map(Guess::in_current_language);
        Some(Guessing {
            guess: guess.unwrap_or_default(),
            example: sheet_words::example(piles),
            words: vocabulary(piles),
            openers: openers(piles),
        })
    }

    fn gesture(
        &self,
        _step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        draw::gesture(&draw::of_sheet(&self.sheet, state.answers), size, gesture)
    }
}
