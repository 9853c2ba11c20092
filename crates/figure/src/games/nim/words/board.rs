//! The words in the picture, and those that describe it to a screen reader.

use super::terms::{self, coins_and_pile, unpaired_sizes};
use crate::Sentence;
use crate::games::nim::rules::{Piles, only_ones};
use crate::number::{count, short_count};
use crate::numbering::shown;
use perfect_play_solver::Player;
use perfect_play_solver::nim::{Base, Change, Construction, Move, Rules, base_three_misleads};
use perfect_play_text::{all_of, name_of, one_of, player_name, sentence, t};
use std::ops::Range;

/// Ever shorter ways to say one thing. The first that fits is drawn.
pub type Wordings = Vec<String>;

/// One of a question's two answers: what choosing it says, and what its button is called.
pub struct Answer {
    pub id: String,
    pub name: String,
}

pub fn yes_and_no() -> Vec<Answer> {
    let answers = [("yes", t!("nim-answer-yes")), ("no", t!("nim-answer-no"))];
    answers.map(|(id, name)| Answer { id: id.to_owned(), name }).into()
}

pub fn both_players() -> Vec<Answer> {
    // An author may have given both players one name.
    let is_unique = name_of(Player::FIRST).to_lowercase() != name_of(Player::SECOND).to_lowercase();
    let id = |player| if is_unique { name_of(player) } else { player_name(player).to_owned() };
    Player::all(2).map(|player| Answer { id: id(player), name: name_of(player) }).collect()
}

pub fn turn(player: Player, has_won: bool) -> String {
    if has_won { t!("nim-has-won", player) } else { t!("nim-to-move", player) }
}

/// How the rules differ from plain Nim, if they do.
pub fn variant(piles: &Piles) -> Option<String> {
    let rules = piles.rules();
    if let Some(set) = piles.grundy().map(|grundy| grundy.set()) {
        let rule = if set.is_squares() {
            t!("take-variant-squares")
        } else {
            t!("take-variant", counts = one_of(set.counts()))
        };
        return Some(if rules.misere { t!("take-variant-misere", rule) } else { rule });
    }
    match (rules.max.map(|max| short_count(max.get())), rules.misere) {
        (None, false) => None,
        (None, true) => Some(t!("nim-variant-misere")),
        (Some(most), false) => Some(t!("nim-variant-max", most)),
        (Some(most), true) => Some(t!("nim-variant-both", most)),
    }
}

pub fn amount(coins: u64) -> Wordings {
    vec![count(coins), short_count(coins)]
}

/// `long` and then `short` of the exact amount, and then of the rounded one.
fn with_amount(coins: u64, long: impl Fn(&str) -> String, short: fn(&str) -> String) -> Wordings {
    amount(coins).iter().flat_map(|coins| [long(coins), short(coins)]).collect()
}

fn minus(amount: &str) -> String {
    format!("−{amount}")
}

pub fn take(coins: u64) -> Wordings {
    with_amount(coins, |coins| t!("nim-tag-take", coins), minus)
}

pub fn held(coins: u64) -> Wordings {
    with_amount(coins, |coins| t!("nim-tag-held", coins), str::to_owned)
}

pub fn took(player: Player, coins: u64) -> Wordings {
    with_amount(coins, |coins| t!("nim-tag-took", player, coins), minus)
}

/// A button that takes `coins` from `pile`: the most allowed, halved `halvings` times.
pub fn button(coins: u64, pile: u64, halvings: u64) -> Wordings {
    let share = match halvings {
        0 if coins == pile => t!("nim-button-all"),
        0 => t!("nim-button-max"),
        _ => format!("1/{}", 1u64 << halvings),
    };
    vec![minus(&coins.to_string()), share]
}

/// A button for one of the counts of a take-away set.
pub fn count_button(coins: u64) -> Wordings {
    amount(coins).iter().map(|coins| minus(coins)).collect()
}

pub fn pile(index: usize) -> Wordings {
    vec![t!("nim-pile", pile = shown(index)), count(shown(index) as u64)]
}

pub fn size(base: Base, column: usize) -> String {
    terms::size((base as u64).pow(column as u32))
}

pub fn sizes(base: Base, column: usize) -> String {
    t!("nim-sizes", size = size(base, column))
}

pub fn rounds(coins: u64, rules: Rules) -> Wordings {
    if rules.max.is_none() {
        return amount(coins);
    }
    let round = rules.most_from(coins - 1) + 1;
    [vec![format!("{}×{}", count(coins / round), count(round))], amount(coins)].concat()
}

pub fn remainder(piles: &Piles) -> Wordings {
    if piles.grundy().is_some() {
        return vec![t!("take-heading"), t!("take-heading-short")];
    }
    piles.rules().max.map_or(Vec::new(), |_| vec![t!("nim-remainder"), t!("nim-remainder-short")])
}

pub fn paired_heading() -> Wordings {
    vec![t!("nim-paired"), "?".to_owned()]
}

pub fn paired(is_paired: bool) -> String {
    if is_paired { t!("nim-yes") } else { t!("nim-no") }
}

