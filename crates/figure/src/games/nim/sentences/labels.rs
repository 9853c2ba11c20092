//! The words in the picture. Where a label has several wordings, the first that fits is drawn.

use super::{Coins, Number, Size, Take, only_ones, sum, unpaired_sizes};
use crate::games::nim::Piles;
use crate::number::{count, short_count};
use crate::player_name;
use perfect_play_solver::Player;
use perfect_play_solver::nim::{Base, Change, Construction, Move, Rules, base_three_misleads};
use std::ops::Range;

pub const SPLIT: &str = "Split";
pub const PAIR_UP: &str = "Pair up";
pub const THREES: &str = "Test the threes";
pub const FIND_MOVE: &str = "Find the move";
pub const NO_WAY_OUT: &str = "No way out";
pub const PLAY_OUT: &str = "Play it out";

pub const YES_OR_NO: [&str; 2] = ["yes", "no"];
pub const PLAYERS: [&str; 2] = ["First", "Second"];
pub const OPEN_PILES: &str = "Open these piles";
pub const OVERVIEW: &str = "All piles. Left and right arrows show others";
pub const SIZE: &str = "Size";
pub const PAIRED: &str = "paired?";
pub const REST: &str = "rest";
pub const OTHER_PILES: &str = "All other piles";

pub fn turn(player: Player, has_won: bool) -> String {
    let name = player_name(player);
    if has_won { format!("{name} wins") } else { format!("{name} to move") }
}

pub fn variant(rules: Rules) -> String {
    match (rules.max.map(|max| short_count(max.get())), rules.misere) {
        (None, false) => String::new(),
        (None, true) => "last coin loses".to_owned(),
        (Some(max), false) => format!("take up to {max}"),
        (Some(max), true) => format!("up to {max} · last coin loses"),
    }
}

pub fn amount(coins: u64) -> Vec<String> {
    vec![count(coins), short_count(coins)]
}

/// `words` with the amount in place of `#`: exact, then rounded, then as `short` has it.
fn with_amount(words: &str, short: &str, coins: u64) -> Vec<String> {
    let (exact, rounded) = (count(coins), short_count(coins));
    let wordings = [(words, &exact), (short, &exact), (words, &rounded), (short, &rounded)];
    wordings.iter().map(|(words, amount)| words.replace('#', amount)).collect()
}

pub fn take(coins: u64) -> Vec<String> {
    with_amount("take #", "−#", coins)
}

pub fn held(coins: u64) -> Vec<String> {
    with_amount("# in hand", "#", coins)
}

pub fn took(player: Player, coins: u64) -> Vec<String> {
    with_amount(&format!("{} took #", player_name(player)), "−#", coins)
}

/// A button that takes `coins` from `pile`: the most allowed, halved `halvings` times.
pub fn button(coins: u64, pile: u64, halvings: u64) -> Vec<String> {
    let share = match halvings {
        0 if coins == pile => "all".to_owned(),
        0 => "max".to_owned(),
        _ => format!("1/{}", 1u64 << halvings),
    };
    vec![format!("−{coins}"), share]
}

pub fn pile(pile: usize) -> Vec<String> {
    with_amount("pile #", "#", pile as u64 + 1)
}

pub fn size(base: Base, column: usize) -> String {
    Size((base as u64).pow(column as u32)).to_string()
}

pub fn sizes(base: Base, column: usize) -> String {
    size(base, column) + "s"
}

pub fn rounds(coins: u64, rules: Rules) -> Vec<String> {
    let round = rules.most_from(coins - 1) + 1;
    let mut wordings = amount(coins);
    wordings.insert(0, format!("{}×{}", Number(coins / round), Number(round)));
    wordings
}

pub fn remainder(rules: Rules) -> Vec<String> {
    rules.max.map_or(Vec::new(), |_| vec!["remainder".to_owned(), "rem.".to_owned()])
}

pub fn window(shown: &Range<usize>, count: usize) -> String {
    format!("piles {}–{} of {count}", shown.start + 1, shown.end)
}

pub fn other_sizes(larger: usize, smaller: usize) -> String {
    match (larger, smaller) {
        (0, _) => format!("smaller sizes not shown: {smaller}"),
        (_, 0) => format!("larger sizes not shown: {larger}"),
        _ => format!("sizes not shown: {larger} larger, {smaller} smaller"),
    }
}

