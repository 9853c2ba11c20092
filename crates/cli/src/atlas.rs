//! `perfect-play atlas`: the outcome of every game in a range, as CSV.

use std::io::Write;
use std::sync::Arc;

use perfect_play_figure::{Error, number, quote, typed};
use perfect_play_solver::atlas::Surveyor;
use perfect_play_solver::squares::Sides;
use perfect_play_solver::{Player, lava, squares};
use perfect_play_text::{Km, refusal, t};

use crate::{Outcome, memory, workers};

const KM: u32 = 1_000;
const LONGEST: u32 = 1_000 * KM;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
    #[arg(help = t!("command-atlas-help-players"))]
    #[arg(long, global = true, value_name = "K", default_value = "2", value_parser = players)]
    players: usize,
    #[arg(help = t!("command-atlas-help-memory"))]
    #[arg(long, global = true, value_name = "SIZE", value_parser = memory::read)]
    memory: Option<u64>,
    #[arg(help = t!("command-atlas-help-threads"))]
    #[arg(long, global = true, value_name = "N", value_parser = workers::read_threads)]
    threads: Option<usize>,
}

#[derive(clap::Subcommand)]
enum Game {
    #[command(about = t!("command-atlas-help-lava"))]
    Lava {
        #[arg(help = t!("command-atlas-help-grid"))]
        #[arg(long, value_name = "KM", value_parser = grid)]
        grid: u32,
        #[arg(help = t!("command-atlas-help-from"))]
        #[arg(long, value_name = "KM", value_parser = length)]
        from: Option<u32>,
        #[arg(help = t!("command-atlas-help-to"))]
        #[arg(long, value_name = "KM", value_parser = length)]
        to: u32,
    },
    #[command(about = t!("command-atlas-help-squares"))]
    Squares {
        #[arg(help = t!("command-atlas-help-to-side"))]
        #[arg(long, value_name = "N", value_parser = side)]
        to: u32,
        #[arg(help = t!("command-atlas-help-sides"))]
        #[arg(long, default_value = "exact", value_parser = ["exact", "up-to"])]
        sides: String,
    },
}

/// What to print: a header, and a row for each index below `rows`.
struct Table {
    header: String,
    rows: usize,
    row: Arc<Row>,
}

type Row = dyn Fn(&mut Surveyor, usize) -> Result<String, RowError> + Send + Sync;
type RowError = Box<dyn std::error::Error + Send + Sync>;

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let table = match args.game {
        Game::Lava { grid, from, to } => lava_table(grid, from.unwrap_or(grid), to, args.players)?,
        Game::Squares { to, sides } => {
            let sides = if sides == "exact" { Sides::Exact } else { Sides::UpTo };
            squares_table(to, sides, args.players)?
        }
    };
    let threads = workers::threads(args.threads).min(table.rows);
    let memory = memory::granted(args.memory, threads)? - memory::RESERVE;
    let threads = (threads as u64).min(memory / memory::RESERVE);
    let bytes = usize::try_from(memory / threads).unwrap_or(usize::MAX);
    let new_worker = || {
        let (row, mut surveyor) = (Arc::clone(&table.row), Surveyor::new(bytes));
        move |index| row(&mut surveyor, index)
    };
    let mut print = |line: &str| writeln!(out, "{line}").and_then(|()| out.flush());
    print(&table.header)?;
    workers::run_in_order(table.rows, threads as usize, new_worker, |row| {
        Ok(print(&row.map_err(|error| error.to_string())?)?)
    })
}

/// All distances are in metres.
fn lava_table(grid: u32, from: u32, to: u32, players: usize) -> Result<Table, Error> {
    let (first, last) = (from.div_ceil(grid), to / grid);
    if first > last {
        let [grid, from, to] = [grid, from, to].map(|metres| Km(metres.into()));
        return Err(refusal!("command-atlas-no-length", from, to, grid));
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
    Ok(Table { header, rows: (last - first + 1) as usize, row: Arc::new(row) })
}

fn squares_table(to: u32, sides: Sides, players: usize) -> Result<Table, Error> {
    if sides == Sides::UpTo && players > 2 {
        return Err(refusal!("command-atlas-up-to-needs-two", players));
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
    Ok(Table { header: "width,height,winner".to_owned(), rows, row: Arc::new(row) })
}

fn players(text: &str) -> Result<usize, Error> {
    let most = Player::MOST as u64;
    Ok(typed::natural(&typed::plain(text), 2, most, "--players")? as usize)
}

fn side(text: &str) -> Result<u32, Error> {
    let most = squares::Position::LONGEST_SIDE.into();
    Ok(typed::natural(typed::without_km(&typed::plain(text)), 1, most, "--to")? as u32)
}

fn length(text: &str) -> Result<u32, Error> {
    let metres = u32::try_from(typed::metres(&typed::plain(text), &t!("command-length"))?).ok();
    metres.filter(|metres| (1..=LONGEST).contains(metres)).ok_or_else(|| {
        refusal!("command-atlas-bad-length", most = Km(LONGEST.into()), text = quote(text))
    })
}

fn grid(text: &str) -> Result<u32, Error> {
    let metres = u32::try_from(typed::metres(&typed::plain(text), "--grid")?).ok();
    metres
        .filter(|&metres| KM.is_multiple_of(metres))
        .ok_or_else(|| refusal!("command-atlas-bad-grid", text = quote(text)))
}
