//! `perfect-play prove`: finds and checks the certificate for free stakes.

use std::io::Write;
use std::sync::Arc;

use perfect_play_figure::{Error, typed};
use perfect_play_solver::lava::certificate::{check, find};
use perfect_play_text::{refusal, t};

use crate::{Outcome, workers};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    #[command(about = t!("prove-lava"))]
    Lava {
        #[arg(long, value_name = "KM", default_value = "1", value_parser = length, help = t!("prove-from"))]
        from: u16,
        #[arg(long, value_name = "KM", value_parser = length, help = t!("prove-to"))]
        to: u16,
        #[arg(long, value_name = "N", value_parser = workers::read_threads, help = t!("prove-threads"))]
        threads: Option<usize>,
    },
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let Game::Lava { from, to, threads } = args.game;
    if from >= to {
        return Err(refusal!("prove-no-range", from, to).into());
    }
    // The certificate for the km that starts at L has L parts.
    let jobs: Arc<[(u16, u16)]> =
        (from..to).flat_map(|km| (0..km).map(move |part| (km, part))).collect();
    let new_worker = || {
        let jobs = Arc::clone(&jobs);
        move |job: usize| (jobs[job].0, find::part(jobs[job].0, jobs[job].1))
    };
    let mut parts = Vec::new();
    workers::run_in_order(jobs.len(), workers::threads(threads), new_worker, |(from, part)| {
        let to = from + 1;
        parts.push(part.ok_or_else(|| refusal!("prove-not-found", from, to))?);
        if parts.len() == usize::from(from) {
            let checked = check::lengths(from, &std::mem::take(&mut parts));
            checked.map_err(|_| refusal!("prove-rejected", from, to))?;
            writeln!(out, "{from},{to},proved")?;
            out.flush()?;
        }
        Ok(())
    })
}

fn length(text: &str) -> Result<u16, Error> {
    let most = check::LONGEST_KM.into();
    Ok(typed::natural(typed::without_km(&typed::plain(text)), 1, most, &t!("command-length"))?
        as u16)
}
