//! Questions, the reasons against wrong answers, and the worksheet.

use super::terms::{players, size, unpaired};
use super::{play, story};
use crate::games::nim::rules::{Piles, only_ones, round};
use crate::games::nim::steps::{Fault, Question};
use crate::{Sentence, quote};
use perfect_play_solver::Player;
use perfect_play_solver::nim::Base;
use perfect_play_text::sentence;

/// What leads up to a question, the first time that it is asked.
pub fn lead_in(question: &Question) -> Sentence {
    match question {
        Question::Winner(piles) => sentence!("play-to-move", mover = piles.mover()),
        Question::Reply(piles) if piles.departure().is_some() => sentence!("nim-ask-misere"),
        Question::Reply(_) => sentence!("nim-ask-broken"),
        Question::Pairs(..) | Question::WinningMove(_) => Sentence::default(),
    }
}

pub fn ask(question: &Question) -> Sentence {
    match question {
        Question::Pairs(pairing, column) => {
            sentence!("nim-ask-pairs", size = size(pairing.size(*column)))
        }
        Question::Winner(_) => sentence!("nim-ask-winner"),
        Question::WinningMove(piles) => sentence!("nim-ask-move", mover = piles.mover()),
        Question::Reply(piles) if piles.departure().is_some() => {
            sentence!("nim-ask-keep", mover = piles.mover())
        }
        Question::Reply(piles) => sentence!("nim-ask-mend", mover = piles.mover()),
    }
}

pub fn how_to_answer(question: &Question) -> Sentence {
    match question {
        Question::Pairs(..) => sentence!("nim-how-pairs"),
        Question::Winner(_) => {
            sentence!("nim-how-winner", first = Player::FIRST, second = Player::SECOND)
        }
        Question::WinningMove(_) | Question::Reply(_) => sentence!("nim-how-move"),
    }
}

pub fn objection(question: &Question, answer: &str, fault: Fault) -> Sentence {
    let text = quote(answer);
    match (fault, question) {
        (Fault::Illegal(error), _) => Sentence::literal(error.message()),
        (Fault::Loses(after), _) => play::flaw(&after, Base::Two),
        (Fault::Unreadable, Question::Pairs(..)) => sentence!("nim-not-yes-or-no", text),
        (Fault::Unreadable, _) => {
            sentence!("nim-not-a-player", text, first = Player::FIRST, second = Player::SECOND)
        }
        (Fault::WrongChoice, Question::Pairs(pairing, column)) => {
            let (size, count) = (size(pairing.size(*column)), pairing.count(*column));
            if pairing.is_paired(*column) {
                sentence!("nim-wrong-even", size, count)
            } else {
                sentence!("nim-wrong-odd", size, count)
            }
        }
        (_, Question::Winner(piles) | Question::WinningMove(piles) | Question::Reply(piles)) => {
            wrong_winner(piles)
        }
    }
}

fn wrong_winner(piles: &Piles) -> Sentence {
    let (mover, other) = players(piles);
    match piles.nim_sum() {
        _ if only_ones(piles) => play::misere_ending(piles),
        0 => sentence!("nim-wrong-paired", mover, other),
        _ => sentence!("nim-wrong-unpaired", mover, other, sizes = unpaired(piles, Base::Two)),
    }
}

/// A worksheet's problem. With its picture, it holds all that is needed to answer it.
pub fn task(piles: &Piles, base: Base) -> Sentence {
    let rules = play::rules(piles);
    if piles.is_over() {
        return rules.then(sentence!("play-to-move", mover = piles.mover())).then(
            if piles.grundy().is_some() {
                sentence!("take-task-over")
            } else {
                sentence!("nim-task-over")
            },
        );
    }
    let rounds = round(piles).map(|round| sentence!("nim-task-rounds", round));
    let rounds = rounds.or_else(|| piles.grundy().map(|_| sentence!("take-task-numbers")));
    let work = match base {
        Base::Two => sentence!("nim-task-twos"),
        Base::Three => sentence!("nim-task-threes"),
    };
    rules
        .then(sentence!("play-to-move", mover = piles.mover()))
        .then(rounds.unwrap_or_default())
        .then(work)
}

/// Why a problem is printed without its picture.
pub fn too_large_for_paper() -> Sentence {
    sentence!("nim-print-warning")
}

/// The answer to that problem.
pub fn key(piles: &Piles, base: Base) -> Sentence {
    match base {
        Base::Three if !piles.is_over() => play::summary(piles).then(story::threes(piles)),
        _ => play::summary(piles),
    }
}
