//! What the `pairing` view asks before a key step, and how it judges the answer.

use super::draw::Picture;
use super::sentences::{asking, labels};
use super::steps::{Script, Step};
use super::{Piles, read};
use crate::{Reply, Sentence, typed};
use perfect_play_solver::nim::{Base, Pairing, base_three_misleads};

/// The winner's replies are asked for among this many moves of the play-out.
const ASKED_MOVES: usize = 8;

pub enum Question<'a> {
    /// Do the substacks of this column pair up?
    Pairs(Pairing, usize),
    Winner(&'a Piles),
    WinningMove(&'a Piles),
    /// The winning move again, after the loser has moved.
    Reply(&'a Piles),
}

pub fn at(script: &Script, step: Step) -> Option<Question<'_>> {
    let piles = script.piles();
    match step {
        Step::Pair(column) => Some(Question::Pairs(Pairing::new(piles, script.base), column)),
        // In threes, the steps before have already told who wins.
        Step::Verdict if script.base == Base::Two => Some(Question::Winner(piles)),
        // Where threes mislead on these very piles, the winning move was the evidence.
        Step::Pick | Step::Departure
            if script.base == Base::Three && base_three_misleads(piles) =>
        {
            None
        }
        Step::Pick | Step::Departure => Some(Question::WinningMove(piles)),
        Step::Move(index @ 1..ASKED_MOVES) if script.line[index].mover_wins() => {
            Some(Question::Reply(&script.line[index]))
        }
        _ => None,
    }
}

impl Question<'_> {
    pub fn wording(&self) -> Sentence {
        match self {
            Self::Pairs(pairing, column) => asking::pairs(pairing, *column),
            Self::Winner(piles) => asking::winner(piles),
            Self::WinningMove(piles) => asking::winning_move(piles),
            Self::Reply(piles) => asking::reply(piles),
        }
    }

    /// Adds the means to answer to a picture that does not yet show the answer.
    pub fn pose(&self, picture: &mut Picture) {
        match self {
            Self::Pairs(_, column) => {
                (picture.size, picture.pile) = (Some(*column), None);
                picture.answers = &labels::YES_OR_NO;
            }
            Self::Winner(_) => picture.answers = &labels::PLAYERS,
            Self::WinningMove(_) | Self::Reply(_) => {
                (picture.in_play, picture.playable) = (true, true);
            }
        }
        if !picture.answers.is_empty() {
            picture.footer.clear();
        }
    }

    pub fn check(&self, answer: &str) -> Reply {
        let objection = match self {
            Self::Pairs(pairing, column) => match one_of_two(answer, &["yes", "no", "y", "n"]) {
                Some(yes) if yes == pairing.is_paired(*column) => return Reply::Right,
                Some(_) => asking::wrong_pairs(pairing, *column),
                None => asking::answer_with(answer, labels::YES_OR_NO),
            },
            Self::Winner(piles) => match one_of_two(answer, &["first", "second", "1", "2"]) {
                Some(first) if first == (piles.winner().index() == 0) => return Reply::Right,
                Some(_) => asking::wrong_winner(piles),
                None => asking::answer_with(answer, labels::PLAYERS),
            },
            Self::WinningMove(piles) | Self::Reply(piles) => {
                match read::legal_move(piles, answer) {
                    Ok((_, after)) if !after.mover_wins() => return Reply::Right,
                    Ok((_, after)) => asking::wrong_move(&after),
                    Err(error) => return error.into(),
                }
            }
        };
        Reply::Wrong(objection)
    }
}

/// Whether `answer` is the first of two things, whose names alternate in `names`.
fn one_of_two(answer: &str, names: &[&str]) -> Option<bool> {
    typed::choice(answer, names, "").ok().map(|place| place % 2 == 0)
}
