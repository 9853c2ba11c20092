//! The two games that students write programs for.

use perfect_play_figure::{Error, Figure};
use perfect_play_solver::{coins, nim};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Exercise {
    Coins,
    Nim,
}

impl Exercise {
    /// The figure of these coins or piles.
    pub fn figure(self, values: &[i64]) -> Result<Figure, Error> {
        let start = match self {
            Self::Coins => "coins?row=",
            Self::Nim => "nim?piles=",
        };
        format!("{start}{}", joined(values, ",")).parse()
    }

    /// What `judge` prints for them.
    pub fn answer(self, values: &[i64]) -> String {
        match self {
            Self::Coins => {
                let mut judge = coins::Judge::new(values.len());
                values.iter().for_each(|&coin| judge.push(coin));
                judge.total().to_string()
            }
            Self::Nim => {
                let mut judge = nim::Judge::new(nim::Rules::default());
                values.iter().for_each(|pile| judge.push(pile.unsigned_abs()));
                if judge.mover_wins() { "first" } else { "second" }.to_owned()
            }
        }
    }
}

pub fn joined(values: &[i64], separator: &str) -> String {
    Vec::from_iter(values.iter().map(i64::to_string)).join(separator)
}

/// `figure`, at the step that shows why its best move is best.
pub fn explained(figure: &Figure) -> Figure {
    figure.at_step(figure.story().decisive_step())
}
