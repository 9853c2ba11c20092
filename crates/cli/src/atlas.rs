//! `perfect-play atlas`: the outcome of every game in a range, as CSV.

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use perfect_play_figure::{Error, error, number, quote, typed};
use perfect_play_solver::atlas::Surveyor;
use perfect_play_solver::squares::Sides;
use perfect_play_solver::{Player, lava, squares};

use crate::Outcome;

const KM: u32 = 1_000;
const LONGEST: u32 = 1_000 * KM;
const MB: u64 = 1_000_000;
/// The memory that is set aside for the program itself, and the least that a thread gets.
const RESERVE: u64 = 16 * MB;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
    /// How many play, from 2 to 6
    #[arg(long, global = true, value_name = "K", default_value = "2", value_parser = players)]
    players: usize,
    /// The most memory to use, such as 500MB. Less costs time, never exactness
    #[arg(long, global = true, value_name = "SIZE", default_value = "2GB", value_parser = memory)]
    memory: u64,
    /// How many rows to work on at once [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Print the lead in km that each player can guarantee, for each length on the grid
    Lava {
        /// The distance between stakes, in km. It divides 1 km into whole metres
        #[arg(long, value_name = "KM", value_parser = grid)]
        grid: u32,
        /// The shortest length [default: one cell]
        #[arg(long, value_name = "KM", value_parser = length)]
        from: Option<u32>,
        /// The longest length
        #[arg(long, value_name = "KM", value_parser = length)]
        to: u32,
    },
    /// Print who can force a win in each rectangle, or nothing if nobody can
    Squares {
        /// The longest side, in km
        #[arg(long, value_name = "N", value_parser = side)]
        to: u32,
        /// Whether turn t places a side of exactly t, or up to t
        #[arg(long, default_value = "exact", value_parser = ["exact", "up-to"])]
        sides: String,
    },
}

/// What to print: a header, and a row for each index below `rows`.
struct Sheet {
    header: String,
    rows: usize,
    row: Box<Row>,
}

type Row = dyn Fn(&mut Surveyor, usize) -> Result<String, RowError> + Send + Sync;
type RowError = Box<dyn std::error::Error + Send + Sync>;

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let sheet = match args.game {
        Game::Lava { grid, from, to } => lava_sheet(grid, from.unwrap_or(grid), to, args.players)?,
        Game::Squares { to, sides } => {
            let sides = if sides == "exact" { Sides::Exact } else { Sides::UpTo };
            squares_sheet(to, sides, args.players)?
        }
    };
    writeln!(out, "{}", sheet.header)?;
    out.flush()?;

    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len} rows")?;
    let bar =
        ProgressBar::new(sheet.rows as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(500));

    let threads =
        args.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    let (mut early, mut next, rows) = (HashMap::new(), 0, sheet.rows);
    for (index, row) in start_workers(sheet, threads, args.memory)? {
        bar.inc(1);
        early.insert(index, row.map_err(|error| error.to_string())?);
        while let Some(row) = early.remove(&next) {
            bar.suspend(|| writeln!(out, "{row}").and_then(|()| out.flush()))?;
            next += 1;
        }
    }
    if next < rows { Err("A search stopped before its row was done.".into()) } else { Ok(()) }
}

/// Shares the rows and the memory among threads, which send each row with its index.
///
/// Nothing waits for the threads, so a closed pipe ends the command even in a long search.
fn start_workers(
    sheet: Sheet,
    threads: usize,
    memory: u64,
) -> std::io::Result<mpsc::Receiver<(usize, Result<String, RowError>)>> {
    let memory = memory - RESERVE;
    let threads = (threads.min(sheet.rows) as u64).min(memory / RESERVE);
    let bytes = usize::try_from(memory / threads).unwrap_or(usize::MAX);
    let shared = Arc::new((sheet, AtomicUsize::new(0)));
    let (sender, receiver) = mpsc::channel();
    for _ in 0..threads {
        let (shared, sender) = (Arc::clone(&shared), sender.clone());
        thread::Builder::new().spawn(move || {
            let ((sheet, next), mut surveyor) = (&*shared, Surveyor::new(bytes));
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&index| index < sheet.rows)
                .try_for_each(|index| sender.send((index, (sheet.row)(&mut surveyor, index))))
        })?;
    }
    Ok(receiver)
}

