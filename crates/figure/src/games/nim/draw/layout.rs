//! Where the panels go, and which piles and sizes fit in them.

use super::parts;
use super::picture::{Loose, Picture};
use crate::ViewState;
use crate::games::nim::rules::Piles;
use crate::scene::{Rect, Size};
use perfect_play_solver::nim::{Pairing, Rules};
use std::ops::Range;

/// The height of the tag above a pile.
pub const TAG: f32 = 22.0;
/// How far coins rise when they are pointed at.
pub const LIFT: f32 = 8.0;
/// The height of the note on sizes that are left out.
pub const NOTE: f32 = 16.0;
/// The least width of the table's first and last columns.
pub const MARGIN_COLUMN: f32 = 48.0;
const MOST_PILES_SHOWN: usize = 10;
const MOST_COINS_SHOWN: u64 = 192;

/// How single coins are set out, where piles are small enough for that.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Coins side by side.
    pub across: u64,
    /// From one coin to the one above it.
    pub pitch: f32,
}

pub struct Layout {
    pub heading: Rect,
    /// A strip with every pile, if not all are shown.
    pub overview: Option<Rect>,
    /// The piles stand on the bottom of this. Their tags may rise above it.
    pub stacks: Rect,
    /// Their names and counts.
    pub captions: Rect,
    pub table: Rect,
    /// The heights of the table's header, of one row and of its footer.
    pub bands: [f32; 3],
    pub shown: Range<usize>,
    pub sizes: Range<usize>,
    pub all_sizes: usize,
    /// With none, piles are labelled blocks.
    pub grid: Option<Grid>,
}

impl Layout {
    pub fn new(picture: &Picture, size: Size, state: &ViewState) -> Self {
        let (content, narrow) = (size.content(), size.is_narrow());
        let now = picture.before_holding().into_iter().max().unwrap_or(0);
        let all_sizes = size_count(picture, picture.tallest.max(now));
        let (header, footer, least_row) = if narrow {
            ((content.height * 0.088).min(48.0), 30.0, 22.0)
        } else {
            (content.height.min(420.0) / 7.0, 46.0, 28.0)
        };
        let room = if narrow { content.height * 0.47 } else { content.height } - header - footer;
        let fits_all = all_sizes as f32 * least_row <= room;
        let room = if fits_all { room } else { room - NOTE };
        let rows = all_sizes.min((room / least_row) as usize).clamp(1, 11);
        let row = (room / rows as f32).min(if narrow { content.height / 15.0 } else { 62.0 });
        let height =
            header + row * rows as f32 + footer + if rows < all_sizes { NOTE } else { 0.0 };

        let (board, table) = match (picture.has_table, narrow) {
            (false, _) => {
                (Rect::around(content.center(), content.width.min(820.0), content.height), content)
            }
            (true, true) => content.split_top(content.height - height - 6.0, 6.0),
            (true, false) => {
                let (board, side) = content.split_left(content.width * 0.49, content.width * 0.035);
                (board, Rect::around(side.center(), side.width, height))
            }
        };
        let (heading, board) = board.split_top(if narrow { 18.0 } else { 24.0 }, 0.0);
        let caption = if narrow {
            (content.height * 0.078).clamp(30.0, 44.0)
        } else {
            (board.height * 0.13).min(52.0)
        };
        let (stacks, captions) = board.split_top(board.height - caption - 3.0, 3.0);
        let mut layout = Self {
            heading,
            overview: None,
            stacks,
            captions,
            table,
            bands: [header, row, footer],
            shown: 0..0,
            sizes: window(size_in_play(picture).saturating_sub((rows - 1) / 4), rows, all_sizes),
            all_sizes,
            grid: None,
        };
        layout.show_piles(picture, state, stacks, 38.0);
        let taken = if let Some(Loose::Taken(last)) = picture.loose { last.take } else { 0 };
        layout.grid = layout.fit_coins(picture, picture.tallest.max(now));
        layout.grid = layout.grid.or_else(|| layout.fit_coins(picture, now.saturating_add(taken)));
        if layout.grid.is_none() {
            layout.show_piles(picture, state, stacks, if picture.in_play { 92.0 } else { 68.0 });
        }
        layout
    }

