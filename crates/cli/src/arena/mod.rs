//! `perfect-play arena`: a round robin between programs.

mod bot;
mod deck;
mod game;
mod results;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use perfect_play_figure::{Error, SplitMix64, quote, typed};
use perfect_play_text::{refusal, t};

use self::bot::{Bot, Brain};
use self::game::Rules;
use self::results::Results;
use crate::Outcome;
use crate::exercise::Exercise;
use crate::program::{Running, read_seconds};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("arena-game"))]
    game: Exercise,
    #[arg(help = t!("arena-bot"))]
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = Bot::read)]
    #[arg(required = true, num_args = 1..)]
    bots: Vec<Bot>,
    #[arg(help = t!("arena-games"))]
    #[arg(long, value_name = "N", value_parser = read_games, default_value = "10")]
    games: usize,
    #[arg(help = t!("arena-seed"))]
    #[arg(long, value_name = "S", value_parser = read_seed, default_value = "0")]
    seed: u64,
    #[arg(help = t!("arena-time"))]
    #[arg(long, value_name = "SECONDS", value_parser = read_seconds, default_value = "2")]
    time: Duration,
    #[arg(help = t!("arena-deck"))]
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    #[arg(help = t!("arena-json"))]
    #[arg(long)]
    json: bool,
}

fn read_games(text: &str) -> Result<usize, Error> {
    Ok(typed::natural(&typed::plain(text), 1, 1_000, "--games")? as usize)
}

fn read_seed(text: &str) -> Result<u64, Error> {
    typed::natural(&typed::plain(text), 0, u64::MAX, "--seed")
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let bots = &args.bots;
    check_field(bots)?;
    let mut random = SplitMix64::new(args.seed);
    let deals =
        (0..args.games.div_ceil(2)).map(|at| (deal(args.game, at, &mut random), random.next_u64()));
    let deals = Vec::from_iter(deals);

    let (rules, mut games) = (Rules { game: args.game, time: args.time }, Vec::new());
    let count = bots.len() * (bots.len() - 1) * deals.len();
    let bar = ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear);
    for (at, one) in bots.iter().enumerate() {
        for other in &bots[at + 1..] {
            for (values, seed) in &deals {
                for sides in [[one, other], [other, one]] {
                    games.push(game::play(rules, values, sides, *seed)?);
                    bar.inc(1);
                }
            }
        }
    }
    drop(bar);

    // A deck that cannot be written must not cost the results, nor a closed pipe the deck.
    let results = Results::new(bots, games);
    let saved = args.deck.map_or(Ok(()), |path| save(&path, &deck::file(&results)));
    let printed = if args.json { writeln!(out, "{}", results.json()) } else { results.write(out) };
    saved?;
    Ok(printed?)
}

/// A slip in a command is the organiser's, so it stops the tournament and costs no bot its games.
fn check_field(bots: &[Bot]) -> Result<(), Error> {
    if bots.len() < 2 {
        return Err(refusal!("arena-too-few"));
    }
    for (at, bot) in bots.iter().enumerate() {
        if bots[..at].iter().any(|earlier| earlier.name == bot.name) {
            return Err(refusal!("arena-name-twice", name = quote(&bot.name)));
        }
        if let Brain::Program(words) = &bot.brain {
            Running::start(words)?;
        }
    }
    Ok(())
}

/// The position of this `number`. In Nim, the first and the second player have the win by turns.
fn deal(game: Exercise, number: usize, random: &mut SplitMix64) -> Vec<i64> {
    let mut draw = |counts: [u64; 2], largest: u64| {
        let count = counts[0] + random.below(counts[1] - counts[0] + 1);
        Vec::from_iter((0..count).map(|_| 1 + random.below(largest) as i64))
    };
    loop {
        if game == Exercise::Coins {
            return draw([9, 14], 20);
        }
        let piles = draw([3, 5], 15);
        if (piles.iter().fold(0, |sum, pile| sum ^ pile) == 0) == (number % 2 == 1) {
            return piles;
        }
    }
}

fn save(path: &Path, text: &str) -> Result<(), Error> {
    fs::write(path, text).map_err(|cause| {
        refusal!(
            "arena-deck-unwritten",
            path = path.display().to_string(),
            cause = cause.to_string()
        )
    })
}
