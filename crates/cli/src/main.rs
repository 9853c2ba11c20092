//! The `perfect-play` command. Each subcommand is a module with its `Args` and a `run`.

mod arena;
mod atlas;
mod check;
mod exercise;
mod figure_arg;
mod judge;
mod memory;
mod process_group;
mod program;
mod prove;
mod render;
mod solve;
mod take_verdicts;
mod workers;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use perfect_play_text::{Part, t};

/// How a subcommand ends. An error's text is shown to the person as it is.
type Outcome = Result<(), Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(version, about = t!("command-about"))]
enum Command {
    #[command(about = t!("command-solve"))]
    Solve(solve::Args),
    #[command(about = t!("command-judge"))]
    Judge(judge::Args),
    #[command(about = t!("command-render"))]
    Render(render::Args),
    #[command(about = t!("command-atlas"))]
    Atlas(atlas::Args),
    #[command(about = t!("command-prove"))]
    Prove(prove::Args),
    #[command(about = t!("command-check"))]
    Check(check::Args),
    #[command(about = t!("command-arena"))]
    Arena(arena::Args),
}

fn main() -> ExitCode {
    Part::COMMAND.load();
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            report(&t!("command-error", error = error.to_string()));
            ExitCode::FAILURE
        }
        outcome => outcome.unwrap_or(ExitCode::SUCCESS),
    }
}

fn run(command: Command) -> Result<ExitCode, Box<dyn std::error::Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve(args) => solve::run(args, &mut out)?,
        Command::Render(args) => render::run(args)?,
        Command::Atlas(args) => atlas::run(args, &mut out)?,
        Command::Prove(args) => prove::run(args, &mut out)?,
        Command::Judge(args) => judge::run(args, &mut out)?,
        Command::Check(args) => return check::run(args, &mut out),
        Command::Arena(args) => arena::run(args, &mut out)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it cannot panic.
fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