/// What the finished table comes to.
pub fn unpaired(piles: &Piles, base: Base) -> Vec<String> {
    let (terms, total) = (unpaired_sizes(piles, Base::Two, ""), piles.nim_sum());
    let fixed = match base {
        _ if piles.is_over() => "No coin is left",
        Base::Three if base_three_misleads(piles) => "Threes give the wrong answer here",
        Base::Three => "Threes happen to agree with twos here",
        Base::Two if only_ones(piles) && total == 0 => "An even number of 1s: the mover wins",
        Base::Two if only_ones(piles) => "An odd number of 1s: the mover loses",
        Base::Two if total == 0 => "All paired: the nim-sum is 0",
        Base::Two => {
            let mut wordings = with_amount("Left unpaired: #, the nim-sum", "Nim-sum #", total);
            if terms.len() > 1 {
                let (terms, total) = (sum(&terms), Number(total));
                wordings.insert(0, format!("Left unpaired: {terms} = {total}, the nim-sum"));
            }
            return wordings;
        }
    };
    vec![fixed.to_owned()]
}

/// What the table would come to after a move.
pub fn preview(next: Move, after: &Piles, base: Base) -> Vec<String> {
    let words = match after.nim_sum() {
        _ if after.is_over() || base == Base::Three => return unpaired(after, base),
        0 if only_ones(after) => "Taking # leaves an even number of 1s",
        _ if only_ones(after) => "Taking # leaves an odd number of 1s",
        0 => "Taking # pairs every size",
        _ => "Taking # leaves sizes unpaired",
    };
    with_amount(words, words, next.take)
}

/// The pile's new height, after the first `changes` of its digits.
pub fn building(construction: Construction, changes: usize) -> Vec<String> {
    let (mut working, mut so_far) = (count(construction.from), construction.from);
    for digit in construction.digits().iter().take(changes) {
        working += if digit.change == Change::Drop { " − " } else { " + " };
        working += &Size(digit.size).to_string();
        so_far = digit.so_far;
    }
    let mut wordings = with_amount("The column is now #", "Now #", so_far);
    wordings.insert(0, format!("{working} = {}", Number(so_far)));
    wordings
}

pub fn xor(Construction { from, to }: Construction) -> Vec<String> {
    let mut wordings = with_amount("XOR with the nim-sum: take #", "Take #", from - to);
    let (sum, take, from, to) = (Number(from ^ to), Number(from - to), Number(from), Number(to));
    wordings.insert(0, format!("{from} XOR {sum} = {to}, so take {from} − {to} = {take}"));
    wordings
}

pub fn move_target(piles: &Piles, next: Move, wins: Option<bool>) -> String {
    let (take, left) = (Take(next), Number(piles.piles()[next.pile] - next.take));
    match wins {
        None => format!("Take {take}, leaving {left}"),
        Some(true) => format!("Take {take}, leaving {left}: wins"),
        Some(false) => format!("Take {take}, leaving {left}: loses"),
    }
}

pub fn table_caption(base: Base) -> &'static str {
    match base {
        Base::Two => "Pairing table: each pile’s substacks of 1, 2, 4 and so on",
        Base::Three => "Pairing table: each pile’s substacks of 1, 3, 9 and so on",
    }
}

/// A pile's header for screen readers, with the number that its column splits if that is shown.
pub fn column(pile: usize, coins: Option<u64>, rules: Rules) -> String {
    match (pile + 1, coins, rules.max) {
        (place, None, _) => format!("Pile {place}"),
        (place, Some(coins), None) => format!("Pile {place}, {}", Coins(coins)),
        (place, Some(coins), Some(_)) => format!("Pile {place}, remainder {}", Number(coins)),
    }
}

pub fn description(
    piles: &[u64],
    (player, has_won): (Player, bool),
    footer: Option<&String>,
) -> String {
    let mut words = turn(player, has_won) + ".";
    for (pile, &coins) in piles.iter().enumerate() {
        words += &format!(" Pile {} has {}.", pile + 1, Coins(coins));
    }
    if let Some(footer) = footer {
        words.extend([" ", footer, "."]);
    }
    words
}
