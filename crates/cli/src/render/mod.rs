//! `perfect-play render`: a figure as an SVG, a PNG, a GIF or an MP4.

mod args;
mod canvas;
mod fonts;
mod output;
mod video;

use std::io::{self, Write};

use include_dir::{Dir, include_dir};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use perfect_play_figure::export::{Export, Frame, GifWriter};
use perfect_play_figure::scene::Raster;
use perfect_play_figure::{Error, Progress};
use perfect_play_text::t;

pub use self::args::Args;
use self::args::Format;
use self::canvas::Canvas;
use self::output::Output;
use self::video::Video;
use crate::{Outcome, figure_arg};

/// The results that the `atlas` views draw, as the site has them.
static ATLAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/atlas");
/// The programs that the key `code` shows.
static CODE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/code");

pub fn run(args: Args) -> Outcome {
    let format = Format::of(&args.output)?;
    let (subject, options) = (args.subject(format)?, args.options(format)?);
    let figure = figure_arg::read(&args.figure)?;
    let mut export = Export::with_options(&figure, subject, args.look(format), options)?;
    if format == Format::Mp4 {
        Video::check()?;
    }
    let mut output = Output::begin(&args.output)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")?;
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    prepare(&mut export, &bar)?;
    match format {
        Format::Svg => writeln!(output, "{}", export.frame(0, Raster::data_url).svg)?,
        Format::Png => {
            let svg = export.frame(0, Raster::data_url).svg;
            output.write_all(&Canvas::new(export.pixels())?.draw(&svg)?.encode_png()?)?;
        }
        Format::Gif => {
            let mut gif = GifWriter::new(&mut output, export.pixels())?;
            draw_frames(&mut export, &bar, |rgba, frame| gif.add(rgba, frame.delay))?;
            gif.finish()?;
        }
        Format::Mp4 => {
            let mut video = Video::begin(export.pixels())?;
            draw_frames(&mut export, &bar, |rgba, frame| video.add(rgba, frame.video_frames()))?;
            video.finish(&mut output)?;
        }
    }
    Ok(output.commit()?)
}

fn prepare(export: &mut Export, bar: &ProgressBar) -> Result<(), Error> {
    while let Some(name) = export.story().wanted_data() {
        let file = match name.split_once('/') {
            Some(("atlas", name)) => ATLAS.get_file(name),
            Some(("code", name)) => CODE.get_file(name),
            _ => None,
        };
        export.story().receive_data(file.and_then(|file| file.contents_utf8()));
    }
    bar.set_message(t!("render-solving"));
    while let Progress::Working(share) = export.prepare()? {
        bar.set_position((100.0 * share) as u64);
    }
    Ok(())
}

/// Hands `write` the pixels of each frame in turn.
fn draw_frames(
    export: &mut Export,
    bar: &ProgressBar,
    mut write: impl FnMut(&[u8], &Frame) -> io::Result<()>,
) -> Outcome {
    let mut canvas = Canvas::new(export.pixels())?;
    bar.set_message(t!("render-drawing"));
    bar.set_length(export.frames() as u64);
    for index in 0..export.frames() {
        bar.set_position(index as u64);
        let frame = export.frame(index, Raster::data_url);
        write(canvas.draw(&frame.svg)?.data(), &frame)?;
    }
    Ok(())
}
