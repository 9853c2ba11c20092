//! A deck on paper: each slide as a problem that stands alone, and its answer for the key.

use super::format::{Deck, Slide};
use super::variants::Variants;
use crate::aids::Aids;
use crate::scene::{Scene, Size};
use crate::{Answers, Figure, Opponent, Progress, Sentence, Story, ViewState};
use perfect_play_text::sentence;

/// Across A4 or Letter, this width prints a figure's smallest text at about 7 points.
const PAPER: Size = Size { width: 860.0, height: 420.0 };
/// After Stop, each problem still gets this many slices, which is plenty for an easy one.
const SLICES_AFTER_STOP: usize = 8;

/// One numbered problem.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// The variant of the worksheet that it is on, from 0.
    pub variant: usize,
    /// The slides that it stands for. Neighbours that come to the same puzzle are one problem.
    pub slides: Vec<Slide>,
    /// The rules, and what to do.
    pub task: Sentence,
    /// The answer in words.
    pub answer: Sentence,
    /// The picture to fill in, unless the figure cannot be opened.
    pub blank: Option<Scene>,
    /// That picture, filled in.
    pub solved: Option<Scene>,
    /// What is missing on paper, to be said before printing.
    pub warnings: Vec<Sentence>,
}

/// A deck on its way to paper. Call [`prepare`](Self::prepare) until it is done, and meanwhile
/// hand it any [`wanted_data`](Self::wanted_data).
pub struct Worksheet {
    slides: Vec<Slide>,
    variants: Variants,
    /// How many of the slides have become problems, in all variants together.
    prepared: usize,
    search: Option<Search>,
    problems: Vec<Problem>,
    is_stopped: bool,
}

/// The work on one slide.
struct Search {
    story: Box<dyn Story>,
    /// The exercise's step, as far as it is known. A story may grow as it thinks.
    step: usize,
    slices: usize,
    lacks_data: bool,
    is_cut_short: bool,
    /// Whether an earlier variant has the same numbers.
    is_repeated: bool,
}

impl Worksheet {
    /// Starts on `deck`.
    pub fn new(deck: &Deck) -> Self {
        Self::in_variants(deck, 1)
    }

    /// Starts on `count` variants of `deck`. The first has its numbers, and each of the others has
    /// other numbers of the same difficulty. Several variants have no notes and none of the
    /// teacher's answers, which would be true of only one.
    pub fn in_variants(deck: &Deck, count: usize) -> Self {
        let mut slides = deck.slides.clone();
        for slide in slides.iter_mut().filter(|_| count > 1) {
            (slide.note, slide.answer) = Default::default();
        }
        let variants = Variants::new(count);
        Self {
            slides,
            variants,
            prepared: 0,
            search: None,
            problems: Vec::new(),
            is_stopped: false,
        }
    }

    /// The problems that are ready, one variant after another.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The name of a data file that it waits for.
    pub fn wanted_data(&self) -> Option<String> {
        self.search.as_ref()?.story.wanted_data()
    }

    /// Hands it that file, or `None` where the file cannot be had.
    pub fn receive_data(&mut self, text: Option<&str>) {
        if let Some(search) = &mut self.search {
            search.lacks_data |= text.is_none();
            search.story.receive_data(text);
        }
    }

    /// Gives up the long searches. Every problem is still set, and warns if its key is incomplete.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// Works on for a slice of a few milliseconds.
    pub fn prepare(&mut self) -> Progress {
        let all = self.slides.len() * self.variants.count();
        if self.prepared == all {
            return Progress::Done;
        }
        let (variant, place) = self.place();
        let mut share = 0.0;
        match &mut self.search {
            None => match self.slides[place].open() {
                Ok(figure) => {
                    let (figure, is_repeated) = self.variants.of(&on_paper(&figure), variant);
                    self.search = Some(Search::new(&figure, is_repeated));
                }
                Err(cause) => {
                    let task = sentence!("deck-problem-unopened", cause);
                    self.finish(Problem {
                        warnings: vec![task.clone()],
                        task,
                        ..Problem::default()
                    });
                }
            },
            Some(search) if search.story.wanted_data().is_some() => {}
            Some(search) => match search.advance(self.is_stopped) {
                Progress::Working(done) => share = done,
                Progress::Done => {
                    let problem = search.problem();
                    self.finish(problem);
                }
            },
        }
        Progress::Working((self.prepared as f32 + share) / all as f32)
    }

    /// The variant that is being prepared, and the place of its next slide.
    fn place(&self) -> (usize, usize) {
        (self.prepared / self.slides.len(), self.prepared % self.slides.len())
    }

    fn finish(&mut self, problem: Problem) {
        let (variant, place) = self.place();
        let slide = self.slides[place].clone();
        (self.prepared, self.search) = (self.prepared + 1, None);
        let is_same = |last: &&mut Problem| {
            (last.variant, &last.task, &last.answer, &last.blank)
                == (variant, &problem.task, &problem.answer, &problem.blank)
        };
        match self.problems.last_mut().filter(is_same) {
            Some(last) => last.slides.push(slide),
            None => self.problems.push(Problem { variant, slides: vec![slide], ..problem }),
        }
    }
}

impl Search {
    fn new(figure: &Figure, is_repeated: bool) -> Self {
        let story = figure.story();
        Self {
            step: story.last_step(),
            story,
            slices: 0,
            lacks_data: false,
            is_cut_short: false,
            is_repeated,
        }
    }

    fn advance(&mut self, is_stopped: bool) -> Progress {
        self.slices += 1;
        let progress = self.story.think(self.step);
        if progress != Progress::Done {
            if is_stopped && self.slices >= SLICES_AFTER_STOP {
                self.story.stop_thinking();
                self.is_cut_short = true;
            }
            return progress;
        }
        let step = self.story.exercise().step;
        if std::mem::replace(&mut self.step, step) == step {
            progress
        } else {
            Progress::Working(1.0)
        }
    }

    fn problem(&self) -> Problem {
        let exercise = self.story.exercise();
        let warnings = [
            self.story.print_warning(),
            self.lacks_data.then(|| sentence!("deck-problem-no-data")),
            self.is_cut_short.then(|| sentence!("deck-problem-stopped")),
            self.is_repeated.then(|| sentence!("deck-problem-repeated")),
        ];
        Problem {
            variant: 0,
            slides: Vec::new(),
            task: exercise.task,
            answer: exercise.answer,
            blank: Some(self.picture(Answers::Blank)),
            solved: Some(self.picture(Answers::Shown)),
            warnings: warnings.into_iter().flatten().collect(),
        }
    }

    fn picture(&self, answers: Answers) -> Scene {
        self.story.printed(PAPER.width, answers).unwrap_or_else(|| {
            let height = self.story.height(PAPER.width).unwrap_or(PAPER.height);
            let state = ViewState { answers, ..ViewState::default() };
            self.story.scene(self.step, Size { height, ..PAPER }, &state)
        })
    }
}

/// A game stands as its slide first shows it. Paper has no computer, so nobody is "you", and the
/// key shows the proof whatever help the screen allows.
fn on_paper(figure: &Figure) -> Figure {
    if !figure.is_play() {
        return figure.without_aids();
    }
    let mut figure =
        figure.with("opponent", Opponent::Human.names().0).unwrap_or_else(|_| figure.clone());
    figure.aids = Aids::default();
    figure
}
