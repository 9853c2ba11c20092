//! What each step of the `pairing` view shows.

use super::picture::{Loose, Picture};
use crate::games::nim::rules::{Piles, tallest};
use crate::games::nim::steps::{Question, Script, Step};
use crate::games::nim::words::board::{self as words, Wordings};
use crate::{Answers, ViewState};
use perfect_play_solver::nim::{Base, Move, Pairing};

pub fn of_step(script: &Script, step: usize, state: &ViewState) -> Picture {
    let at = script.steps[step];
    match (state.answers, Question::before(script, at)) {
        (Answers::Blank, _) => shown(script, Step::Puzzle),
        (Answers::Asking, Some(question)) => {
            // The step before holds all that the question needs, and none of its answer.
            let mut picture = match at {
                Step::Verdict => solved(script, script.piles(), Base::Two),
                _ => shown(script, script.steps[step - 1]),
            };
            pose(&question, &mut picture);
            picture.point_at(state);
            picture
        }
        _ => shown(script, at),
    }
}

/// A worksheet's problem, or its key.
pub fn of_exercise(script: &Script, answers: Answers) -> Picture {
    of_step(script, script.solved_step(), &ViewState { answers, ..ViewState::default() })
}

fn shown(script: &Script, step: Step) -> Picture {
    let piles = script.piles();
    let mut picture = Picture::new(piles, script.base, tallest(piles));
    picture.shows_remainders = step != Step::Puzzle;
    match step {
        Step::Puzzle | Step::Remainders => {}
        Step::Split(pile) => (picture.split, picture.pile) = (pile + 1, Some(pile)),
        Step::SplitRest => picture.split = usize::MAX,
        Step::Pair(column) => {
            (picture.split, picture.paired_from) = (usize::MAX, column);
            picture.size = Some(column);
        }
        Step::PairRest => (picture.split, picture.paired_from) = (usize::MAX, 0),
        Step::Threes => picture.solve(),
        Step::Counterexample(base) => {
            return solved(script, script.counterexample.as_ref().unwrap_or(piles), base);
        }
        Step::Move(index) => {
            picture = solved(script, &script.line[index + 1], Base::Two);
            picture.loose = Some(Loose::Taken(script.moves[index]));
            picture.pile = Some(script.moves[index].pile);
        }
        Step::Summary => return solved(script, &script.line[script.moves.len()], Base::Two),
        _ => return first_move(script, step),
    }
    picture
}

/// The steps from the verdict to just before the first move.
fn first_move(script: &Script, step: Step) -> Picture {
    let (piles, first, construction) = (script.piles(), script.moves[0], script.construction());
    let mut picture = solved(script, piles, Base::Two);
    let mut hold = |take: u64, footer: Wordings| {
        let held = Move { take, ..first };
        picture.piles = piles.play(held).unwrap_or_else(|_| piles.clone());
        (picture.loose, picture.footer) = (Some(Loose::Held(held)), footer);
        picture.pile = Some(first.pile);
    };
    match step {
        Step::Pick => {
            picture.size = Pairing::new(piles, Base::Two).largest_unpaired();
            picture.pile = Some(first.pile);
        }
        Step::Digit(index) => {
            let digit = construction.digits()[index];
            hold(construction.from - digit.so_far, words::building(construction, index + 1));
            picture.size = Some(digit.column);
        }
        Step::DigitRest => hold(first.take, words::building(construction, usize::MAX)),
        Step::Xor if piles.grundy().is_none() => hold(first.take, words::xor(construction)),
        Step::Xor | Step::Departure | Step::Lost => {
            hold(first.take, words::preview(first, &script.line[1], Base::Two));
        }
        Step::EveryWin => (picture.marks_wins, picture.pile) = (true, Some(first.pile)),
        _ => {}
    }
    picture
}

fn solved(script: &Script, piles: &Piles, base: Base) -> Picture {
    let mut picture = Picture::new(piles, base, tallest(script.piles()));
    picture.solve();
    picture
}

/// Adds the means to answer to a picture that does not yet show the answer.
fn pose(question: &Question, picture: &mut Picture) {
    match question {
        Question::Pairs(_, column) => {
            (picture.size, picture.pile) = (Some(*column), None);
            picture.answers = words::yes_and_no();
        }
        Question::Winner(_) => picture.answers = words::both_players(),
        Question::WinningMove(_) | Question::Reply(_) => {
            (picture.in_play, picture.playable) = (true, true);
        }
    }
    if !picture.answers.is_empty() {
        picture.footer.clear();
    }
}
