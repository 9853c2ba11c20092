//! The sentence of each step of the `pairing` view.

use super::{
    Coins, Number, Size, Take, names, only_ones, play, subject, sum, unpaired, unpaired_sizes,
    winning_moves,
};
use crate::games::nim::Piles;
use crate::games::nim::position::{raises, simplest_win};
use crate::games::nim::steps::{MOST_MOVES, Script, Step};
use crate::{Sentence, listed, player_name, say};
use perfect_play_solver::nim::{
    Base, Change, Construction, Digit, Move, Pairing, base_three_misleads,
};

pub fn sentence(script: &Script, step: Step) -> Sentence {
    let piles = script.piles();
    let Some(&first) = script.moves.first() else { return play::status(piles) };
    let (pairing, construction) = (Pairing::new(piles, script.base), script.construction());
    let other_piles = script.counterexample.as_ref().unwrap_or(piles);
    match step {
        Step::Puzzle => {
            play::rules(piles.rules()).then(say!("{} is to move. Who wins?", names(piles).0))
        }
        Step::Remainders => remainders(piles),
        Step::Split(pile) => split(piles, &pairing, script.base, pile),
        Step::SplitRest => say!("The other piles split in the same way, and the table is full."),
        Step::Pair(column) => pair(&pairing, column),
        Step::PairRest => say!(
            "The smaller sizes go the same way: an even number of substacks pairs up, and an odd \
             number leaves one over."
        ),
        Step::Threes => threes(piles),
        Step::Counterexample(Base::Three) => say!("Now try these piles.").then(threes(other_piles)),
        Step::Counterexample(Base::Two) => say!(
            "Here they are in twos, which are never wrong. A pile holds at most one substack of \
             each size, so a pair always lies in two piles, and a move in one can be answered in \
             the other."
        ),
        Step::Verdict if script.base == Base::Three => {
            say!("Back to our piles, in twos.").then(verdict(piles))
        }
        Step::Verdict => verdict(piles),
        Step::Lost => lost(piles, first, &script.line[1]),
        Step::Pick => pick(piles, first),
        Step::Digit(index) => digit(construction.digits()[index], index, first),
        Step::DigitRest => say!(
            "Do the same for each smaller unpaired size: drop it if the pile has it, and put it \
             back if not. That leaves *{}* in hand.",
            Coins(first.take)
        ),
        Step::Xor => xor(construction, first),
        Step::Departure => departure(piles, first),
        Step::EveryWin => every_win(piles),
        Step::Move(index) => played(script, index),
        Step::Summary => say!(
            "After {MOST_MOVES} moves we stop watching. {0} has a winning answer to every move, \
             and the coins must run out, so *{0} wins*.",
            player_name(piles.winner())
        ),
    }
}

fn remainders(piles: &Piles) -> Sentence {
    match piles.rules().max.and_then(|max| max.checked_add(1)) {
        Some(round) => say!(
            "Whatever one player takes, the other can make it up to {0}. So whole rounds of {0} \
             change nothing: set them aside, and only each pile’s *remainder* counts.",
            Number(round.get())
        ),
        None => say!("No pile can exceed this limit, so each pile is its own *remainder*."),
    }
}

fn split(piles: &Piles, pairing: &Pairing, base: Base, pile: usize) -> Sentence {
    let mut terms = Vec::new();
    for column in (0..pairing.columns()).rev() {
        for _ in 0..pairing.digit(pile, column) {
            terms.push(Size(pairing.size(column)).to_string());
        }
    }
    let (place, coins) = (pile + 1, Number(pairing.remainders()[pile]));
    let (subject, sizes) = (subject(piles), if base == Base::Two { "2, 4, 8" } else { "3, 9, 27" });
    let opening = match pile {
        0 => say!("Split each {subject} into substacks of 1, {sizes}…, largest first."),
        _ => Sentence::default(),
    };
    opening.then(match terms.len() {
        0 => say!("Pile {place} has nothing to split, so its column is all 0s."),
        1 => say!("Pile {place} gives a single substack of *{coins}*, so a single 1 in the table."),
        _ => say!(
            "Pile {place} gives *{coins} = {}*. Its column counts its substacks of each size.",
            sum(&terms)
        ),
    })
}

