//! The rules, moves and results.

use super::common::{cell_name, listed_values, positions, side};
use crate::games::coins::rules::{Coins, leader};
use crate::{Hint, Opponent, Player, Sentence};
use perfect_play_solver::coins::{End, Run, parity_sums};
use perfect_play_text::{sentence, t};

pub fn rules() -> Sentence {
    sentence!("coins-rules")
}

/// The winner of a game that ends in `totals`, with the larger total and the smaller.
fn score(totals: [i64; 2]) -> (Option<Player>, i64, i64) {
    (leader(totals), totals[0].max(totals[1]), totals[0].min(totals[1]))
}

fn result(totals: [i64; 2]) -> Sentence {
    match score(totals) {
        (Some(winner), most, least) => sentence!("coins-wins", winner, most, least),
        (None, each, _) => sentence!("coins-tie", each),
    }
}

/// Who wins with perfect play, with no word on how.
pub fn forecast(coins: &Coins) -> Sentence {
    match score(coins.totals()) {
        (Some(winner), most, least) => sentence!("coins-would-win", winner, most, least),
        (None, each, _) => sentence!("coins-would-tie", each),
    }
}

/// Who wins, and by which move.
pub fn verdict(coins: &Coins) -> Sentence {
    match *coins.best_ends() {
        [] => result(coins.now.held()).then(sentence!("coins-game-over")),
        [end] => forecast(coins).then(sentence!(
            "coins-best-move",
            coin = coins.coin(end),
            side = side(end)
        )),
        _ => forecast(coins).then(sentence!("coins-best-move-either")),
    }
}

pub fn status(coins: &Coins) -> Sentence {
    let mover = coins.now.mover();
    match coins.run().len {
        0 => result(coins.now.held()),
        1 => sentence!("coins-to-take-last", mover),
        _ => sentence!("coins-to-move", mover),
    }
}

/// What each player has taken so far.
pub fn holdings(coins: &Coins) -> Sentence {
    let (first, second) = (Player::FIRST, Player::SECOND);
    let [first_total, second_total] = coins.now.held();
    sentence!("coins-holdings", first, first_total, second, second_total)
}

/// `mover` takes `coin`, at `end` of `count` coins.
pub(super) fn taking(mover: Player, coin: i64, end: End, count: usize) -> Sentence {
    match count {
        1 => sentence!("coins-takes-last", mover, coin),
        _ => sentence!("coins-takes", mover, coin, side = side(end)),
    }
}

pub fn takes(coins: &Coins, end: End) -> Sentence {
    taking(coins.now.mover(), coins.coin(end), end, coins.run().len)
}

/// A best move, with what each end guarantees.
pub fn perfect_move(coins: &Coins, end: End) -> Sentence {
    let (best, other) = (coins.secured(end), coins.secured(end.other()));
    if coins.run().len == 1 {
        takes(coins, end).then(result(coins.totals()))
    } else if best == other {
        // The tie comes first, since this also follows a right answer that named the other end.
        sentence!("coins-reason-tie", best).then(takes(coins, end))
    } else {
        takes(coins, end).then(sentence!("coins-reason-best", best, other))
    }
}

/// A computer's move, and why it made it.
pub fn reason(coins: &Coins, end: End, opponent: Opponent) -> Sentence {
    let run = coins.run();
    takes(coins, end).then(match opponent {
        _ if run.len == 1 => Sentence::default(),
        Opponent::Greedy => sentence!("coins-reason-greedy"),
        Opponent::Random => sentence!("coins-reason-random"),
        Opponent::Parity if run.len % 2 == 1 => sentence!("coins-reason-odd-count"),
        Opponent::Parity => {
            let sums = parity_sums(&coins.puzzle.row, run);
            let (own, other) = (sums[end as usize], sums[end.other() as usize]);
            sentence!("coins-reason-parity", own, other)
        }
        _ => return perfect_move(coins, end),
    })
}

