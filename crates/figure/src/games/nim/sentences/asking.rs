//! Questions, the reasons against wrong answers, and the worksheet.

use super::{Size, names, only_ones, play, story, subject, unpaired};
use crate::games::nim::Piles;
use crate::{Sentence, quote, say};
use perfect_play_solver::nim::{Base, Pairing};

pub fn pairs(pairing: &Pairing, column: usize) -> Sentence {
    say!("Do the *{}s* pair up, with none left over? Answer yes or no.", Size(pairing.size(column)))
}

pub fn wrong_pairs(pairing: &Pairing, column: usize) -> Sentence {
    let (size, count) = (Size(pairing.size(column)), pairing.count(column));
    if pairing.is_paired(column) {
        say!("The row of {size}s adds up to {count}. That is even, so none is left over.")
    } else {
        say!("The row of {size}s adds up to {count}. That is odd, so one is left over.")
    }
}

pub fn winner(piles: &Piles) -> Sentence {
    say!("{} is to move. With perfect play, *who wins*: First or Second?", names(piles).0)
}

pub fn wrong_winner(piles: &Piles) -> Sentence {
    let (mover, other) = names(piles);
    match piles.nim_sum() {
        _ if only_ones(piles) => play::odd_ones_lose(piles),
        0 => say!("Every size is paired, so {mover} must break a pair, and {other} can answer."),
        _ => say!(
            "The {} are unpaired, so {mover} can choose what to leave {other}.",
            unpaired(piles, Base::Two)
        ),
    }
}

pub fn winning_move(piles: &Piles) -> Sentence {
    say!("*Which move wins* for {}?", names(piles).0).then(how_to_answer())
}

pub fn reply(piles: &Piles) -> Sentence {
    let mover = names(piles).0;
    match piles.departure() {
        Some(_) => say!("The last coin loses. *Which move keeps the win* for {mover}?"),
        None => say!("The pairing is broken. How can {mover} *restore it*?"),
    }
    .then(how_to_answer())
}

fn how_to_answer() -> Sentence {
    say!("Choose the coins, or type pile:coins, such as 2:5 for 5 from pile 2.")
}

pub fn wrong_move(after: &Piles) -> Sentence {
    play::flaw(after, Base::Two)
}

pub fn answer_with(typed: &str, [one, other]: [&str; 2]) -> Sentence {
    Sentence::literal(&format!("Answer {one} or {other}, not {}.", quote(typed)))
}

pub fn task(piles: &Piles, base: Base) -> Sentence {
    let (mover, subject) = (names(piles).0, subject(piles));
    play::rules(piles.rules()).then(match base {
        _ if piles.is_over() => say!("No coin is left. Who has won?"),
        Base::Two => say!(
            "{mover} is to move. Split each {subject} to fill in the table. Who wins? Give every \
             winning move."
        ),
        Base::Three => say!(
            "{mover} is to move. Split each {subject} into threes to fill in the table. Does it \
             tell who wins?"
        ),
    })
}

pub fn key(piles: &Piles, base: Base) -> Sentence {
    match base {
        Base::Three if !piles.is_over() => play::summary(piles).then(story::threes(piles)),
        _ => play::summary(piles),
    }
}
