//! One move by a student's program.

use perfect_play_figure::{Error, Figure, Sentence};
use perfect_play_solver::nim::{Move, Position};
use perfect_play_text::{sentence, t};

use crate::write::fault::{Fault, Kind};
use crate::write::sandbox::{Job, Sandbox};
use crate::write::task::joined;

pub struct Turn {
    pub played: Move,
    pub after: Position,
    pub blunder: Option<Blunder>,
}

/// A move that gave a won game away.
#[derive(Clone)]
pub struct Blunder {
    before: Vec<u64>,
    after: Vec<u64>,
}

impl Turn {
    /// Asks for a move, and makes it. What the code prints is added to `log`.
    pub async fn ask(
        sandbox: &Sandbox,
        position: &Position,
        log: &mut Vec<String>,
    ) -> Result<Self, Fault> {
        const MOST_LINES: usize = 40;
        let reply = sandbox.ask(Job::Piles(position.piles())).await?;
        log.extend(reply.log);
        log.truncate(MOST_LINES);
        let [pile, take] = reply.fault.map_or(Ok(reply.played), Err)?;
        let played = Move {
            pile: pile.try_into().unwrap_or(usize::MAX),
            take: take.try_into().unwrap_or(0),
        };
        let after = position.play(played).map_err(|_| {
            let call = format!("move([{}])", joined(position.piles(), ", "));
            let text = t!("write-illegal", call, text = format!("[{pile}, {take}]"));
            Fault { text, ..Kind::Illegal.into() }
        })?;
        let blunder = (position.mover_wins() && after.mover_wins())
            .then(|| Blunder { before: position.piles().to_vec(), after: after.piles().to_vec() });
        Ok(Self { played, after, blunder })
    }
}

/// A move as a figure string holds it.
pub fn written(played: Move) -> String {
    format!("{}:{}", played.pile + 1, played.take)
}

impl Blunder {
    pub fn sentence(&self) -> Sentence {
        let [before, after] = [&self.before, &self.after].map(|piles| joined(piles, " "));
        sentence!("write-blunder", before, after)
    }

    /// The pairing table before the move, at the step that makes a better one.
    pub fn figure(&self) -> Result<Figure, Error> {
        let figure: Figure = format!("nim?piles={}", joined(&self.before, ",")).parse()?;
        Ok(figure.at_best_move())
    }
}