pub fn mistake(coins: &Coins, end: End, cost: i64) -> Sentence {
    let (mover, coin, better) = (coins.now.mover(), coins.coin(end), coins.coin(end.other()));
    let (own, best) = (coins.secured(end), coins.secured(end.other()));
    sentence!("coins-mistake", mover, coin, cost).then(sentence!(
        "coins-mistake-reason",
        own,
        better,
        best,
        side = side(end.other())
    ))
}

/// How taking `end`, on the mover's `turn`, lost the game.
pub fn loss(coins: &Coins, end: End, turn: usize) -> Sentence {
    let (coin, other) = (coins.coin(end), coins.now.mover().other());
    match coins.prize_behind(end) {
        Some(place) => {
            sentence!(
                "coins-loss-uncovered",
                turn,
                coin,
                other,
                uncovered = coins.puzzle.coin(place)
            )
        }
        None => sentence!("coins-loss", turn, coin, other),
    }
}

pub fn hint(coins: &Coins, hint: Hint) -> Sentence {
    let other = coins.now.mover().other();
    match *coins.best_ends() {
        _ if coins.run().len == 1 => sentence!("coins-hint-last"),
        _ if hint == Hint::Idea => sentence!("coins-hint-idea", other),
        [end] => {
            let (least, most) = (coins.conceded(end), coins.conceded(end.other()));
            sentence!(
                "coins-hint-move",
                coin = coins.coin(end),
                side = side(end),
                other,
                least,
                most
            )
        }
        _ => sentence!("coins-hint-either", other, value = coins.conceded(End::Left)),
    }
}

/// Whose turn it is, over the panel.
pub fn heading(coins: &Coins) -> String {
    if coins.now.is_over() {
        return t!("coins-heading-over");
    }
    t!("coins-heading-to-move", mover = coins.now.mover())
}

/// The result, as a headline.
pub fn banner(totals: [i64; 2]) -> String {
    match score(totals) {
        (Some(winner), most, least) => t!("coins-banner-wins", winner, most, least),
        (None, each, _) => t!("coins-banner-tie", each),
    }
}

/// What the table said of these coins before they were played.
pub fn promised(coins: &Coins) -> String {
    if coins.now.is_over() {
        return String::new();
    }
    let (cell, value) = (cell_name(coins.run()), coins.puzzle.value(coins.run()));
    t!("coins-promised", cell, value, mover = coins.now.mover())
}

/// An end of `run`, in one word.
pub fn end_name(run: Run, end: End) -> String {
    t!("coins-end", side = if run.len == 1 { "last" } else { side(end) })
}

/// The name of a move's target.
pub fn take(coin: i64, end: End) -> String {
    t!("coins-take", coin, side = side(end))
}

/// What a move leaves, with no word on whether it is good.
pub fn leaves(run: Run) -> String {
    let (first, last) = positions(run);
    t!("coins-leaves", count = run.len, first, last)
}

/// How the game ends for `mover`, with numbers as `write` gives them.
pub fn outcome(totals: [i64; 2], mover: Player, write: impl Fn(i64) -> String) -> String {
    let outcome =
        leader(totals).map_or("tie", |winner| if winner == mover { "win" } else { "loss" });
    let (own, other) = (write(totals[mover.index()]), write(totals[mover.other().index()]));
    t!("coins-outcome", outcome, own, other)
}

/// A move with what it leads to, for a screen reader.
pub fn option(coin: i64, end: End, outcome: &str) -> String {
    t!("coins-option", action = take(coin, end), outcome)
}

/// The game's small picture, for a screen reader.
pub fn emblem() -> String {
    t!("coins-emblem")
}

/// The row and the trays, for a screen reader.
pub fn board(coins: &Coins) -> Sentence {
    let (run, values) = (coins.run(), listed_values(coins.values()));
    sentence!("coins-row-reading", count = run.len, first = positions(run).0, values)
        .then(holdings(coins))
}
