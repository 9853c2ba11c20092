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
mod cues;
mod delta;
mod file;
mod gif_writer;
mod layout;
mod look;
mod options;
mod palette;
mod steps;
mod storyboard;
mod swatch;
mod typeface;

use crate::aids::Quiz;
use crate::scene::svg::RasterUrl;
use crate::scene::{Scene, Theme, tween};
use crate::session::StepRange;
use crate::{Answers, Error, Figure, Progress, Sentence, Story, ViewState};
use cues::Cue;
pub use delta::{Delta, Patch};
use file::Template;
pub use file::svg_file;
pub use gif_writer::GifWriter;
use layout::{Content, Layout};
pub use look::Look;
pub use options::Options;
pub use steps::MOST_STEPS;
use storyboard::{Candidate, Shot, TICK};
pub use swatch::Swatch;
pub use typeface::Typeface;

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

impl Frame {
    /// The frames that a video has in a second.
    pub const VIDEO_RATE: usize = 1000 / TICK.as_millis() as usize;

    /// How many frames of a video it fills.
    pub fn video_frames(&self) -> usize {
        usize::from(self.delay) * Self::VIDEO_RATE / 100
    }
}

/// A figure on its way to a file. Call [`prepare`](Self::prepare) until it is done, then draw each
/// [`frame`](Self::frame). It holds no frame, so a long animation takes no more memory.
pub struct Export {
    figure: Figure,
    story: Box<dyn Story>,
    subject: Subject,
    look: Look,
    options: Options,
    steps: Vec<usize>,
    /// How many of the steps have been searched.
    prepared: usize,
    layout: Layout,
    shots: Vec<Shot>,
    cues: Vec<Cue>,
}

impl Export {
    /// Refuses a width past the limits.
    pub fn new(figure: &Figure, subject: Subject, look: Look) -> Result<Self, Error> {
        Self::with_options(figure, subject, look, Options::default())
    }

