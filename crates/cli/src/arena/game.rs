//! One game between two bots.

use std::time::Duration;

use perfect_play_figure::{Error, Figure, Player, Position, SplitMix64, quote};
use perfect_play_text::t;

use super::bot::{Bot, Brain};
use crate::exercise::{Exercise, joined};
use crate::program::Running;

const LONGEST_LINE: usize = 1_000;
/// What a program's first move gets besides, for it to start.
const START_TIME: Duration = Duration::from_secs(3);

/// What is the same for every game.
#[derive(Clone, Copy)]
pub struct Rules {
    pub game: Exercise,
    /// For one move.
    pub time: Duration,
}

/// A game that has been played.
pub struct Record {
    pub names: [String; 2],
    pub winner: Option<Player>,
    /// The game as it ended, with all its moves.
    pub figure: Figure,
    /// Why the loser made no legal move, if that is how it ended.
    pub forfeit: Option<Forfeit>,
    pub blunder: Option<Blunder>,
}

pub struct Forfeit {
    pub reason: String,
    pub last_words: Vec<String>,
}

/// The first move by which a player got less than it could have made sure of.
pub struct Blunder {
    /// Its number among both players' moves, from 1.
    pub number: usize,
    pub played: String,
    /// The explanation of the position before it.
    pub figure: Figure,
}

impl Record {
    pub fn name(&self, player: Player) -> &str {
        &self.names[player.index()]
    }
}

/// Plays a game on these coins or piles. Each program is started afresh, at its first move.
pub fn play(rules: Rules, values: &[i64], bots: [&Bot; 2], seed: u64) -> Result<Record, Error> {
    let names = bots.map(|bot| bot.name.clone());
    let start = rules.game.figure(values)?.with("names", &names.join(","))?;
    let (mut position, mut left) = (start.end().duplicate(), values.to_vec());
    let (mut moves, mut random) = (Vec::new(), SplitMix64::new(seed));
    let (mut programs, mut slips, mut forfeit) = ([None, None], [None, None], None);
    while let Some(mover) = position.mover() {
        let (program, promised) = (&mut programs[mover.index()], position.value(mover));
        let chosen = match &bots[mover.index()].brain {
            Brain::BuiltIn(opponent) => Ok(position.choose(*opponent, &mut random).played),
            Brain::Program(words) => ask(rules, program, words, &left),
        };
        match chosen.and_then(|text| make_move(&mut *position, &text)) {
            Ok(played) => {
                remove_coins(&mut left, &played);
                if position.value(mover) < promised {
                    slips[mover.index()].get_or_insert(moves.len());
                }
                moves.push(played);
            }
            Err(reason) => {
                let last_words = program.take().map(Running::last_words).unwrap_or_default();
                forfeit = Some(Forfeit { reason, last_words });
                break;
            }
        }
    }
    let winner = position.mover().map(Player::other).or_else(|| {
        Player::all(2).find(|&player| position.value(player) > position.value(player.other()))
    });
    let whole = start.with("moves", &moves.join(","))?;
    let blunder = winner.and_then(|winner| slips[winner.other().index()]).map(|at| Blunder {
        number: at + 1,
        played: moves[at].clone(),
        figure: whole.up_to(at).at_best_move(),
    });
    // With a computer for an opponent, a forfeited game would play on.
    let figure = whole.with("view", "play")?.with("opponent", "human")?;
    Ok(Record { names, winner, figure, forfeit, blunder })
}

/// A program's move as a figure string writes one, or why it gave none.
fn ask(
    rules: Rules,
    program: &mut Option<Running>,
    words: &[std::ffi::OsString],
    left: &[i64],
) -> Result<String, String> {
    let (running, time) = match program {
        Some(running) => (running, rules.time),
        None => {
            let started = Running::start(words).map_err(|error| error.to_string())?;
            (program.insert(started), rules.time + START_TIME)
        }
    };
    running.write(joined(left, " ") + "\n");
    let printed = running.read_line(time, LONGEST_LINE).map_err(|fault| fault.reason())?;
    let line = printed.trim();
    if line.contains('\n') {
        return Err(t!("arena-many-lines"));
    }
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    match (rules.game, &Vec::from_iter(line.split_whitespace())[..]) {
        (Exercise::Coins, [end @ ("L" | "R")]) => Ok((*end).to_owned()),
        (Exercise::Coins, _) => Err(t!("arena-not-an-end", text = quote(line))),
        (Exercise::Nim, [pile, take]) if is_number(pile) && is_number(take) => {
            Ok(format!("{pile}:{take}"))
        }
        (Exercise::Nim, _) => Err(t!("arena-not-a-take", text = quote(line))),
    }
}

fn make_move(position: &mut dyn Position, text: &str) -> Result<String, String> {
    position.play(text).map_err(|cause| t!("arena-illegal", cause))
}

/// Makes a legal move on the numbers that a program is shown.
fn remove_coins(left: &mut Vec<i64>, played: &str) {
    let numbers =
        played.split_once(':').map(|(pile, take)| (pile.parse::<usize>(), take.parse::<i64>()));
    match numbers {
        Some((Ok(pile), Ok(take))) => left[pile - 1] -= take,
        _ if played == "L" => _ = left.remove(0),
        _ => _ = left.pop(),
    }
}
