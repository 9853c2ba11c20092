//! `perfect-play solve`: the verdict on one position.

use std::io::Write;

use perfect_play_text::{Language, t};

use crate::{Outcome, figure_arg};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("solve-figure"))]
    figure: String,
    #[arg(help = t!("solve-json"))]
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let figure = figure_arg::read(&args.figure)?;
    // Programs read the JSON, so it is the same in every language.
    let _language = figure.language().filter(|_| !args.json).map(Language::enter);
    let verdict = figure.solve();
    let text = if args.json { serde_json::to_string(&verdict)? } else { verdict.summary };
    Ok(writeln!(out, "{text}")?)
}
