//! What the `grundy` view says and asks.

use super::play;
use crate::games::nim::rules::take::SEARCHED;
use crate::games::nim::steps::{Row, RowStep};
use crate::{Reply, Sentence, typed};
use perfect_play_text::{all_of, one_of, sentence, t};

pub fn of_step(row: &Row, step: RowStep) -> Sentence {
    match step {
        RowStep::Puzzle => play::rules(&row.piles).then(sentence!("grundy-step-puzzle")),
        RowStep::Pile(coins) => match &row.reach(coins)[..] {
            [] => sentence!("grundy-step-end", coins),
            reach => {
                let (seen, number) = (row.reached_numbers(coins), row.piles.worth(coins));
                let (count, seen, reach) = (seen.len(), all_of(seen), one_of(reach));
                sentence!("grundy-step", coins, reach, count, seen, number)
            }
        },
        RowStep::Period => period(row),
        RowStep::Piles => {
            let numbers = row.piles.piles().iter().map(|&coins| row.piles.worth(coins));
            let (count, piles) = (row.piles.piles().len(), all_of(row.piles.piles()));
            sentence!("grundy-step-piles", count, piles, numbers = all_of(numbers))
        }
    }
}

pub fn period(row: &Row) -> Sentence {
    match row.period {
        Some((start, length)) => sentence!("grundy-period", start, length),
        None if row.piles.grundy().is_some_and(|grundy| grundy.set().is_squares()) => {
            sentence!("grundy-period-squares")
        }
        None => sentence!("grundy-period-unknown", searched = SEARCHED),
    }
}

pub fn question(coins: u64) -> Sentence {
    sentence!("grundy-ask", coins)
}

pub fn reply(row: &Row, coins: u64, answer: &str) -> Reply {
    match typed::natural(answer, 0, u64::MAX, &t!("grundy-the-number")) {
        Err(error) => error.into(),
        Ok(number) if number == row.piles.worth(coins) => Reply::Right,
        Ok(number) if row.reached_numbers(coins).contains(&number) => {
            Reply::Wrong(sentence!("grundy-wrong-reached", number))
        }
        Ok(number) => Reply::Wrong(sentence!("grundy-wrong-large", number)),
    }
}

pub fn task(row: &Row) -> Sentence {
    play::rules(&row.piles).then(sentence!("grundy-task"))
}