    /// The room of one of the piles that are shown.
    pub fn slot(&self, pile: usize) -> Rect {
        let count = self.shown.len() as f32;
        let width = (self.stacks.width / count).min(if count < 2.0 { 340.0 } else { 220.0 });
        let place = (pile - self.shown.start) as f32 - count / 2.0;
        Rect { x: self.stacks.center().x + place * width, width, ..self.stacks }
    }

    /// Chooses the piles to show in `area`, each at least `least_width` wide.
    fn show_piles(&mut self, picture: &Picture, state: &ViewState, area: Rect, least_width: f32) {
        let count = picture.piles.piles().len();
        let least_column = if picture.tallest < 1000 { 28.0 } else { 48.0 };
        let columns = ((self.table.width - 2.0 * MARGIN_COLUMN) / least_column) as usize;
        let slots = ((area.width / least_width) as usize).min(MOST_PILES_SHOWN);
        // One column of the table stands for the piles that are left out.
        let fitting = if count <= slots.min(columns) { count } else { slots.min(columns - 1) };
        let strip_height = if fitting < count { 24.0 } else { 0.0 };
        let (strip, below) = area.split_top(strip_height, TAG + LIFT / 2.0);
        (self.overview, self.stacks) = ((fitting < count).then_some(strip), below);
        let chosen = picture.chosen_pile(state);
        self.shown = window(chosen.or(picture.pile).unwrap_or(0), fitting, count);
        let coins = picture.piles.piles();
        if picture.playable
            && chosen.is_none()
            && coins[self.shown.clone()].iter().all(|&left| left == 0)
        {
            self.shown =
                window(coins.iter().position(|&left| left > 0).unwrap_or(0), fitting, count);
        }
    }

    /// The narrowest grid on which a pile of `tallest` has coins that are easy to point at.
    fn fit_coins(&self, picture: &Picture, tallest: u64) -> Option<Grid> {
        if tallest > MOST_COINS_SHOWN / self.shown.len() as u64 || tallest > 100 {
            return None;
        }
        let base = picture.base as u64;
        let round = picture.piles.rules().max.filter(|max| max.get() < 8).map(|max| max.get() + 1);
        let mut best = Grid { across: 1, pitch: 0.0 };
        for across in [1, round.unwrap_or(base), base * base] {
            let mut rows = parts::most_rows(tallest, across, picture);
            for pile in self.shown.clone() {
                rows = rows.max(parts::rows(&parts::of(picture, pile, 0..64), across));
            }
            let widest = self.slot(self.shown.start).width * 0.6 / across as f32;
            let pitch = (self.stacks.height / rows).min(widest).min(40.0);
            if best.pitch < 18.0 && pitch > best.pitch * 1.2 {
                best = Grid { across, pitch };
            }
        }
        (best.pitch >= 7.0).then_some(best)
    }
}

/// `length` places out of `count`, with `middle` as near their middle as can be.
pub fn window(middle: usize, length: usize, count: usize) -> Range<usize> {
    let start = middle.saturating_sub(length / 2).min(count - length);
    start..start + length
}

/// How many sizes the table needs from the first move to the last, so that its rows stay put.
fn size_count(picture: &Picture, tallest: u64) -> usize {
    let largest = picture.piles.rules().most_from(tallest);
    let lone = Piles::new(vec![largest], Rules::default());
    lone.map_or(1, |lone| Pairing::new(&lone, picture.base).columns())
}

fn size_in_play(picture: &Picture) -> usize {
    let pairing = Pairing::new(&picture.piles, picture.base);
    let unpaired = pairing.largest_unpaired().filter(|_| picture.paired_from == 0);
    picture.size.or(unpaired).unwrap_or(pairing.columns() - 1)
}
