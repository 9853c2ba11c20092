//! A learner's rule for the lost positions, such as `a + b is even`: read, written and tested.

mod formula;
mod fraction;
mod parser;
mod tokens;

use super::chart::{Chart, Square};
use crate::Error;
use formula::Formula;
use perfect_play_solver::impartial::positions;
use tokens::Token;
pub use tokens::{openers, pile_name, vocabulary};

#[derive(Clone)]
pub struct Guess {
    tokens: Vec<Token>,
    formula: Formula,
    piles: usize,
}

/// How a guess fares on the largest map.
pub enum Finding {
    Holds,
    /// This is the smallest square on which it is wrong: of those on show, if any is.
    Fails(Square),
    /// Before any such square, it cannot be worked out on this one.
    Undefined(Square),
}

impl Guess {
    /// Reads a rule about this many piles, in English or in the current language.
    pub fn read(text: &str, piles: usize) -> Result<Self, Error> {
        let words = tokens::read(text, piles)?;
        let formula = parser::parse(&words)?;
        Ok(Self { tokens: words.iter().map(|word| word.token).collect(), formula, piles })
    }

    /// In English, which every language reads, so that a link opens anywhere.
    pub fn canonical(&self) -> String {
        tokens::written(&self.tokens, self.piles, false)
    }

    pub fn in_current_language(&self) -> String {
        tokens::written(&self.tokens, self.piles, true)
    }

    /// Whether it calls `square` lost, if it can be worked out there.
    pub fn says_lost(&self, square: &[u64]) -> Option<bool> {
        self.formula.holds(square)
    }

    pub fn test(&self, chart: &Chart) -> Finding {
        let subject = &chart.subject;
        let largest = positions(&vec![subject.tallest(); subject.dimensions()]);
        for square in chart.squares.iter().cloned().chain(largest) {
            match self.says_lost(&square) {
                None => return Finding::Undefined(square),
                Some(says_lost) if says_lost != chart.is_lost(&square) => {
                    return Finding::Fails(square);
                }
                Some(_) => {}
            }
        }
        Finding::Holds
    }
}
