//! Someone's program, running with a limit on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use perfect_play_figure::{Error, quote, typed};
use perfect_play_text::{refusal, t};

use crate::process_group::Group;

/// How often a program that prints nothing is looked at, to see if it has ended.
const GLANCE: Duration = Duration::from_millis(2);
const MOST_ERROR_BYTES: usize = 2_000;

/// Why a program gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It ended, with a failure or too early.
    Ended(ExitStatus),
    /// It ran for longer than this.
    Slow(Duration),
    /// It printed more than this many bytes.
    Flood(usize),
}

impl Fault {
    pub fn reason(&self) -> String {
        match self {
            Self::Ended(status) if status.success() => t!("program-ended"),
            Self::Ended(status) => t!("program-crashed", status = status.to_string()),
            Self::Slow(limit) => t!("program-slow", seconds = limit.as_secs_f64().to_string()),
            Self::Flood(bytes) => t!("program-flood", bytes = *bytes),
        }
    }
}

/// The flag `--time`.
pub fn read_seconds(text: &str) -> Result<Duration, Error> {
    let seconds = typed::plain(text).parse().ok().filter(|time| (0.1..=3600.0).contains(time));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| refusal!("program-bad-time", text = quote(text)))
}

/// A program that has been started. Dropping it ends it, and all that it started.
pub struct Running {
    group: Group,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    /// What it has printed, and has not been taken yet.
    printed: Vec<u8>,
}

impl Running {
    /// Starts the program that the first of `words` names, with no shell.
    pub fn start(words: &[OsString]) -> Result<Self, Error> {
        let name = words.first().cloned().unwrap_or_default();
        let mut command = Command::new(&name);
        command.args(words.iter().skip(1));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::connect(&mut command).map_err(|cause| {
            let name = quote(&name.to_string_lossy());
            refusal!("program-not-started", name, cause = cause.to_string())
        })
    }

    /// Each pipe has a thread, so that a program which stops reading or writing blocks only that.
    fn connect(command: &mut Command) -> io::Result<Self> {
        let mut group = Group::start(command)?;
        let (mut stdin, stdout, stderr) = group.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, to_write) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        // The bound holds a flood back in its pipe.
        let (printed, output) = mpsc::sync_channel(4);
        thread::Builder::new()
            .spawn(move || pieces(stdout).try_for_each(|piece| printed.send(piece)))?;
        let (complained, errors) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            complained.send(pieces(stderr).fold(Vec::new(), |mut tail, piece| {
                tail.extend(piece);
                tail.split_off(tail.len().saturating_sub(MOST_ERROR_BYTES))
            }))
        })?;
        Ok(Self { group, input: Some(input), output, errors, printed: Vec::new() })
    }

    /// Writes to its standard input. A program that has ended is noticed when it is read from.
    pub fn write(&self, text: String) {
        self.input.iter().for_each(|input| _ = input.send(text.clone()));
    }

    /// Its next line, with anything else that it has printed by then.
    pub fn read_line(&mut self, limit: Duration, most_bytes: usize) -> Result<String, Fault> {
        let ended = self.read_until(limit, most_bytes, |printed| printed.contains(&b'\n'))?;
        match ended {
            Some(status) if self.printed.is_empty() || !status.success() => {
                Err(Fault::Ended(status))
            }
            _ => Ok(self.take_printed()),
        }
    }

    /// Ends its input. Gives all that it prints, and what went wrong if anything did.
    pub fn read_all(&mut self, limit: Duration, most_bytes: usize) -> (String, Option<Fault>) {
        self.input = None;
        let fault = match self.read_until(limit, most_bytes, |_| false) {
            Ok(status) => status.filter(|status| !status.success()).map(Fault::Ended),
            Err(fault) => Some(fault),
        };
        (self.take_printed(), fault)
    }

    /// Ends it, and gives the last lines of its standard error, safe for a terminal.
    pub fn last_words(mut self) -> Vec<String> {
        const MOST_LINES: usize = 8;
        self.group.end();
        let tail = self.errors.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        let text = String::from_utf8_lossy(&tail);
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let mut lines: Vec<String> =
            lines.map(|line| line.replace(char::is_control, " ")).collect();
        lines.split_off(lines.len().saturating_sub(MOST_LINES))
    }

    fn take_printed(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.printed)).into_owned()
    }

    /// Reads until the output `is_enough`, or else until the program ends, with that status.
    fn read_until(
        &mut self,
        limit: Duration,
        most_bytes: usize,
        is_enough: fn(&[u8]) -> bool,
    ) -> Result<Option<ExitStatus>, Fault> {
        let start = Instant::now();
        loop {
            // This also ends what it left running, which could hold the pipe open.
            let status = self.group.status();
            match (self.output.recv_timeout(GLANCE), status) {
                (Ok(piece), _) => self.printed.extend(piece),
                (Err(RecvTimeoutError::Disconnected), Some(status)) => return Ok(Some(status)),
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(GLANCE),
                (Err(RecvTimeoutError::Timeout), _) => {}
            }
            if self.printed.len() > most_bytes {
                return Err(Fault::Flood(most_bytes));
            } else if is_enough(&self.printed) {
                return Ok(None);
            } else if start.elapsed() > limit {
                return Err(Fault::Slow(limit));
            }
        }
    }
}

fn pieces(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = [0; 8192];
    std::iter::from_fn(move || match pipe.read(&mut buffer) {
        Ok(len @ 1..) => Some(buffer[..len].to_vec()),
        Err(cause) if cause.kind() == io::ErrorKind::Interrupted => Some(Vec::new()),
        _ => None,
    })
}
