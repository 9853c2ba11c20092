//! `perfect-play solve`: the verdict on one position.

use std::io::Write;

use crate::{Outcome, figure_arg};

#[derive(clap::Args)]
pub struct Args {
    /// A figure string such as 'nim?piles=8,6,3', a link to one, or - to read it from standard input
    figure: String,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let verdict = figure_arg::read(&args.figure)?.solve();
    let text = if args.json { serde_json::to_string(&verdict)? } else { verdict.summary };
    Ok(writeln!(out, "{text}")?)
}