/// The piles, counted from 1, that have a substack in `column`.
fn holders(pairing: &Pairing, column: usize) -> Vec<String> {
    let piles = (0..pairing.remainders().len()).filter(|&pile| pairing.digit(pile, column) > 0);
    piles.map(|pile| (pile + 1).to_string()).collect()
}

fn pair(pairing: &Pairing, column: usize) -> Sentence {
    let (size, count) = (Size(pairing.size(column)), pairing.count(column));
    let holders = holders(pairing, column);
    let places = listed(&holders, "and");
    match (count, holders.len()) {
        (0, _) => say!("There are no {size}s, so none is left over: that counts as *paired*."),
        (1, _) => say!("Only pile {places} has a substack of {size}. It has *no partner*."),
        (2, 1) => say!("Pile {places} has two {size}s. They make *a pair* within one pile."),
        (2, _) => say!(
            "Piles {places} each have a substack of {size}: *a pair*. What is taken from one can \
             be copied in the other."
        ),
        _ if pairing.is_paired(column) => {
            say!("There are {count} substacks of {size}, an even number, so they *all pair up*.")
        }
        _ => say!("There are {count} substacks of {size}, an odd number, so one has *no partner*."),
    }
}

pub fn threes(piles: &Piles) -> Sentence {
    let (mover, sizes) = (names(piles).0, unpaired(piles, Base::Three));
    let claim = if sizes.is_empty() {
        say!("In threes every size pairs up, as if {mover} must lose.")
    } else {
        say!("In threes the {sizes} are unpaired, as if {mover} could win.")
    };
    claim.then(match simplest_win(piles) {
        _ if !base_three_misleads(piles) => {
            say!("Twos say the same here, but can we trust threes?")
        }
        Some(next) => say!("*That is wrong:* {mover} wins by taking {}.", Take(next)),
        None => say!("*That is wrong:* every move of {mover}’s loses."),
    })
}

fn verdict(piles: &Piles) -> Sentence {
    let ((mover, other), winner) = (names(piles), player_name(piles.winner()));
    let terms = unpaired_sizes(piles, Base::Two, "");
    if only_ones(piles) {
        let ones = Pairing::new(piles, Base::Two).count(0);
        return play::odd_ones_lose(piles).then(say!(
            "Here the number is {ones}, so *{winner} wins*: the opposite of normal play."
        ));
    }
    let verdict = match terms.len() {
        0 => say!(
            "Every size pairs up: the nim-sum is 0. {mover} must break a pair, so *{other} wins*."
        ),
        _ => say!(
            "The unpaired sizes add up to {}, the *nim-sum*. It is not 0, so *{mover} wins* with \
             the right move.",
            Number(piles.nim_sum())
        ),
    };
    if !piles.rules().misere || piles.departure().is_some() {
        return verdict;
    }
    verdict.then(say!("Misère play is no different while two {}s are above 1.", subject(piles)))
}

fn lost(piles: &Piles, tried: Move, after: &Piles) -> Sentence {
    let ((mover, other), take) = (names(piles), Take(tried));
    match only_ones(piles) {
        _ if after.is_over() => say!("{mover} has no choice: the only coin is the last one."),
        true => say!(
            "Every move changes one {}, so none keeps an odd number of 1s with nothing larger. \
             Say {mover} takes {take}: {other} can get back to that.",
            subject(piles)
        ),
        false => say!(
            "A move changes just one column, so it *always breaks a pair*. Taking {take}, say, \
             leaves the {} unpaired.",
            unpaired(after, Base::Two)
        ),
    }
}