/// All distances are in metres.
fn lava_sheet(grid: u32, from: u32, to: u32, players: usize) -> Result<Sheet, Error> {
    let (first, last) = (from.div_ceil(grid), to / grid);
    if first > last {
        let [grid, from, to] = [grid, from, to].map(|metres| number::km(metres.into()));
        return Err(error!("No length from {from} to {to} km is on the {grid} km grid."));
    }
    let columns = Player::all(players).map(|player| format!(",lead{}", player.number()));
    let row = move |surveyor: &mut Surveyor, index: usize| {
        let cells = first + index as u32;
        let leads = surveyor.leads(&lava::Position::new(cells, KM / grid, players)?);
        let fields = [cells as i32].into_iter().chain(leads);
        let fields = fields.map(|cells| number::km(i64::from(cells) * i64::from(grid)));
        Ok(fields.collect::<Vec<_>>().join(","))
    };
    let header = format!("length{}", columns.collect::<String>());
    Ok(Sheet { header, rows: (last - first + 1) as usize, row: Box::new(row) })
}

fn squares_sheet(to: u32, sides: Sides, players: usize) -> Result<Sheet, Error> {
    if sides == Sides::UpTo && players > 2 {
        return Err(error!("--sides up-to needs two players, not {players}."));
    }
    let sizes: Vec<_> =
        (1..=to).flat_map(|width| (1..=width).map(move |height| (width, height))).collect();
    let rows = sizes.len();
    let row = move |surveyor: &mut Surveyor, index: usize| {
        let (width, height) = sizes[index];
        let winner = surveyor.winner(&squares::Position::new(width, height, sides, players)?);
        let winner = winner.map(|player| player.number().to_string()).unwrap_or_default();
        Ok(format!("{width},{height},{winner}"))
    };
    Ok(Sheet { header: "width,height,winner".to_owned(), rows, row: Box::new(row) })
}

fn players(text: &str) -> Result<usize, Error> {
    let most = Player::MOST as u64;
    Ok(typed::natural(&typed::plain(text), 2, most, "The number of players")? as usize)
}

fn threads(text: &str) -> Result<usize, Error> {
    Ok(typed::natural(&typed::plain(text), 1, 1_024, "The number of threads")? as usize)
}

fn side(text: &str) -> Result<u32, Error> {
    let most = squares::Position::LONGEST_SIDE.into();
    Ok(typed::natural(typed::without_km(&typed::plain(text)), 1, most, "A side")? as u32)
}

fn length(text: &str) -> Result<u32, Error> {
    let metres = u32::try_from(typed::metres(&typed::plain(text), "A length")?).ok();
    metres.filter(|metres| (1..=LONGEST).contains(metres)).ok_or_else(|| {
        error!("A length must be above 0 and at most 1,000 km, not {}.", quote(text))
    })
}

fn grid(text: &str) -> Result<u32, Error> {
    let metres = u32::try_from(typed::metres(&typed::plain(text), "The grid")?).ok();
    metres.filter(|&metres| KM.is_multiple_of(metres)).ok_or_else(|| {
        error!("The grid must divide 1 km into whole metres, and {} does not.", quote(text))
    })
}

/// A number of MB or GB, as bytes.
fn memory(text: &str) -> Result<u64, Error> {
    let size = typed::plain(text).to_ascii_uppercase();
    let size = size.strip_suffix('B').unwrap_or(&size);
    let bytes = [('M', MB), ('G', 1_000 * MB)].into_iter().find_map(|(letter, unit)| {
        let count: f64 = size.strip_suffix(letter)?.trim().parse().ok()?;
        count.is_finite().then_some((count * unit as f64) as u64)
    });
    match bytes {
        Some(bytes) if bytes >= 2 * RESERVE => Ok(bytes),
        Some(_) => {
            Err(error!("The memory must be at least {}MB, not {}.", 2 * RESERVE / MB, quote(text)))
        }
        None => Err(error!("The memory must be a size such as 500MB or 2GB, not {}.", quote(text))),
    }
}
