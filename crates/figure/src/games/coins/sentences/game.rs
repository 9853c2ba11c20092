//! The rules, moves and results.

use super::{Cell, Count, Positions, Whole, cell_heading, names};
use crate::games::coins::pieces::fitted;
use crate::games::coins::position::{Coins, leader};
use crate::number::whole;
use crate::{Hint, Opponent, Player, Sentence, player_name, say};
use perfect_play_solver::coins::{End, Run, parity_sums};

pub const TAKE: [&str; 2] = ["Take left", "Take right"];
pub(super) const SIDES: [&str; 2] = ["left", "right"];

pub fn rules() -> Sentence {
    say!(
        "Two players take turns to take a coin from either end of the row, and the larger total wins."
    )
}

/// Step 0 of a view that goes by `plan`.
pub fn opening(coins: &Coins, plan: &str) -> Sentence {
    rules().then(if coins.now.is_over() { status(coins) } else { Sentence::marked(plan) })
}

pub fn result(totals: [i64; 2]) -> Sentence {
    let (most, least) = (Whole(totals[0].max(totals[1])), Whole(totals[0].min(totals[1])));
    match leader(totals) {
        Some(winner) => say!("*{} wins, {most} to {least}.*", player_name(winner)),
        None => say!("*It is a draw, {most} each.*"),
    }
}

pub fn verdict(coins: &Coins) -> Sentence {
    let mover = names(coins).0;
    result(coins.totals()).then(match coins.best_ends() {
        [] => say!("The game is over."),
        &[end] => {
            let (coin, side) = (Whole(coins.coin(end)), SIDES[end as usize]);
            say!("That is with perfect play, in which {mover} takes the {coin} on the {side}.")
        }
        _ => say!("That is with perfect play, in which {mover} may take either end."),
    })
}

pub fn status(coins: &Coins) -> Sentence {
    if coins.now.is_over() {
        return result(coins.now.held());
    }
    say!("{} is to move: pick an end coin.", names(coins).0)
}

/// Over the panel during a game: the cell that it shows, or else whose turn it is.
pub fn heading(coins: &Coins, cell: Option<Run>) -> String {
    match cell {
        Some(_) => cell_heading(cell),
        None if coins.now.is_over() => "The game is over".to_owned(),
        None => names(coins).0.to_owned() + " is to move",
    }
}

/// What the table said of these coins before they were played.
pub fn promised(coins: &Coins) -> String {
    if coins.now.is_over() {
        return String::new();
    }
    let (mover, value) = (names(coins).0, Whole(coins.puzzle.value(coins.run())));
    format!("{} promised {value} to {mover}", Cell(coins.run()))
}

pub fn take_name(run: Run, end: End) -> &'static str {
    if run.len == 1 { "Take it" } else { TAKE[end as usize] }
}

pub fn take(coin: i64, end: End) -> String {
    format!("Take the {} on the {}", Whole(coin), SIDES[end as usize])
}

pub fn takes(coins: &Coins, end: End) -> Sentence {
    let (mover, coin) = (names(coins).0, Whole(coins.coin(end)));
    match coins.run().len {
        1 => say!("{mover} takes the last coin, the *{coin}*."),
        _ => say!("{mover} takes the *{coin}* on the {}.", SIDES[end as usize]),
    }
}

/// A best move, with what each end makes sure of.
pub fn perfect_move(coins: &Coins, end: End) -> Sentence {
    let (best, other) = (Whole(coins.secured(end)), Whole(coins.secured(end.other())));
    takes(coins, end).then(if coins.run().len == 1 {
        result(coins.totals())
    } else if best == other {
        say!("Either end makes sure of {best} from these coins.")
    } else {
        say!("That makes sure of {best} from these coins; the other end, of only {other}.")
    })
}

