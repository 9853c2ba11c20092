//! `perfect-play judge`: one answer for each case of a file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use perfect_play_figure::contest::{Format, Reader, Sink};
use perfect_play_figure::{Error, read_take_set, typed};
use perfect_play_solver::{coins, nim};
use perfect_play_text::{refusal, t};

use crate::take_verdicts::TakeVerdicts;
use crate::{Outcome, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    #[command(about = t!("judge-coins"))]
    Coins(Input),
    #[command(about = t!("judge-nim"))]
    Nim {
        #[command(flatten)]
        input: Input,
        #[arg(help = t!("judge-misere"))]
        #[arg(long)]
        misere: bool,
        #[arg(help = t!("judge-max"))]
        #[arg(long, value_name = "K", value_parser = parse_max)]
        max: Option<NonZeroU64>,
        #[arg(help = t!("judge-take"))]
        #[arg(long, value_name = "COUNTS", value_parser = parse_take, conflicts_with = "max")]
        take: Option<nim::TakeSet>,
    },
}

#[derive(clap::Args)]
struct Input {
    #[arg(help = t!("judge-file"))]
    file: Option<PathBuf>,
    #[arg(help = t!("judge-single"))]
    #[arg(long, group = "format")]
    single: bool,
    #[arg(help = t!("judge-list"))]
    #[arg(long, group = "format")]
    list: bool,
    #[arg(help = t!("judge-until-zero"))]
    #[arg(long, group = "format")]
    until_zero: bool,
    #[arg(help = t!("judge-counted"))]
    #[arg(long, group = "format")]
    counted: bool,
}

/// Answers wait for the end of the input, because a wrong count shows late and spoils them all.
pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    match args.game {
        Game::Coins(input) => {
            let sink = Totals { judge: coins::Judge::new(0), totals: Vec::new() };
            for total in input.read(sink)?.totals {
                writeln!(out, "{total}")?;
            }
        }
        Game::Nim { input, misere, max, take } => {
            let rules = nim::Rules { misere, max };
            let verdicts = match take {
                Some(set) => input.read(TakeVerdicts::new(set, misere))?.finish()?,
                None => {
                    let judge = nim::Judge::new(rules);
                    input.read(Verdicts { rules, judge, first_wins: Vec::new() })?.first_wins
                }
            };
            for first_wins in verdicts {
                writeln!(out, "{}", if first_wins { "first" } else { "second" })?;
            }
        }
    }
    Ok(())
}

fn parse_max(text: &str) -> Result<NonZeroU64, Error> {
    let max = typed::natural(&typed::plain(text), 1, u64::MAX, "--max")?;
    Ok(NonZeroU64::new(max).unwrap_or(NonZeroU64::MIN))
}

fn parse_take(text: &str) -> Result<nim::TakeSet, Error> {
    read_take_set(&typed::plain(text), "--take")
}

impl Input {
    fn read<S: Sink>(&self, sink: S) -> Result<S, Error> {
        let path = self.file.as_deref().filter(|&path| path != Path::new("-"));
        let unreadable = |cause: io::Error| match path {
            Some(path) => refusal!(
                "command-unreadable-file",
                path = path.display().to_string(),
                cause = cause.to_string()
            ),
            None => refusal!("command-unreadable-input", cause = cause.to_string()),
        };
        let mut source: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(unreadable)?),
            None => Box::new(io::stdin().lock()),
        };
        let mut reader = self.reader(sink);
        let mut piece = [0; 32 * 1024];
        loop {
            match source.read(&mut piece) {
                Ok(0) => break,
                Ok(len) => reader.feed(&piece[..len])?,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(unreadable(cause)),
            }
        }
        let (sink, notes) = reader.finish()?;
        notes.iter().for_each(|note| report(&t!("command-note", note)));
        Ok(sink)
    }

    fn reader<S: Sink>(&self, sink: S) -> Reader<S> {
        match self {
            Self { single: true, .. } => Reader::new(Format::Single, sink),
            Self { list: true, .. } => Reader::new(Format::List, sink),
            Self { until_zero: true, .. } => Reader::until_zero(sink),
            Self { counted: true, .. } => Reader::counted(sink),
            _ => Reader::new(Format::Cases, sink),
        }
    }
}

struct Totals {
    judge: coins::Judge,
    totals: Vec<i64>,
}

impl Sink for Totals {
    type Value = i64;

    fn begin(&mut self, count: usize) {
        self.judge = coins::Judge::new(count);
    }

    fn push(&mut self, coin: i64) {
        self.judge.push(coin);
    }

    fn end(&mut self) {
        self.totals.push(self.judge.total());
    }
}

struct Verdicts {
    rules: nim::Rules,
    judge: nim::Judge,
    first_wins: Vec<bool>,
}

impl Sink for Verdicts {
    type Value = u64;

    fn begin(&mut self, _count: usize) {
        self.judge = nim::Judge::new(self.rules);
    }

    fn push(&mut self, pile: u64) {
        self.judge.push(pile);
    }

    fn end(&mut self) {
        self.first_wins.push(self.judge.mover_wins());
    }
}
