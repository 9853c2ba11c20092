//! Writes a GIF a frame at a time, so that its length costs no memory.

use std::io::Write;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::ProgressBar;
use perfect_play_figure::export::{Delta, Export, Patch};
use perfect_play_figure::scene::Raster;

use super::canvas::Canvas;
use crate::Outcome;

pub fn write(export: &mut Export, out: &mut impl Write, bar: &ProgressBar) -> Outcome {
    let (width, height) = export.pixels();
    let mut encoder = Encoder::new(out, width.try_into()?, height.try_into()?, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut canvas, mut delta) = (Canvas::new((width, height))?, Delta::default());

    bar.set_message("Drawing");
    bar.set_length(export.frames() as u64);
    for index in 0..export.frames() {
        bar.set_position(index as u64);
        let frame = export.frame(index, Raster::data_url);
        let patch = delta.patch(canvas.draw(&frame.svg)?.data(), width);
        encoder.write_frame(&gif_frame(patch, frame.delay))?;
    }
    encoder.into_inner()?;
    Ok(())
}

fn gif_frame(patch: Patch, delay: u16) -> Frame<'static> {
    let [left, top, width, height] = patch.area;
    Frame {
        left,
        top,
        width,
        height,
        delay,
        dispose: DisposalMethod::Keep,
        transparent: Some(Patch::UNCHANGED),
        palette: Some(patch.palette),
        buffer: patch.pixels.into(),
        ..Frame::default()
    }
}
