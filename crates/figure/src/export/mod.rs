//! A figure as files: one step as SVG, or a range of steps as the frames of an animation.
//!
//! The page and the command both draw these frames, each with its own rasteriser.
//!
//! ```
//! use perfect_play_figure::export::{Export, Look, Subject};
//! use perfect_play_figure::{Progress, scene::Raster};
//!
//! let figure = "nim?piles=8,6,3&step=2".parse()?;
//! let mut export = Export::new(&figure, Subject::Step, Look::default())?;
//! while export.prepare()? != Progress::Done {}
//! assert!(export.frame(0, Raster::data_url).svg.starts_with("<svg"));
//! # Ok::<(), perfect_play_figure::Error>(())
//! ```

mod caption;
mod delta;
mod look;
mod palette;

use crate::number::count;
use crate::scene::svg::{self, Element, RasterUrl};
use crate::scene::{Scene, Size, tween};
use crate::session::StepRange;
use crate::{Error, Figure, Progress, Sentence, Story, ViewState, error};
pub use delta::{Delta, Patch};
pub use look::Look;

/// The most steps that an animation shows.
pub const MOST_STEPS: usize = 400;
/// The frames of motion that an animation's steps share. They make most of a GIF's size.
const MOTION_FRAMES: usize = 140;
/// With fewer frames than the first, motion only flickers.
const FRAMES_A_MOTION: (usize, usize) = (3, 9);

// In hundredths of a second, as a GIF counts.
const MOTION_FRAME_TIME: usize = 6;
const STRIDE_TIME: usize = 12;
const FINAL_PAUSE: usize = 200;

/// What to show of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Its own step.
    Step,
    /// The step of its [`Story::exercise`].
    Exercise,
    /// Every step of a range. The whole story takes autoplay's strides.
    Steps(StepRange),
}

/// One picture.
pub struct Frame {
    /// A whole SVG file.
    pub svg: String,
    /// How long it shows, in hundredths of a second.
    pub delay: u16,
}

/// A figure on its way to a file. Call [`prepare`](Self::prepare) until it is done, then draw each
/// [`frame`](Self::frame). It holds no frame, so a long animation takes no more memory.
pub struct Export {
    story: Box<dyn Story>,
    look: Look,
    subject: Subject,
    own_step: usize,
    steps: Vec<usize>,
    /// How many of the steps have been searched and measured.
    prepared: usize,
    caption_lines: usize,
}

impl Export {
    /// Refuses a width past the limits.
    pub fn new(figure: &Figure, subject: Subject, look: Look) -> Result<Self, Error> {
        look.check()?;
        let (story, own_step) = (figure.story(), figure.step());
        let steps = Vec::new();
        Ok(Self { story, look, subject, own_step, steps, prepared: 0, caption_lines: 0 })
    }

    /// The story, which may want a data file before it is prepared.
    pub fn story(&mut self) -> &mut dyn Story {
        &mut *self.story
    }

    /// Searches on for a slice of a few milliseconds. Refuses a range that is too long.
    pub fn prepare(&mut self) -> Result<Progress, Error> {
        if self.steps.is_empty() {
            // A story may grow as it thinks, so its steps are only listed afterwards.
            let progress = self.story.think(self.range().last);
            if progress != Progress::Done {
                return Ok(progress);
            }
            self.steps = self.listed_steps()?;
        }
        let Some(&step) = self.steps.get(self.prepared) else { return Ok(Progress::Done) };
        if self.story.think(step) == Progress::Done {
            self.caption_lines = self.caption_lines.max(self.caption(step).len());
            self.prepared += 1;
        }
        Ok(Progress::Working(self.prepared as f32 / self.steps.len() as f32))
    }

    /// The first and last step that it shows.
    pub fn range(&self) -> StepRange {
        let only = |step| StepRange { first: step, last: step };
        match self.subject {
            Subject::Step => only(self.own_step),
            Subject::Exercise => only(self.story.exercise().step),
            Subject::Steps(range) => range,
        }
        .within(self.story.last_step())
    }

    /// Every frame's width and height, in pixels.
    pub fn pixels(&self) -> (usize, usize) {
        let (width, whole) = (self.look.width, self.whole_size());
        (width, (whole.height * width as f32 / whole.width) as usize)
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.steps.len().saturating_sub(1) * self.frames_a_step() + 1
    }