pub fn rest_heading() -> Wordings {
    vec![t!("nim-rest"), "…".to_owned()]
}

pub fn overview() -> String {
    t!("nim-overview")
}

pub fn window(piles: &Range<usize>, count: usize) -> Wordings {
    let (first, last) = (shown(piles.start), shown(piles.end - 1));
    vec![t!("nim-window", first, last, count), format!("{first}–{last} / {count}")]
}

pub fn other_sizes(larger: usize, smaller: usize) -> Wordings {
    let words = match (larger, smaller) {
        (0, _) => t!("nim-smaller-sizes", smaller),
        (_, 0) => t!("nim-larger-sizes", larger),
        _ => t!("nim-other-sizes", larger, smaller),
    };
    vec![words, "…".to_owned()]
}

/// What the finished table comes to.
pub fn total(piles: &Piles, base: Base) -> Wordings {
    vec![match (base, piles.nim_sum()) {
        _ if piles.is_over() && piles.grundy().is_some() => t!("take-total-over"),
        _ if piles.is_over() => t!("nim-total-over"),
        (Base::Three, _) if base_three_misleads(piles) => t!("nim-total-threes-wrong"),
        (Base::Three, _) => t!("nim-total-threes-right"),
        (_, 0) if only_ones(piles) => t!("nim-total-even-ones"),
        _ if only_ones(piles) => t!("nim-total-odd-ones"),
        (_, 0) => t!("nim-total-paired"),
        (_, sum) => {
            let listed = t!("nim-total-unpaired", sizes = all_of(unpaired_sizes(piles, base)));
            let summed = amount(sum).into_iter().map(|sum| t!("nim-total-sum", sum));
            return [listed].into_iter().chain(summed).collect();
        }
    }]
}

/// What the table would come to after a move.
pub fn preview(next: Move, after: &Piles, base: Base) -> Wordings {
    if after.is_over() || base == Base::Three {
        return total(after, base);
    }
    let wording = |coins: String| match (after.nim_sum(), only_ones(after)) {
        (0, true) => t!("nim-preview-even-ones", coins),
        (_, true) => t!("nim-preview-odd-ones", coins),
        (0, false) => t!("nim-preview-paired", coins),
        (_, false) => t!("nim-preview-unpaired", coins),
    };
    amount(next.take).into_iter().map(wording).chain(total(after, base)).collect()
}

/// The pile's new height, after the first `changes` of its digits.
pub fn building(construction: Construction, changes: usize) -> Wordings {
    let (mut working, mut so_far) = (count(construction.from), construction.from);
    for digit in construction.digits().iter().take(changes) {
        working += if digit.change == Change::Drop { " − " } else { " + " };
        working += &terms::size(digit.size);
        so_far = digit.so_far;
    }
    let result =
        with_amount(so_far, |coins| t!("nim-column-now", coins), |coins| format!("= {coins}"));
    [vec![format!("{working} = {}", count(so_far))], result].concat()
}

pub fn xor(Construction { from, to }: Construction) -> Wordings {
    let coins = from - to;
    [vec![t!("nim-xor-line", from, to, coins, sum = from ^ to)], take(coins)].concat()
}

/// The name of a move's target, with whether it wins if that is on show.
pub fn move_target(next: Move, wins: Option<bool>) -> String {
    let (coins, pile) = coins_and_pile(next);
    match wins {
        None => t!("nim-target", coins, pile),
        Some(true) => t!("nim-target-wins", coins, pile),
        Some(false) => t!("nim-target-loses", coins, pile),
    }
}

pub fn table_caption(base: Base) -> String {
    match base {
        Base::Two => t!("nim-table-twos"),
        Base::Three => t!("nim-table-threes"),
    }
}

/// The table's headers: one for each of `piles`, with the number that it splits if that is shown.
pub fn columns(
    piles: impl Iterator<Item = (usize, Option<u64>)>,
    has_others: bool,
    game: &Piles,
) -> Vec<String> {
    let piles = piles.map(|(index, coins)| match (shown(index), coins, game.rules().max) {
        (pile, None, _) => t!("nim-column", pile),
        (pile, Some(coins), _) if game.grundy().is_some() => t!("take-column", pile, coins),
        (pile, Some(coins), None) => t!("nim-column-coins", pile, coins),
        (pile, Some(coins), Some(_)) => t!("nim-column-remainder", pile, coins),
    });
    let others = has_others.then(|| t!("nim-column-others"));
    [t!("nim-column-size")]
        .into_iter()
        .chain(piles)
        .chain(others)
        .chain([t!("nim-paired")])
        .collect()
}

/// A sentence for each pile, with its exact count.
pub fn piles(coins: &[u64]) -> impl Iterator<Item = Sentence> {
    (1usize..).zip(coins).map(|(pile, coins)| sentence!("nim-read-pile", pile, coins))
}

pub fn description(turn: &str, coins: &[u64], footer: Option<&String>) -> String {
    let read = |label: &str| sentence!("nim-read-label", label);
    piles(coins).chain(footer.map(|footer| read(footer))).fold(read(turn), Sentence::then).plain()
}
