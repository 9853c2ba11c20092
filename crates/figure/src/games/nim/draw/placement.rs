//! Where each part of a pile stands, and each coin in a part.

use super::grid::Grid;
use super::layout::Layout;
use super::parts::{self, ALL_SIZES, Kind, Part};
use super::picture::Picture;
use crate::scene::{Point, Rect};
use std::ops::Range;

/// A part of a pile, and where it stands.
#[derive(Clone, Copy)]
pub struct Placed {
    pub pile: usize,
    pub kind: Kind,
    pub coins: u64,
    /// The coins of its pile that are under it.
    pub below: u64,
    pub area: Rect,
}

impl Placed {
    /// The lowest point of its `index`th coin, before any sway.
    pub fn foot(&self, grid: Grid, index: u64) -> Point {
        let (row, column) = (index / grid.across, index % grid.across);
        let from_middle = column as f32 - (grid.across - 1) as f32 / 2.0;
        let rise = grid.margin() + row as f32 * grid.coin.pitch;
        self.area.at(0.5, 1.0).shifted(from_middle * grid.coin.stack_width(), -rise)
    }

    /// Whether no coin lies on its `index`th.
    pub fn is_top(&self, grid: Grid, index: u64) -> bool {
        index + grid.across >= self.coins
    }
}

/// Every part that is drawn.
pub fn of_all(picture: &Picture, layout: &Layout) -> Vec<Placed> {
    let of_pile = |pile| place(picture, layout, pile, &parts::drawn(picture, pile, sizes(layout)));
    layout.shown.clone().flat_map(of_pile).collect()
}

/// The parts of `pile` while nobody points at it.
pub fn resting(picture: &Picture, layout: &Layout, pile: usize) -> Vec<Placed> {
    place(picture, layout, pile, &parts::resting(picture, pile, sizes(layout)))
}

/// Where the group of `size` in `pile` stands.
pub fn group(placed: &[Placed], pile: usize, size: usize) -> Option<Rect> {
    placed.iter().find(|at| at.pile == pile && at.kind == Kind::Group(size)).map(|at| at.area)
}

fn sizes(layout: &Layout) -> Range<usize> {
    if layout.grid.is_some() { ALL_SIZES } else { layout.sizes.clone() }
}

fn place(picture: &Picture, layout: &Layout, pile: usize, parts: &[Part]) -> Vec<Placed> {
    let room = layout.column(pile);
    // Each block has room for its label, and the rest of the height is to scale.
    let least = (room.height / parts.len().max(1) as f32).min(28.0);
    let total: f32 = parts.iter().map(|part| part.coins as f32).sum();
    let tallest = picture.piles.piles().iter().fold(total, |most, &coins| most.max(coins as f32));
    let spare = (room.height * total / tallest - least * parts.len() as f32).max(0.0);
    let (mut floor, mut below) = (room.bottom(), 0);
    let stack = |&Part { kind, coins }: &Part| {
        let (width, height, gap) = match layout.grid {
            Some(grid) => (grid.part_width(), grid.part_height(coins), grid.gap()),
            None => (
                (room.width * if layout.has_buttons { 0.9 } else { 0.76 }).min(130.0),
                least + spare * (coins as f32 / total),
                (least / 9.0).min(3.0),
            ),
        };
        floor -= height;
        let area = Rect::new(room.center().x - width / 2.0, floor + gap, width, height - gap);
        below += coins;
        Placed { pile, kind, coins, below: below - coins, area }
    };
    parts.iter().map(stack).collect()
}