    /// Refuses a size, a length or a title past the limits.
    pub fn with_options(
        figure: &Figure,
        subject: Subject,
        look: Look,
        options: Options,
    ) -> Result<Self, Error> {
        look.check()?;
        options.check(look.width)?;
        let story = figure.story();
        Ok(Self {
            layout: lay_out(&*story, &[], look, &options),
            figure: figure.clone(),
            story,
            subject,
            look,
            options,
            steps: Vec::new(),
            prepared: 0,
            shots: Vec::new(),
            cues: Vec::new(),
        })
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
            self.prepared += 1;
        }
        if self.prepared == self.steps.len() {
            self.plan();
        }
        Ok(Progress::Working(self.prepared as f32 / self.steps.len() as f32))
    }

    /// The first and last step that it shows.
    pub fn range(&self) -> StepRange {
        let only = |step| StepRange { first: step, last: step };
        match self.subject {
            Subject::Step => only(self.figure.step()),
            Subject::Exercise => only(self.story.exercise().step),
            Subject::Steps(range) => range,
        }
        .within(self.story.last_step())
    }

    /// Every frame's width and height, in pixels.
    pub fn pixels(&self) -> (usize, usize) {
        self.layout.pixels
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.cues.len().max(1)
    }

    /// How long it lasts, in seconds.
    pub fn seconds(&self) -> f64 {
        TICK.as_secs_f64() * self.shots.iter().map(|shot| shot.ticks).sum::<usize>() as f64
    }

    /// Each step that it shows, with the index of the frame in which that step has come to rest.
    pub fn held_frames(&self) -> Vec<(usize, usize)> {
        let held = self.cues.iter().enumerate().filter(|(_, cue)| cue.time >= 1.0);
        held.map(|(index, cue)| (self.shots[cue.shot].step, index)).collect()
    }

    /// The frame at `index`, counted from 0. One past the end is the last.
    pub fn frame(&mut self, index: usize, raster_url: RasterUrl) -> Frame {
        let Some(&Cue { shot, time, delay }) = self.cues.get(index).or(self.cues.last()) else {
            return self.unprepared_frame(raster_url);
        };
        let step = self.shots[shot].step;
        while self.story.think(step) != Progress::Done {}
        let mut scene = self.scene(step);
        // A bitmap cannot be tweened, and shapes that lag behind it would point at the wrong place.
        if time < 1.0 && scene.raster.is_none() {
            let before = self.scene(self.shots[shot - 1].step);
            scene.shapes = tween(&before.shapes, &scene.shapes, time, self.theme());
        }
        Frame { svg: self.template(raster_url).fill(&scene, &self.shots[shot].caption), delay }
    }

    /// The sentence of a step.
    pub fn sentence(&self, step: usize) -> Sentence {
        self.question(step).unwrap_or_else(|| self.story.sentence(step, &self.state(step)))
    }

    /// The picture of a step.
    pub fn scene(&self, step: usize) -> Scene {
        let mut scene = self.story.scene(step, self.layout.scene, &self.state(step));
        self.options.palette.paint(&mut scene, self.theme());
        scene
    }

    /// The question that the figure is waiting on. Its picture must not give the answer away.
    fn question(&self, step: usize) -> Option<Sentence> {
        let is_asking = self.figure.aids.quiz == Quiz::Asking
            && (self.subject, self.look.answers) == (Subject::Step, Answers::Shown);
        is_asking.then(|| self.story.question(step))?
    }

    fn state(&self, step: usize) -> ViewState {
        let answers = self.question(step).map_or(self.look.answers, |_| Answers::Asking);
        ViewState { answers, ..ViewState::default() }
    }

    fn theme(&self) -> Theme {
        self.options.palette.suit(self.look.theme)
    }

    fn template(&self, raster_url: RasterUrl) -> Template<'_> {
        Template { layout: &self.layout, options: &self.options, theme: self.theme(), raster_url }
    }

    /// The first step alone, for a caller who stopped preparing early.
    fn unprepared_frame(&mut self, raster_url: RasterUrl) -> Frame {
        let step = self.range().first;
        while self.story.think(step) != Progress::Done {}
        Frame {
            svg: self.template(raster_url).fill(&self.scene(step), &Sentence::default()),
            delay: 0,
        }
    }

    fn is_whole_story(&self) -> bool {
        self.subject == Subject::Steps(StepRange::default())
    }

    fn listed_steps(&self) -> Result<Vec<usize>, Error> {
        let is_whole_story = self.is_whole_story();
        match steps::every(self.range()) {
            Ok(steps) if !is_whole_story => Ok(steps),
            Err(refusal) if !is_whole_story && self.options.seconds.is_none() => Err(refusal),
            _ => Ok(steps::in_strides(&*self.story, self.range())),
        }
    }

    /// Decides what each frame shows, once every step has its final words.
    fn plan(&mut self) {
        let keys = steps::keys(&*self.story, self.range());
        // A clip of a set length has no time to spare for sentences that it does not show.
        let is_read = self.look.caption || self.options.seconds.is_none();
        let candidate = |(at, &step): (usize, &usize)| Candidate {
            step,
            sentence: if is_read { self.sentence(step) } else { Sentence::default() },
            rank: keys.iter().position(|&key| key == step),
            is_skimmed: self.steps.get(at + 1).is_some_and(|&next| next > step + 1)
                || (self.is_whole_story() && self.story.skims(step)),
        };
        let candidates: Vec<Candidate> = self.steps.iter().enumerate().map(candidate).collect();
        self.shots = storyboard::plan(&candidates, &self.story.chapters(), self.options.duration());
        if !self.look.caption {
            self.shots.iter_mut().for_each(|shot| shot.caption = Sentence::default());
        }
        self.cues = cues::cues(&self.shots, self.options.video);
        let captions: Vec<Sentence> = self.shots.iter().map(|shot| shot.caption.clone()).collect();
        self.layout = lay_out(&*self.story, &captions, self.look, &self.options);
    }
}

fn lay_out(story: &dyn Story, captions: &[Sentence], look: Look, options: &Options) -> Layout {
    let content = Content { story, title: &Sentence::literal(&options.title), captions };
    Layout::new(&content, look, options)
}
