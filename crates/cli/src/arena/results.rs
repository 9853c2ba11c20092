//! A finished tournament, in words or as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};

use perfect_play_text::t;
use serde_json::{Value, json};

use super::bot::Bot;
use super::game::Record;

pub struct Results {
    /// The best first. Bots that are level keep the order in which they were named.
    pub standings: Vec<Standing>,
    pub games: Vec<Record>,
}

#[derive(Default)]
pub struct Standing {
    pub name: String,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Standing {
    fn new(name: &str, games: &[Record]) -> Self {
        let mut standing = Self { name: name.to_owned(), ..Self::default() };
        for game in games.iter().filter(|game| game.names.iter().any(|player| player == name)) {
            match game.winner {
                None => standing.draws += 1,
                Some(winner) if game.name(winner) == name => standing.wins += 1,
                Some(_) => standing.losses += 1,
            }
        }
        standing
    }

    fn points(&self) -> usize {
        2 * self.wins + self.draws
    }
}

impl Results {
    pub fn new(bots: &[Bot], games: Vec<Record>) -> Self {
        let mut standings = Vec::from_iter(bots.iter().map(|bot| Standing::new(&bot.name, &games)));
        standings.sort_by_key(|standing| Reverse(standing.points()));
        Self { standings, games }
    }

    /// The standings in columns, for a monospace. Bots that are level share a place.
    pub fn table(&self) -> String {
        let mut rows = vec![[
            t!("arena-column-place"),
            t!("arena-column-wins"),
            t!("arena-column-draws"),
            t!("arena-column-losses"),
            t!("arena-column-bot"),
        ]];
        for own in &self.standings {
            let ahead = self.standings.iter().filter(|other| other.points() > own.points()).count();
            let [place, wins, draws, losses] =
                [ahead + 1, own.wins, own.draws, own.losses].map(|number| number.to_string());
            rows.push([place, wins, draws, losses, own.name.clone()]);
        }
        let line = |[place, wins, draws, losses, name]: &[String; 5]| {
            format!("{place:>5} {wins:>6} {draws:>6} {losses:>6}  {name}")
        };
        Vec::from_iter(rows.iter().map(line)).join("\n")
    }

    /// The standings come last, where a terminal leaves them in view.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for game in &self.games {
            writeln!(out, "{}\n    {}", outcome(game), game.figure)?;
            if let Some(forfeit) = &game.forfeit {
                writeln!(out, "  {}", forfeit.reason)?;
                forfeit.last_words.last().map_or(Ok(()), |line| writeln!(out, "    {line}"))?;
            }
            if let (Some(words), Some(blunder)) = (first_blunder(game), &game.blunder) {
                writeln!(out, "  {words}\n    {}", blunder.figure)?;
            } else if let (Some(winner), None) = (game.winner, &game.forfeit) {
                writeln!(out, "  {}", t!("arena-no-blunder", loser = game.name(winner.other())))?;
            }
        }
        writeln!(out, "\n{}", self.table())
    }

    pub fn json(&self) -> Value {
        let standing = |Standing { name, wins, draws, losses }: &Standing| json!({ "name": name, "wins": wins, "draws": draws, "losses": losses });
        let game = |game: &Record| {
            let blunder = game.blunder.as_ref().map(|blunder| {
                let figure = blunder.figure.to_string();
                json!({ "number": blunder.number, "move": blunder.played, "figure": figure })
            });
            json!({
                "players": game.names,
                "winner": game.winner.map(|winner| game.name(winner)),
                "figure": game.figure.to_string(),
                "forfeit": game.forfeit.as_ref().map(|forfeit| &forfeit.reason),
                "blunder": blunder,
            })
        };
        json!({
            "standings": Vec::from_iter(self.standings.iter().map(standing)),
            "games": Vec::from_iter(self.games.iter().map(game)),
        })
    }
}

pub fn outcome(game: &Record) -> String {
    let [first, second] = &game.names;
    let Some(winner) = game.winner else { return t!("arena-draw", first, second) };
    let (winner, loser) = (game.name(winner), game.name(winner.other()));
    match game.forfeit {
        Some(_) => t!("arena-forfeit", first, second, loser),
        None => t!("arena-win", first, second, winner),
    }
}

pub fn first_blunder(game: &Record) -> Option<String> {
    let (blunder, loser) = (game.blunder.as_ref()?, game.name(game.winner?.other()));
    Some(t!("arena-blunder", loser, number = blunder.number, played = blunder.played))
}
