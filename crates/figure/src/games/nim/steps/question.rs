//! What the `pairing` view asks before a key step, and how it judges the answer.

use super::script::{Script, Step};
use crate::Error;
use crate::games::nim::rules::{Piles, moves, spoken};
use perfect_play_solver::nim::{Base, Pairing, base_three_misleads};

/// The winner's replies are asked for among this many moves of the play-out.
const ASKED_MOVES: usize = 8;

pub enum Question<'a> {
    /// Do the groups of this column pair up?
    Pairs(Pairing, usize),
    Winner(&'a Piles),
    WinningMove(&'a Piles),
    /// The winning move again, after the loser has moved.
    Reply(&'a Piles),
}

/// What is wrong with an answer.
pub enum Fault {
    /// It is neither of the two choices.
    Unreadable,
    WrongChoice,
    Illegal(Error),
    /// The move leaves these piles, which the other player wins.
    Loses(Piles),
}

impl<'a> Question<'a> {
    /// The question that comes before `step`, if there is one.
    pub fn before(script: &'a Script, step: Step) -> Option<Self> {
        let piles = script.piles();
        match step {
            Step::Pair(column) => Some(Self::Pairs(Pairing::new(piles, script.base), column)),
            // In threes, the steps before have already told who wins.
            Step::Verdict if script.base == Base::Two => Some(Self::Winner(piles)),
            // Where threes mislead on these very piles, the winning move was the evidence.
            Step::Pick | Step::Departure
                if script.base == Base::Three && base_three_misleads(piles) =>
            {
                None
            }
            Step::Pick | Step::Departure => Some(Self::WinningMove(piles)),
            Step::Move(index @ 1..ASKED_MOVES) if script.line[index].mover_wins() => {
                Some(Self::Reply(&script.line[index]))
            }
            _ => None,
        }
    }

    pub fn judge(&self, answer: &str) -> Result<(), Fault> {
        let is_right = match self {
            Self::Pairs(pairing, column) => {
                spoken::yes_or_no(answer).map(|yes| yes == pairing.is_paired(*column))
            }
            Self::Winner(piles) => spoken::player(answer).map(|named| named == piles.winner()),
            Self::WinningMove(piles) | Self::Reply(piles) => {
                let (_, after) = moves::legal(piles, answer).map_err(Fault::Illegal)?;
                return if after.mover_wins() { Err(Fault::Loses(after)) } else { Ok(()) };
            }
        };
        is_right.ok_or(Fault::Unreadable)?.then_some(()).ok_or(Fault::WrongChoice)
    }
}
