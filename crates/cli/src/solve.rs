//! `perfect-play solve`: the verdict on one position.

use std::io::Write;

use perfect_play_text::t;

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
    let verdict = figure_arg::read(&args.figure)?.solve();
    let text = if args.json { serde_json::to_string(&verdict)? } else { verdict.summary };
    Ok(writeln!(out, "{text}")?)
}
