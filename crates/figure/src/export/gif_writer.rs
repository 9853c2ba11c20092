//! Writes a GIF a frame at a time, so that its length costs no memory.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::delta::{Delta, Patch};

/// A GIF that repeats for ever. The page and the command both write theirs with it.
pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    delta: Delta,
    width: u16,
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF of this width and height.
    pub fn new(out: W, (width, height): (usize, usize)) -> io::Result<Self> {
        let side = |pixels| u16::try_from(pixels).map_err(io::Error::other);
        let (width, height) = (side(width)?, side(height)?);
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, delta: Delta::default(), width })
    }

    /// Adds a frame of opaque RGBA bytes, which shows for `delay` hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], delay: u16) -> io::Result<()> {
        let patch = self.delta.patch(rgba, self.width.into());
        let [left, top, width, height] = patch.area;
        let frame = Frame {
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
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// Ends the file.
    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