pub fn reason(coins: &Coins, end: End, opponent: Opponent) -> Sentence {
    let run = coins.run();
    takes(coins, end).then(match opponent {
        _ if run.len == 1 => Sentence::default(),
        Opponent::Greedy => say!("Greedy play takes the larger end, and looks no further."),
        Opponent::Random => say!("That end was drawn at random."),
        Opponent::Parity if run.len % 2 == 1 => {
            say!("With an odd count there is no choice of odd or even places, so it takes the larger end.")
        }
        Opponent::Parity => {
            let sums = parity_sums(&coins.puzzle.row, run);
            let (own, other) = (Whole(sums[end as usize]), Whole(sums[end.other() as usize]));
            say!("Every second coin from that end adds up to {own}, and the others to {other}.")
        }
        _ => return perfect_move(coins, end),
    })
}

/// What each end leaves the opponent, by the table.
fn left_by(coins: &Coins, end: End) -> Whole {
    Whole(coins.puzzle.row.sum(coins.run()) - coins.secured(end))
}

pub fn mistake(coins: &Coins, end: End, cost: i64) -> Sentence {
    let other = names(coins).1;
    let (coin, better) = (Whole(coins.coin(end)), Whole(coins.coin(end.other())));
    let (given, least) = (left_by(coins, end), left_by(coins, end.other()));
    let (cost, side) = (Whole(cost), SIDES[end.other() as usize]);
    say!(
        "Taking the {coin} *gives away {cost}*: by the table, {other} can now be sure of {given} from the rest. After the {better} on the {side}, that would have been only {least}."
    )
}

pub fn hint(coins: &Coins, hint: Hint) -> Sentence {
    let other = names(coins).1;
    match coins.best_ends() {
        _ if coins.run().len == 1 => say!("Only one coin is left: take it."),
        _ if hint == Hint::Idea => say!(
            "Whatever {other} does not get is yours. So look past the coin that you take: which end *leaves {other} less*? The table has a cell for each."
        ),
        &[end] => {
            let (least, most) = (left_by(coins, end), left_by(coins, end.other()));
            let (coin, side) = (Whole(coins.coin(end)), SIDES[end as usize]);
            say!(
                "Take *the {coin} on the {side}*. Then {other} can be sure of only {least} from the rest, against {most} if you take the other end."
            )
        }
        _ => say!(
            "*Either end* will do: {other} can then be sure of {} from the rest.",
            left_by(coins, End::Left)
        ),
    }
}

/// What a move leaves, with no word on whether it is good.
pub fn leaves(run: Run) -> String {
    if run.is_empty() { "ends the game".to_owned() } else { format!("leaves {}", Positions(run)) }
}

/// How the game ends for `mover`, with numbers that fit in `room`.
pub fn ends_in(totals: [i64; 2], mover: Player, room: f32) -> String {
    let outcome = match leader(totals) {
        Some(winner) if winner == mover => "wins",
        Some(_) => "loses",
        None => "draws",
    };
    let (own, other) = (totals[mover.index()], totals[mover.other().index()]);
    format!("{outcome} {} to {}", fitted(own, room), fitted(other, room))
}

pub fn option(coin: i64, end: End, outcome: &str) -> String {
    format!("Taking the {} on the {} {outcome}.", Whole(coin), SIDES[end as usize])
}

/// Values in a list. A long one keeps its ends.
pub fn values(values: &[i64]) -> String {
    let mut items = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        if index < 10 || index + 10 >= values.len() {
            items.push(whole(value));
        } else if index == 10 {
            items.push(format!("{} more", Count(values.len() - 20)));
        }
    }
    items.join("; ")
}

pub fn board(coins: &Coins) -> String {
    let ([first, second], run) = (coins.now.held().map(Whole), coins.run());
    let row = values(&coins.puzzle.row.values()[run.places()]);
    if run.is_empty() {
        return format!("No coin is left. First holds {first} and Second {second}.");
    }
    format!(
        "The row, from position {}: {row}. First holds {first} and Second {second}.",
        run.start + 1
    )
}

pub fn ask_end(mover: Player) -> Sentence {
    say!("*Which end should {} take?* Pick the coin, or type L or R.", player_name(mover))
}

pub fn not_best(coins: &Coins, end: End) -> Sentence {
    let (coin, total) = (Whole(coins.coin(end)), Whole(coins.secured(end)));
    let best = Whole(coins.secured(end.other()));
    say!("Taking the {coin} makes sure of only {total}, and the cell promises {best}.")
}
