//! The `perfect-play` command. Each subcommand is a module with its `Args` and a `run`.

mod atlas;
mod figure_arg;
mod judge;
mod render;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

/// How a subcommand ends. An error's text is shown to the person as it is.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Solves, judges and draws Burning Coins, Nim and the lava lease.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Say who wins a figure's position, and by which moves
    Solve(solve::Args),
    /// Answer every case of a contest file
    Judge(judge::Args),
    /// Draw a step as SVG or PNG, or a range of steps as a GIF
    Render(render::Args),
    /// Solve lava or squares for a whole range of sizes, as CSV
    Atlas(atlas::Args),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            report("error", &error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve(args) => solve::run(args, &mut out)?,
        Command::Render(args) => render::run(args)?,
        Command::Atlas(args) => atlas::run(args, &mut out)?,
        Command::Judge(args) => judge::run(args, &mut out)?,
    }
    Ok(out.flush()?)
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it cannot panic.
fn report(kind: &str, message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}
