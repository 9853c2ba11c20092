//! A story with its program beside it.

use super::language::Code;
use super::listing::Listing;
use super::panel;
use crate::forward::forward;
use crate::numbering::FromZero;
use crate::scene::{Rect, Scene, Size, Table};
use crate::{
    Action, Answers, Chapter, Entered, Exercise, Gesture, Guessing, Offer, Progress, Reply,
    Sentence, Story, ViewState,
};
use perfect_play_text::{label, sentence, t};

/// From this width on, the code stands to the right of the picture, and otherwise under it.
const SIDE_BY_SIDE: f32 = 820.0;
/// The height that code under a picture asks for, and the least that is of any use.
const BAND: f32 = 190.0;
const LEAST_BAND: f32 = 30.0;

/// A story whose steps are those of a program.
pub trait Traced: Story {
    /// The program's name in `www/code/`, or why none fits this figure.
    fn program_name(&self) -> Result<&'static str, String>;

    /// The name of the line that `step` is at.
    fn mark(&self, step: usize) -> Option<&'static str>;

    /// Whether its own layout has a place for code at this width.
    fn has_place(&self, _width: f32) -> bool {
        false
    }

    /// The picture, and that place if this step leaves it free.
    fn scene_with_place(
        &self,
        step: usize,
        size: Size,
        state: &ViewState,
    ) -> (Scene, Option<Rect>) {
        (self.scene(step, size, state), None)
    }
}

/// `story`, with its program if `code` is a real language.
pub fn beside(story: Box<dyn Traced>, code: Code) -> Box<dyn Story> {
    if !code.is_real() {
        return story;
    }
    let source = match story.program_name() {
        Ok(name) => Source::Wanted(code.file(name)),
        Err(reason) => Source::Lacking(reason),
    };
    Box::new(WithCode { story, code, source })
}

struct WithCode {
    story: Box<dyn Traced>,
    code: Code,
    source: Source,
}

enum Source {
    Wanted(String),
    Read(Listing),
    Lacking(String),
}

impl WithCode {
    fn scope(&self) -> FromZero {
        FromZero::enter()
    }

    /// The size that is left for the picture, and the room that is taken from it for the code.
    fn split(&self, size: Size, state: &ViewState) -> (Size, Option<Rect>) {
        let content = size.content();
        if state.answers == Answers::Blank || self.story.has_place(size.width) {
            return (size, None);
        }
        if size.width >= SIDE_BY_SIDE {
            let (_, side) = content.split_left(picture_width(size.width) - content.x, 0.0);
            return (Size::new(side.x, size.height), Some(side));
        }
        let least = Size::CRAMPED[usize::from(!size.is_narrow())].height;
        let wanted = self.story.height(size.width).unwrap_or(size.height - BAND);
        let band = (size.height - wanted).max(size.height * 0.25).min(size.height - least);
        if band < LEAST_BAND {
            return (size, None);
        }
        let (_, under) = content.split_top(size.height - band - content.y, 0.0);
        (Size::new(size.width, under.y), Some(under))
    }

    fn draw(&self, scene: &mut Scene, area: Rect, mark: Option<&str>) {
        let language = label(self.code.label());
        let listing = match &self.source {
            Source::Wanted(_) => return panel::draw(scene, area, &language, &[], None),
            Source::Lacking(reason) => {
                describe(scene, Sentence::literal(reason));
                return panel::notice(scene, area, &language, reason);
            }
            Source::Read(listing) => listing,
        };
        let active = mark.and_then(|mark| listing.find(mark));
        panel::draw(scene, area, &language, &listing.lines, active);
        if let Some(active) = active {
            let code = &listing.lines[active].text;
            describe(scene, sentence!("code-at-line", number = active + 1, code));
        }
        let lines = listing.lines.iter().enumerate();
        scene.tables.push(Table {
            caption: t!("code-caption", language),
            columns: vec![t!("code-column-line"), language],
            rows: lines.map(|(at, line)| vec![(at + 1).to_string(), line.text.clone()]).collect(),
        });
    }
}

