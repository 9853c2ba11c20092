//! A view of a figure: its steps, each with a scene and a sentence.

pub use crate::scene::widgets::table::Camera;
use crate::scene::{Point, Scene, Size};
use crate::{Entered, Error, Guessing, Sentence};

/// The steps of one view of one figure, from 0 to [`last_step`](Self::last_step).
///
/// Step 0 is the puzzle without its answer. Any step is as near as any other, and callers never
/// pass one past the last.
pub trait Story {
    /// The number of the last step. It may grow while [`think`](Self::think) is at work.
    fn last_step(&self) -> usize;

    /// The timeline's chapters, in order.
    fn chapters(&self) -> Vec<Chapter>;

    /// Why this step is as it is, with its numbers: two lines of the page at most.
    fn sentence(&self, step: usize, state: &ViewState) -> Sentence;

    /// The picture, laid out for `size`, which is at least [`Size::at_least_smallest`].
    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene;

    /// The height that every step needs at `width`, if it has no use for more. A scene can then be
    /// laid out at that height, however small.
    fn height(&self, _width: f32) -> Option<f32> {
        None
    }

    /// The step that shows why the best move from the figure's position is best.
    fn decisive_step(&self) -> usize {
        0
    }

    /// The steps that tell the story when there is time for only a few, the most needed first.
    fn key_steps(&self) -> Vec<usize> {
        let starts = self.chapters().into_iter().map(|chapter| chapter.start);
        [self.last_step(), 0, self.decisive_step()].into_iter().chain(starts).collect()
    }

    /// The game's moves as far as this step shows them, the figure's own included.
    fn moves(&self, step: usize) -> Vec<String>;

    /// The step to print on a worksheet, with [`Answers::Blank`], and in its key.
    fn exercise(&self) -> Exercise;

    /// The exercise on paper, `width` wide and as tall as it needs: whole, with nothing that only a
    /// screen can use. With `None`, the step's own scene is printed.
    fn printed(&self, _width: f32, _answers: Answers) -> Option<Scene> {
        None
    }

    /// How many squares the exercise has to fill in, if it is a map.
    fn squares_to_fill(&self) -> Option<usize> {
        None
    }

    /// What the exercise leaves out on paper, to be said before printing.
    fn print_warning(&self) -> Option<Sentence> {
        None
    }

    /// The step that autoplay shows after `step`. A view with millions of steps takes strides.
    fn stride(&self, step: usize) -> usize {
        step + 1
    }

    /// Whether autoplay shows `step` only as a frame of a film, with no time to read its sentence.
    fn skims(&self, step: usize) -> bool {
        self.stride(step) > step + 1
    }

    /// Another figure that this step offers, such as the same length on a finer grid.
    fn offer(&self, _step: usize) -> Option<Offer> {
        None
    }

    /// What to ask before this step is revealed, if it is a key step. Meanwhile the step is drawn
    /// with [`Answers::Asking`].
    fn question(&self, _step: usize) -> Option<Sentence> {
        None
    }

    /// That question without what leads up to it, to repeat after a wrong answer.
    fn question_again(&self, step: usize) -> Option<Sentence> {
        self.question(step)
    }

    /// How to answer that question, with an example of what to type.
    fn how_to_answer(&self, _step: usize) -> Option<Sentence> {
        None
    }

    /// Judges an answer to that question: a target's id, or what someone typed, made
    /// [`plain`](crate::typed::plain). Every right answer is accepted.
    fn check(&self, _step: usize, _answer: &str, _state: &mut ViewState) -> Reply {
        Reply::Right
    }

    /// In a view that is worked by hand, what comes of choosing the target with this id.
    fn enter(&self, _id: &str) -> Option<Entered> {
        None
    }

    /// In a view that is worked by hand, how a rule can be guessed.
    fn guessing(&self) -> Option<Guessing> {
        None
    }

    /// Answers a gesture on a surface of this step's scene.
    fn gesture(
        &self,
        _step: usize,
        _size: Size,
        _state: &mut ViewState,
        _gesture: Gesture,
    ) -> Option<Action> {
        None
    }

    /// Searches on for a slice of a few milliseconds, first for what `step` shows.
    fn think(&mut self, _step: usize) -> Progress {
        Progress::Done
    }

    /// Gives up the search that `think` is at.
    fn stop_thinking(&mut self) {}

    /// The name of a data file that it would draw from, as a path in the site.
    fn wanted_data(&self) -> Option<String> {
        None
    }

    /// Hands it that file, or `None` where the file cannot be had. Afterwards it wants it no more.
    fn receive_data(&mut self, _text: Option<&str>) {}

    /// The whole program that its code is cut from, once that has been received.
    fn program(&self) -> Option<String> {
        None
    }
}

/// A named stretch of the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its first step.
    pub start: usize,
    /// Its name, in up to four words: one of the [`labels`](perfect_play_text::labels).
    pub title: &'static str,
}

/// A step to work out on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The step.
    pub step: usize,
    /// What to do.
    pub task: Sentence,
    /// The answer in words, for the key.
    pub answer: Sentence,
}

/// A button that opens another figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The button's name.
    pub label: String,
    /// The figure string.
    pub figure: String,
}

/// The judgement of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Right: the step is revealed.
    Right,
    /// Right so far, with what is still missing.
    Partly(Sentence),
    /// Wrong or unreadable, with the reason.
    Wrong(Sentence),
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self::Wrong(Sentence::literal(error.message()))
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// It has done this share of its budget, from 0 to 1.
    Working(f32),
    /// There is nothing more to find, or it gave up.
    Done,
}

/// What the person is doing with a picture. It is never part of a link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewState {
    /// The id of the target that is pointed at; on a surface, the move being drawn.
    pub focus: Option<String>,
    /// The parts of an answer given so far.
    pub picked: Vec<String>,
    /// Where a map is zoomed to. With none, it follows the step.
    pub camera: Option<Camera>,
    /// Which answers are hidden.
    pub answers: Answers,
}

/// Which answers a scene shows, in its shapes, its labels and its tables alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answers {
    /// All that the step has reached.
    #[default]
    Shown,
    /// All but the answer to this step's question, which targets can give.
    Asking,
    /// None: the puzzle and empty tables.
    Blank,
}

/// What pointer, finger or keys do on a surface. Points are in the scene's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The pointer is here, not pressed.
    Hover(Point),
    /// It was pressed at `from` and is now at `to`, having just moved `by`.
    Drag {
        /// Where it was pressed.
        from: Point,
        /// Where it is.
        to: Point,
        /// Its offset since the last such gesture.
        by: Point,
    },
    /// It was pressed at `from` and let go at `to`. For a tap the two are equal.
    Release {
        /// Where it was pressed.
        from: Point,
        /// Where it was let go.
        to: Point,
    },
    /// An arrow key, as -1, 0 or 1 each way.
    Arrow {
        /// Rightwards.
        dx: i32,
        /// Downwards.
        dy: i32,
        /// Whether Shift is held.
        shift: bool,
    },
    /// Enter or Space.
    Confirm,
    /// Wheel, pinch, `+` or `-`, on a map.
    Zoom {
        /// The point that stays put.
        at: Point,
        /// Over 1 to zoom in.
        factor: f32,
    },
}

impl Gesture {
    /// The keyboard has just arrived on a surface.
    pub const ARRIVAL: Self = Self::Arrow { dx: 0, dy: 0, shift: false };
}

/// What a gesture leads to, besides a change of [`ViewState`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// This move, or this answer.
    Choose(String),
    /// This figure string.
    Open(String),
    /// This remark: where the keyboard's cursor now is, or why nothing happened.
    Say(Sentence),
}
