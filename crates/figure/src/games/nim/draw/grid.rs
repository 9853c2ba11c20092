//! The size of single coins, and how many stand side by side.

use super::parts::{ALL_SIZES, Splitting};
use super::picture::Picture;
use crate::games::nim::rules::round;
use crate::scene::Size;
use crate::scene::widgets::stack::CoinSize;

/// The room between a part's coins and its outline, in pitches.
const MARGIN: f32 = 0.12;
/// The gap between two outlines, in pitches.
const GAP: f32 = 0.14;
/// What a part takes besides its rows of coins, in pitches.
const PADDING: f32 = CoinSize::OVERHANG + 2.0 * MARGIN + GAP;
const LARGEST_PITCH: f32 = 54.0;
const LEAST_PITCH: f32 = 6.0;
const TALLEST_PILE: u64 = 100;
const MOST_COINS: u64 = 192;

/// How single coins are set out, where piles are small enough for that.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Coins side by side.
    pub across: u64,
    pub coin: CoinSize,
    /// The most that a pile is ever high.
    pub height: f32,
}

impl Grid {
    /// The narrowest grid on which `count` piles of up to `tallest`, each in `slot`, have coins
    /// that are easy to see. It serves a whole game, so that the scale holds still.
    pub fn fit(picture: &Picture, tallest: u64, count: usize, slot: Size) -> Option<Self> {
        if tallest > TALLEST_PILE.min(MOST_COINS / count as u64) {
            return None;
        }
        // Groups need room beside them for their sizes and their ties.
        let width = slot.width * if picture.has_table { 0.6 } else { 0.82 };
        // One stack reads best as one pile, so among others it stays until its coins are very thin.
        let good_pitch = match (picture.is_game, count) {
            (true, 1) => 24.0,
            (true, _) => 11.0,
            (false, _) => 10.0,
        };
        let with = |across: u64| {
            let rows = most_rows(picture, tallest, across);
            let pitch = (slot.height / rows).min(LARGEST_PITCH);
            let coin = CoinSize::within(width / across as f32, pitch);
            Self { across, coin, height: rows * coin.pitch }
        };
        let mut best = with(1);
        for across in wider_rows(picture) {
            if best.coin.pitch >= good_pitch {
                break;
            }
            best = Some(with(across))
                .filter(|wider| wider.coin.pitch > best.coin.pitch * 1.3)
                .unwrap_or(best);
        }
        (best.coin.pitch >= LEAST_PITCH).then_some(best)
    }

    /// The height of a part of `coins`, with the gap above it.
    pub fn part_height(self, coins: u64) -> f32 {
        rows(coins, self.across) * self.coin.pitch
    }

    pub fn part_width(self) -> f32 {
        self.across as f32 * self.coin.stack_width() + 3.0 * self.margin()
    }

    pub fn margin(self) -> f32 {
        MARGIN * self.coin.pitch
    }

    pub fn gap(self) -> f32 {
        GAP * self.coin.pitch
    }
}

/// How many coins may stand side by side. Beside the table, rows follow the rounds or the groups.
/// Without it they avoid the rounds, which would give the method away.
fn wider_rows(picture: &Picture) -> Vec<u64> {
    let (base, round) = (picture.base as u64, round(&picture.piles));
    if picture.has_table {
        return vec![round.filter(|&round| round <= 8).unwrap_or(base), base * base];
    }
    [2, 3, 5, 7].into_iter().filter(|&across| Some(across) != round).collect()
}

/// The pitches that a part of `coins` is high.
fn rows(coins: u64, across: u64) -> f32 {
    if coins == 0 { 0.0 } else { coins.div_ceil(across) as f32 + PADDING }
}

/// The pitches that a pile of up to `tallest` can need, with any move lifted off it.
fn most_rows(picture: &Picture, tallest: u64, across: u64) -> f32 {
    let piles = &picture.piles;
    let base = picture.has_table.then_some(picture.base);
    let splitting =
        Splitting { piles, sets_rounds_aside: picture.has_table, base, sizes: ALL_SIZES };
    let leaving = |left: u64| {
        let parts: f32 = splitting.parts(left).iter().map(|part| rows(part.coins, across)).sum();
        parts + rows(piles.takes(tallest - left).next_back().unwrap_or(0), across)
    };
    (0..=tallest).map(leaving).fold(1.0, f32::max)
}