/// The width of a picture that has code to its right.
fn picture_width(width: f32) -> f32 {
    (width * 0.6).max(540.0).max(width - 520.0)
}

fn describe(scene: &mut Scene, more: Sentence) {
    scene.description = Sentence::literal(&scene.description).then(more).plain();
}

#[deny(clippy::missing_trait_methods)]
impl Story for WithCode {
    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let _scope = self.scope();
        let (picture, taken) = self.split(size, state);
        let (mut scene, place) = self.story.scene_with_place(step, picture, state);
        scene.size = size;
        let place = place.filter(|_| self.story.has_place(size.width));
        if let Some(area) = taken.or(place).filter(|_| state.answers != Answers::Blank) {
            // The line in play could answer a question.
            let mark = self.story.mark(step).filter(|_| state.answers == Answers::Shown);
            self.draw(&mut scene, area, mark);
        }
        scene
    }

    fn height(&self, width: f32) -> Option<f32> {
        /// Beside a picture, a dozen lines need this much.
        const TALL_ENOUGH: f32 = 400.0;
        if self.story.has_place(width) {
            self.story.height(width).map(|height| height.max(TALL_ENOUGH + 40.0))
        } else if width >= SIDE_BY_SIDE {
            self.story.height(picture_width(width)).map(|height| height.max(TALL_ENOUGH))
        } else {
            self.story.height(width).map(|height| height + BAND)
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let _scope = self.scope();
        self.story.gesture(step, self.split(size, state).0, state, gesture)
    }

    fn wanted_data(&self) -> Option<String> {
        match &self.source {
            Source::Wanted(name) => Some(name.clone()),
            _ => None,
        }
    }

    fn receive_data(&mut self, text: Option<&str>) {
        // A host may answer for a missing file with a page of its own.
        self.source = match text.map(Listing::read).filter(|read| !read.lines.is_empty()) {
            Some(listing) => Source::Read(listing),
            None => Source::Lacking(t!("code-not-loaded")),
        };
    }

    fn program(&self) -> Option<String> {
        match &self.source {
            Source::Read(listing) => Some(listing.program.clone()),
            _ => None,
        }
    }

    // These two go into figure strings, whose moves count from 1 whatever is on show.
    fn moves(&self, step: usize) -> Vec<String> {
        self.story.moves(step)
    }

    fn offer(&self, step: usize) -> Option<Offer> {
        self.story.offer(step)
    }

    forward! {
        fn enter(self: &Self, id: &str) -> Option<Entered>;
        fn guessing(self: &Self) -> Option<Guessing>;
        fn last_step(self: &Self) -> usize;
        fn chapters(self: &Self) -> Vec<Chapter>;
        fn sentence(self: &Self, step: usize, state: &ViewState) -> Sentence;
        fn decisive_step(self: &Self) -> usize;
        fn key_steps(self: &Self) -> Vec<usize>;
        fn exercise(self: &Self) -> Exercise;
        fn printed(self: &Self, width: f32, answers: Answers) -> Option<Scene>;
        fn squares_to_fill(self: &Self) -> Option<usize>;
        fn print_warning(self: &Self) -> Option<Sentence>;
        fn stride(self: &Self, step: usize) -> usize;
        fn skims(self: &Self, step: usize) -> bool;
        fn question(self: &Self, step: usize) -> Option<Sentence>;
        fn question_again(self: &Self, step: usize) -> Option<Sentence>;
        fn how_to_answer(self: &Self, step: usize) -> Option<Sentence>;
        fn check(self: &Self, step: usize, answer: &str, state: &mut ViewState) -> Reply;
        fn think(self: &mut Self, step: usize) -> Progress;
        fn stop_thinking(self: &mut Self);
    }
}
