//! A position of Wythoff's game, and reading its key and its moves.

use crate::games::impartial::rules::Subject;
use crate::{Error, Keys, quote, typed};
use perfect_play_solver::Player;
use perfect_play_solver::wythoff::{self, Wythoff};
use perfect_play_text::{refusal, t};

/// The coins that a move takes from each pile.
pub type Move = [u64; 2];

/// The two piles are the queen's distances from the left edge and from the bottom.
#[derive(Clone, Copy)]
pub struct Queen {
    pub start: [u64; 2],
    pub piles: [u64; 2],
    pub mover: Player,
}

impl Queen {
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        let text = keys.get("piles").unwrap_or("12,9");
        let [a, b] = typed::counts(text)?[..] else {
            return Err(refusal!("wythoff-two-piles", text = quote(text)));
        };
        let pile = |text| typed::natural(text, 0, wythoff::TALLEST, &t!("nim-a-pile"));
        let piles = [pile(a)?, pile(b)?];
        Ok(Self { start: piles, piles, mover: Player::FIRST })
    }

    pub fn subject(&self) -> Subject {
        Subject { game: Box::new(Wythoff), piles: self.start.into() }
    }

    pub fn is_over(&self) -> bool {
        self.piles == [0, 0]
    }

    pub fn winning_moves(&self) -> Vec<Move> {
        wythoff::winning_moves(self.piles)
    }

    pub fn winner(&self) -> Player {
        if self.winning_moves().is_empty() { self.mover.other() } else { self.mover }
    }

    /// The longest move to the left, downwards and along the diagonal, where there is room.
    pub fn longest_moves(&self) -> Vec<Move> {
        let [a, b] = self.piles;
        [[a, 0], [0, b], [a.min(b); 2]].into_iter().filter(|&take| take != [0, 0]).collect()
    }

    /// The position after a legal move.
    pub fn after(&self, take: Move) -> Self {
        Self {
            piles: [0, 1].map(|pile| self.piles[pile] - take[pile]),
            mover: self.mover.other(),
            ..*self
        }
    }

    /// The move that `text` names, if it is legal.
    pub fn legal(&self, text: &str) -> Result<Move, Error> {
        let plain = typed::plain(text);
        let count = |part: &str| typed::natural(part, 0, u64::MAX, "").ok();
        let take =
            typed::answer(&plain).split_once(':').and_then(|(a, b)| Some([count(a)?, count(b)?]));
        let (text, [a, b]) = (quote(text), self.piles);
        match take {
            None => Err(refusal!("wythoff-not-a-move", text)),
            Some([0, 0]) => Err(refusal!("nim-takes-nothing", text)),
            Some([x, y]) if x > 0 && y > 0 && x != y => Err(refusal!("wythoff-unequal", text)),
            Some([x, y]) if x > a || y > b => Err(refusal!("wythoff-too-many", text, a, b)),
            Some(take) => Ok(take),
        }
    }
}

/// A move of `length` squares in the direction of `longest`.
pub fn shortened(longest: Move, length: u64) -> Move {
    longest.map(|take| take.min(length))
}

/// The canonical form, `A:B`.
pub fn written([a, b]: Move) -> String {
    format!("{a}:{b}")
}