    /// The frame at `index`, counted from 0. One past the end is the last.
    pub fn frame(&mut self, index: usize, raster_url: RasterUrl) -> Frame {
        let (index, frames_a_step) = (index.min(self.frames() - 1), self.frames_a_step());
        let place = index.div_ceil(frames_a_step);
        let step = self.steps.get(place).copied().unwrap_or_default();
        while self.story.think(step) != Progress::Done {}

        let mut scene = self.scene(step);
        let time = (index % frames_a_step) as f32 / frames_a_step as f32;
        // A bitmap cannot be tweened, and shapes that lag behind it would point at the wrong place.
        if time > 0.0 && scene.raster.is_none() {
            let before = self.scene(self.steps[place - 1]);
            scene.shapes = tween(&before.shapes, &scene.shapes, time, self.look.theme);
        }
        let reading_time = 80 + 3 * self.sentence(step).plain().len();
        let delay = match self.steps.get(place + 1) {
            _ if time > 0.0 => MOTION_FRAME_TIME,
            Some(&next) if next > step + 1 && place > 0 => STRIDE_TIME,
            Some(_) => reading_time,
            None => reading_time + FINAL_PAUSE,
        };
        Frame { svg: self.file(step, &scene, raster_url), delay: delay as u16 }
    }

    /// The sentence of a step.
    pub fn sentence(&self, step: usize) -> Sentence {
        self.story.sentence(step, &self.state())
    }

    /// The picture of a step.
    pub fn scene(&self, step: usize) -> Scene {
        self.story.scene(step, self.look.scene_size(), &self.state())
    }

    fn state(&self) -> ViewState {
        ViewState { answers: self.look.answers, ..ViewState::default() }
    }

    fn listed_steps(&self) -> Result<Vec<usize>, Error> {
        let StepRange { first, last } = self.range();
        let takes_strides = self.subject == Subject::Steps(StepRange::default());
        let (mut steps, mut step) = (vec![first], first);
        while step < last {
            if steps.len() == MOST_STEPS {
                let size = count((last - first + 1) as u64);
                return Err(error!(
                    "Steps {first}..{last} are {size} steps, and a GIF holds at most {MOST_STEPS}. \
                     Choose a shorter range."
                ));
            }
            step = if takes_strides { self.story.stride(step).min(last) } else { step + 1 };
            steps.push(step);
        }
        Ok(steps)
    }

    fn frames_a_step(&self) -> usize {
        let (fewest, most) = FRAMES_A_MOTION;
        let share = MOTION_FRAMES / self.steps.len().max(1);
        if share < fewest { 1 } else { share.min(most) }
    }

    fn caption(&self, step: usize) -> Vec<Element> {
        if !self.look.caption {
            return Vec::new();
        }
        caption::lines(&self.sentence(step), self.look.scene_size(), self.look.theme)
    }

    /// The scene, with room under it for the longest caption.
    fn whole_size(&self) -> Size {
        let scene = self.look.scene_size();
        Size::new(scene.width, scene.height + caption::height(self.caption_lines))
    }

    fn file(&self, step: usize, scene: &Scene, raster_url: RasterUrl) -> String {
        let (size, theme) = (self.whole_size(), self.look.theme);
        let mut picture = svg::picture(&scene.shapes, theme);
        picture.children.append(&mut self.caption(step));
        for text in picture.children.iter_mut().filter(|child| child.tag == "text") {
            // Code is indented with spaces, and browsers do not hand this attribute down.
            text.set("xml:space", "preserve");
        }
        let (width, height) = self.pixels();
        let mut file = Element::new("svg");
        file.set("xmlns", "http://www.w3.org/2000/svg").set("role", "img");
        file.number("width", width as f32).number("height", height as f32);
        // The height was rounded to whole pixels, which must leave no bare edge.
        file.set("viewBox", &svg::view_box(size)).set("preserveAspectRatio", "xMinYMin slice");
        file.children.push(Element { text: scene.description.clone(), ..Element::new("title") });
        file.children.push(svg::backdrop(size, scene.raster.as_ref(), theme, raster_url));
        file.children.push(picture);
        let mut text = String::new();
        file.write(&mut text);
        text
    }
}
