//! Has ffmpeg turn frames of pixels into an MP4.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

use perfect_play_figure::export::Frame;
use perfect_play_text::t;
use tempfile::TempDir;

/// The form that every phone and site plays. An untagged video's colours would be guessed.
const ENCODING: &str = "-c:v h264 -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -movflags +faststart";
const VIDEO: &str = "video.mp4";
const LOG: &str = "log.txt";

/// A running ffmpeg. It works in a folder of its own, since it must seek in what it writes.
pub struct Video {
    ffmpeg: Child,
    folder: TempDir,
}

impl Video {
    /// Fails at once, with advice, where ffmpeg is not installed.
    pub fn check() -> io::Result<()> {
        match Command::new("ffmpeg").arg("-version").output() {
            Ok(_) => Ok(()),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(io::Error::other(t!("render-no-ffmpeg")))
            }
            Err(cause) => Err(failure(&cause.to_string())),
        }
    }

    pub fn begin((width, height): (usize, usize)) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let rate = Frame::VIDEO_RATE;
        let input = format!("-f rawvideo -pix_fmt rgba -s {width}x{height} -r {rate} -i -");
        let ffmpeg = Command::new("ffmpeg")
            .args(["-loglevel", "error"])
            .args(input.split_whitespace().chain(ENCODING.split_whitespace()))
            .arg(folder.path().join(VIDEO))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(folder.path().join(LOG))?)
            .spawn()?;
        Ok(Self { ffmpeg, folder })
    }

    /// Adds the same picture `count` times.
    pub fn add(&mut self, rgba: &[u8], count: usize) -> io::Result<()> {
        let Some(input) = &mut self.ffmpeg.stdin else { return Ok(()) };
        let written = (0..count).try_for_each(|_| input.write_all(rgba));
        // The pipe breaks when ffmpeg gives up, and its log says why.
        written.map_err(|cause| self.wait().err().unwrap_or_else(|| failure(&cause.to_string())))
    }

    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        self.wait()?;
        io::copy(&mut File::open(self.folder.path().join(VIDEO))?, out).map(drop)
    }

    fn wait(&mut self) -> io::Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let log = fs::read_to_string(self.folder.path().join(LOG)).unwrap_or_default();
        Err(failure(log.lines().next().unwrap_or(&status.to_string())))
    }
}

fn failure(cause: &str) -> io::Error {
    io::Error::other(t!("render-ffmpeg-failed", cause))
}
