//! The words in a map's picture, and those that describe it to a screen reader.

use crate::games::impartial::rules::Subject;
use crate::games::impartial::rules::guess::pile_name;
use crate::number::short_count;
use perfect_play_text::{all_of, t};

/// `a = 3`
pub fn pile(index: usize, piles: usize, coins: u64) -> String {
    format!("{} = {}", pile_name(index, piles), short_count(coins))
}

pub fn letter(is_lost: bool) -> String {
    if is_lost { t!("map-letter-lost") } else { t!("map-letter-won") }
}

pub fn cell(is_lost: Option<bool>, is_guessed: bool) -> String {
    match is_lost {
        Some(is_lost) => t!("map-cell", is_lost, is_guessed),
        None if is_guessed => t!("map-cell-guessed"),
        None => String::new(),
    }
}

pub fn verdict(is_lost: Option<bool>) -> String {
    is_lost.map_or_else(|| t!("map-card-question"), |is_lost| t!("map-card-verdict", is_lost))
}

pub fn mark_button(is_lost: bool) -> String {
    if is_lost { t!("map-i-lose") } else { t!("map-i-win") }
}

pub fn move_target(left: &[u64]) -> String {
    t!("map-target-move", piles = all_of(left))
}

pub fn coin_target(pile: usize, coins: u64) -> String {
    t!("map-target-take", coins, pile = pile + 1)
}

/// What the map leaves out, if anything.
pub fn cut(subject: &Subject) -> Option<String> {
    let has_more_piles = subject.piles.len() > subject.dimensions();
    subject.is_cut().then(|| t!("map-cut", has_more_piles, most = subject.tallest()))
}

pub fn description(corner: &[u64], in_hand: Option<&[u64]>) -> String {
    let corner = all_of(corner);
    match in_hand {
        Some(piles) => t!("map-description-at", corner, piles = all_of(piles)),
        None => t!("map-description", corner),
    }
}

pub fn table_caption(layer: Option<u64>) -> String {
    layer.map_or_else(|| t!("map-table"), |coins| t!("map-table-layer", coins))
}