fn pick(piles: &Piles, first: Move) -> Sentence {
    let pairing = Pairing::new(piles, Base::Two);
    let column = pairing.largest_unpaired().unwrap_or(0);
    let (size, holders, place) =
        (Size(pairing.size(column)), holders(&pairing, column), first.pile + 1);
    say!("The largest substack without a partner is the *{size}*.").then(match holders.len() {
        1 => say!("Only pile {place} has one, so the move comes from *pile {place}*."),
        _ => say!(
            "Piles {} each have one, and any of them will do. We use *pile {place}*.",
            listed(&holders, "and")
        ),
    })
}

fn digit(digit: Digit, index: usize, first: Move) -> Sentence {
    let (size, place) = (Size(digit.size), first.pile + 1);
    match digit.change {
        Change::Drop if index == 0 => say!(
            "*Drop the {size}:* pick that substack up from pile {place}. Now no {size} is left \
             without a partner."
        ),
        Change::Drop => say!(
            "The {size}s are unpaired too, and pile {place} has one. *Drop the {size}* as well."
        ),
        Change::PutBack => say!(
            "The {size}s are unpaired, and pile {place} has none. *Put back {}* from those in \
             hand, to be the missing partner.",
            Coins(digit.size)
        ),
    }
}

fn xor(construction: Construction, first: Move) -> Sentence {
    let Construction { from, to } = construction;
    say!(
        "We flipped pile {}’s digit in each unpaired row. That is *XOR* with the nim-sum: {} XOR \
         {} = {}. So *take {}*.",
        first.pile + 1,
        Number(from),
        Number(from ^ to),
        Number(to),
        Number(first.take)
    )
}

fn departure(piles: &Piles, first: Move) -> Sentence {
    let (subject, take) = (subject(piles), Take(first));
    if only_ones(piles) {
        return say!("Take *{take}*. That hands {} an odd number of 1s.", names(piles).1);
    }
    say!(
        "*Here misère play departs.* Only one {subject} is above 1. Normal play would cut it to \
         leave an even number of 1s. Leave an *odd* number instead: take *{take}*."
    )
}

fn every_win(piles: &Piles) -> Sentence {
    let (wins, moves) = (piles.winning_moves(), winning_moves(piles));
    let count = wins.len();
    if count == 1 {
        say!(
            "Taking {moves} is *the only winning move*. After any other, {} can win.",
            names(piles).1
        )
    } else if wins.iter().any(|&next| raises(piles, next)) {
        say!(
            "There are *{count} winning moves*: take {moves}. Breaking into a round raises a \
             remainder, and that can win too."
        )
    } else if piles.departure().is_some() {
        say!("There are *{count} winning moves*: take {moves}.")
    } else {
        say!(
            "There are *{count} winning moves*, one for each pile with the largest unpaired \
             size: take {moves}."
        )
    }
}

fn played(script: &Script, index: usize) -> Sentence {
    let (before, next, after) = (&script.line[index], script.moves[index], &script.line[index + 1]);
    let last = script.moves[..index].last().filter(|last| last.pile == next.pile);
    let round =
        last.map(|last| last.take + next.take).filter(|&both| before.rules().remainder(both) == 0);
    let (mover, other) = names(before);
    play::takes(before, next).then(match (before.mover_wins(), only_ones(after)) {
        (true, _) if after.is_over() => say!("No coin is left, so *{mover} wins*."),
        (false, _) if after.is_over() => say!("That was the last coin, so *{other} wins*."),
        (true, _) if round.is_some() => say!(
            "The two moves make a whole round of {}, so every remainder is as it was.",
            Number(round.unwrap_or(0))
        ),
        (true, true) if only_ones(before) || before.rules().max.is_some() => {
            say!("That leaves {other} an odd number of 1s in the table.")
        }
        (true, true) => say!(
            "*Misère play departs here:* instead of pairing the 1s, that leaves an odd number."
        ),
        (true, false) => say!("Every size is paired, and {other} has to break a pair."),
        (false, true) => say!("That leaves an even number of 1s, as {other} wants."),
        (false, false) if only_ones(before) => {
            say!("That breaks into a round, and raises a remainder above 1.")
        }
        (false, false) => {
            say!("That breaks the pairing: the {} are unpaired.", unpaired(after, Base::Two))
        }
    })
}
