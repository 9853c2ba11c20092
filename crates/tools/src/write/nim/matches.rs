//! A student's program against the three computers.

use perfect_play_figure::{Opponent, Player, SplitMix64};
use perfect_play_solver::nim::{Position, Rules, Strategy};

use super::turn::{Blunder, Turn, written};
use crate::write::fault::Fault;
use crate::write::sandbox::Sandbox;
use crate::write::task::Game;

/// Besides the student's own.
const MORE_POSITIONS: usize = 4;

#[derive(Default)]
pub struct Matches {
    pub matches: Vec<Match>,
    pub first_blunder: Option<Blunder>,
    /// What ended the matches early.
    pub fault: Option<Fault>,
    pub log: Vec<String>,
}

/// Each position from both sides, against one computer.
pub struct Match {
    pub opponent: Opponent,
    pub games: Vec<Played>,
}

pub struct Played {
    pub piles: Vec<u64>,
    /// The side of the student's program.
    pub side: Player,
    pub moves: Vec<String>,
    pub is_won: bool,
}

impl Matches {
    pub async fn of(source: &str, piles: Vec<u64>) -> Result<Self, Fault> {
        let (sandbox, mut all) = (Sandbox::start(Game::Nim, source).await?, Self::default());
        all.fault = all.play_all(&sandbox, &positions(piles)).await.err();
        Ok(all)
    }

    async fn play_all(&mut self, sandbox: &Sandbox, starts: &[Position]) -> Result<(), Fault> {
        let computers = [
            (Opponent::Random, Strategy::Random(1)),
            (Opponent::Greedy, Strategy::Greedy),
            (Opponent::Perfect, Strategy::Perfect),
        ];
        for (opponent, strategy) in computers {
            let mut games = Vec::new();
            for start in starts {
                for side in Player::all(2) {
                    games.push(self.play(sandbox, start, side, strategy).await?);
                }
            }
            self.matches.push(Match { opponent, games });
        }
        Ok(())
    }

    async fn play(
        &mut self,
        sandbox: &Sandbox,
        start: &Position,
        side: Player,
        computer: Strategy,
    ) -> Result<Played, Fault> {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while let Some(computers_move) = computer.choose(&position) {
            if position.mover() == side {
                let turn = Turn::ask(sandbox, &position, &mut self.log).await?;
                self.first_blunder = self.first_blunder.take().or(turn.blunder);
                moves.push(written(turn.played));
                position = turn.after;
            } else if let Ok(after) = position.play(computers_move) {
                moves.push(written(computers_move));
                position = after;
            }
        }
        Ok(Played { piles: start.piles().to_vec(), side, moves, is_won: position.winner() == side })
    }
}

/// The student's piles, and some more that are the same on every run.
fn positions(own: Vec<u64>) -> Vec<Position> {
    let mut random = SplitMix64::new(1);
    let more =
        (0..MORE_POSITIONS).map(|at| (0..3 + at % 2).map(|_| 1 + random.below(12)).collect());
    let all = std::iter::once(own).chain(more);
    all.filter_map(|piles| Position::new(piles, Rules::default()).ok()).collect()
}
