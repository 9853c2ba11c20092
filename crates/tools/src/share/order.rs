//! From the dialog's choices to the export that they ask for.

use perfect_play_figure::Answers;
use perfect_play_figure::export::{Look, Options, Subject};
use perfect_play_text::Error;

use super::choices::{self, Choices, Shape};
use super::shared::Shared;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Video,
}

/// All that decides what a picture or a clip shows.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub figure: Shared,
    pub subject: Subject,
    pub look: Look,
    pub options: Options,
}

impl Order {
    pub fn new(choices: &Choices, format: Format) -> Result<Self, Error> {
        let mut options = Options::default();
        let (subject, shape) = match format {
            Format::Svg | Format::Png => (Subject::Step, choices.picture_shape),
            Format::Gif | Format::Video => {
                options.seconds = choices::seconds(&choices.clip.seconds)?;
                (Subject::Steps(choices.clip.steps.parse()?), choices.clip.shape)
            }
        };
        let width = choices::pixels(&choices.width)?.unwrap_or(usual_width(shape, format));
        options.height = height(shape, width);
        options.title = choices.title.trim().to_owned();
        options.palette = choices.palette;
        options.video = format == Format::Video;
        let (theme, caption) = (choices.scene_theme(), choices.caption);
        let look = Look { width, theme, caption, answers: Answers::Shown };
        Ok(Self { figure: choices.figure.clone(), subject, look, options })
    }

    /// What an embed first shows, for its fallback's words.
    pub fn of_embed(choices: &Choices) -> Self {
        let mut order = Self {
            figure: choices.figure.clone(),
            subject: Subject::Step,
            look: Look::default(),
            options: Options::default(),
        };
        if choices.embed.spoiler {
            order.figure = order.figure.stepped(0);
            order.look.answers = Answers::Blank;
        }
        order
    }
}

/// A GIF is smaller, since its file grows with every pixel.
fn usual_width(shape: Shape, format: Format) -> usize {
    match (shape, format) {
        (Shape::Fitted, _) | (Shape::Wide, Format::Gif) => Look::default().width,
        (Shape::Square, Format::Gif) => 640,
        (Shape::Upright, Format::Gif) => 450,
        (Shape::Wide, _) => 1280,
        (Shape::Square, _) => 1080,
        (Shape::Upright, _) => 720,
    }
}

fn height(shape: Shape, width: usize) -> Option<usize> {
    let (across, down) = match shape {
        Shape::Fitted => return None,
        Shape::Wide => (16, 9),
        Shape::Square => return Some(width),
        Shape::Upright => (9, 16),
    };
    Some((width.saturating_mul(down) / across).next_multiple_of(2))
}
