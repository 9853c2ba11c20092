//! `perfect-play check`: whether a program is right, and if not, its smallest failing case.

mod cases;
mod report;
mod trial;

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use perfect_play_figure::typed;
use perfect_play_text::t;
use serde_json::json;

use self::cases::{CONTEST_SIZE, Limits};
use self::report::Report;
use self::trial::Trial;
use crate::exercise::Exercise;
use crate::program::read_seconds;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("check-game"))]
    game: Exercise,
    #[arg(help = t!("check-single"))]
    #[arg(long)]
    single: bool,
    #[arg(help = t!("check-contest"))]
    #[arg(long)]
    contest: bool,
    #[arg(help = t!("check-largest"))]
    #[arg(long, value_name = "N", value_parser = read_largest)]
    largest: Option<usize>,
    #[arg(help = t!("check-time"))]
    #[arg(long, value_name = "SECONDS", value_parser = read_seconds, default_value = "60")]
    time: Duration,
    #[arg(help = t!("check-json"))]
    #[arg(long)]
    json: bool,
    #[arg(help = t!("check-program"))]
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    words: Vec<OsString>,
}

fn read_largest(text: &str) -> Result<usize, perfect_play_figure::Error> {
    Ok(typed::natural(&typed::plain(text), 1, CONTEST_SIZE as u64, "--largest")? as usize)
}

pub fn run(args: Args, out: &mut impl Write) -> Result<ExitCode, Box<dyn Error>> {
    let trial = Trial {
        game: args.game,
        words: &args.words,
        limits: Limits::new(args.game, args.contest, args.largest),
        is_single: args.single,
        most_cases: if args.contest { 30 } else { 200 },
        time: args.time,
    };
    // With `--single`, every case costs a start of the program.
    let stages = cases::stages(args.game, &trial.limits, if args.single { 52 } else { 200 });
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    for stage in &stages {
        bar.set_message(t!(
            "check-trying",
            longest = stage.iter().map(Vec::len).max().unwrap_or(0)
        ));
        if let Some(failure) = trial.first_failure(stage)? {
            bar.set_message(t!("check-shrinking"));
            let report = Report::new(&trial, trial.shrink(failure)?)?;
            drop(bar);
            // The status says that it failed, even to a reader that has closed the pipe.
            let written =
                if args.json { writeln!(out, "{}", report.json()) } else { report.write(out) };
            let _ = written.and_then(|()| out.flush());
            return Ok(ExitCode::FAILURE);
        }
    }
    drop(bar);
    let (count, longest) = (stages.iter().map(Vec::len).sum::<usize>(), trial.limits.longest);
    let verdict = match args.game {
        _ if args.json => {
            json!({ "ok": true, "input": null, "expected": null, "got": null, "figure": null })
                .to_string()
        }
        Exercise::Coins => t!("check-passed-coins", count, longest),
        Exercise::Nim => t!("check-passed-nim", count, longest),
    };
    writeln!(out, "{verdict}")?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
