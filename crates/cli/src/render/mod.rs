//! `perfect-play render`: a figure as an SVG, a PNG or a GIF.

mod animation;
mod canvas;
mod output;

use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use perfect_play_figure::export::{Export, Look, Subject};
use perfect_play_figure::scene::{Raster, Theme};
use perfect_play_figure::session::StepRange;
use perfect_play_figure::{Answers, Error, Progress, error, quote};

use self::canvas::Canvas;
use self::output::Output;
use crate::{Outcome, figure_arg};

/// The results that the `atlas` views draw, as the site has them.
static ATLAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/atlas");

#[derive(clap::Args)]
pub struct Args {
    /// A figure string such as 'nim?piles=8,6,3', a link to one, or - to read it from standard input
    figure: String,
    /// The file to write: .svg or .png for the figure's step, .gif for an animation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The steps of a GIF, both ends included [default: all]
    #[arg(long, value_name = "A..B")]
    steps: Option<StepRange>,
    /// The width in pixels, from 300 to 4000
    #[arg(long, default_value_t = Look::default().width)]
    width: usize,
    /// The colours
    #[arg(long, value_parser = ["light", "dark"], default_value = "light", ignore_case = true)]
    theme: String,
    /// Leave out the sentence under the picture
    #[arg(long)]
    no_caption: bool,
    /// Hide the answers: the puzzle and empty tables
    #[arg(long)]
    blank: bool,
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => {
                let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
                Err(error!(
                    "The file's name must end in .svg, .png or .gif, unlike {}.",
                    quote(&name)
                ))
            }
        }
    }
}

pub fn run(args: Args) -> Outcome {
    let format = Format::of(&args.output)?;
    let subject = match (format, args.steps) {
        (Format::Gif, steps) => Subject::Steps(steps.unwrap_or_default()),
        (_, None) => Subject::Step,
        (_, Some(_)) => {
            return Err("--steps is for a .gif. For one step, put step=N in the figure.".into());
        }
    };
    let look = Look {
        width: args.width,
        theme: Theme { dark: args.theme.eq_ignore_ascii_case("dark"), strong: false },
        caption: !args.no_caption,
        answers: if args.blank { Answers::Blank } else { Answers::Shown },
    };
    let mut export = Export::new(&figure_arg::read(&args.figure)?, subject, look)?;
    let mut output = Output::begin(&args.output)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% (Ctrl-C stops)")?;
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    prepare(&mut export, &bar)?;
    match format {
        Format::Svg => writeln!(output, "{}", export.frame(0, Raster::data_url).svg)?,
        Format::Png => {
            let svg = export.frame(0, Raster::data_url).svg;
            output.write_all(&Canvas::new(export.pixels())?.draw(&svg)?.encode_png()?)?;
        }
        Format::Gif => animation::write(&mut export, &mut output, &bar)?,
    }
    Ok(output.commit()?)
}

fn prepare(export: &mut Export, bar: &ProgressBar) -> Result<(), Error> {
    while let Some(name) = export.story().wanted_data() {
        let file = name.strip_prefix("atlas/").and_then(|name| ATLAS.get_file(name));
        export.story().receive_data(file.and_then(|file| file.contents_utf8()));
    }
    bar.set_message("Solving");
    while let Progress::Working(share) = export.prepare()? {
        bar.set_position((100.0 * share) as u64);
    }
    Ok(())
}
