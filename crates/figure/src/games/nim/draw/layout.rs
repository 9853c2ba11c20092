//! Where the panels go, and which piles and sizes fit in them.

use super::grid::Grid;
use super::picture::{Loose, Picture};
use crate::ViewState;
use crate::games::nim::rules::{Piles, tallest};
use crate::scene::{Rect, Size};
use perfect_play_solver::nim::{Base, Pairing, Rules};
use std::ops::Range;

/// The height of a line of the smallest text, such as the note on sizes that are left out.
pub const SMALL_LINE: f32 = 15.0;
/// The least width of the table's first and last columns.
pub const MARGIN_COLUMN: f32 = 48.0;
/// The width of the buttons beside a pile of blocks.
pub const BUTTON: f32 = 48.0;
const LEAST_ROW: f32 = 21.0;
const MOST_ROWS: usize = 14;
const MOST_PILES_SHOWN: usize = 10;

pub struct Layout {
    /// The line for whose move it is and for unusual rules, if there is one.
    pub heading: Option<Rect>,
    /// A strip with every pile, if not all are shown.
    pub overview: Option<Rect>,
    /// The piles stand on the bottom of this. Their tags may rise above it.
    pub stacks: Rect,
    /// The height of the tag above a pile.
    pub tag: f32,
    /// The piles' counts.
    pub counts: Rect,
    /// Whether each pile has its place under its count.
    pub names_piles: bool,
    pub table: Rect,
    pub bands: Bands,
    pub shown: Range<usize>,
    pub sizes: Range<usize>,
    pub all_sizes: usize,
    /// With none, piles are labelled blocks.
    pub grid: Option<Grid>,
    /// Whether blocks have buttons that take coins from them.
    pub has_buttons: bool,
}

/// The heights of the table's parts.
#[derive(Clone, Copy)]
pub struct Bands {
    pub header: f32,
    pub row: f32,
    pub footer: f32,
    rows: usize,
    total: f32,
}

impl Bands {
    /// As many of `sizes` rows as fit in `room`, each at most `tallest_row` high.
    fn within(room: f32, sizes: usize, tallest_row: f32) -> Self {
        let (header, footer) = ((room * 0.15).clamp(24.0, 64.0), (room * 0.16).clamp(28.0, 66.0));
        let body = room - header - footer;
        let fits_all = sizes <= MOST_ROWS && sizes as f32 * LEAST_ROW <= body;
        let note = if fits_all { 0.0 } else { SMALL_LINE };
        let rows = sizes.min(((body - note) / LEAST_ROW) as usize).clamp(1, MOST_ROWS);
        let row = ((body - note) / rows as f32).clamp(LEAST_ROW, tallest_row);
        Self { header, row, footer, rows, total: header + row * rows as f32 + note + footer }
    }
}

impl Layout {
    pub fn new(picture: &Picture, size: Size, state: &ViewState) -> Self {
        let content = size.content();
        let now = picture.before_holding().into_iter().max().unwrap_or(0);
        let all_sizes = size_count(&picture.piles, picture.base, picture.tallest.max(now));
        let is_beside = is_side_by_side(size);
        let bands = if is_beside {
            Bands::within(content.height, all_sizes, 68.0)
        } else {
            Bands::within(content.height * 0.52, all_sizes, (content.height / 14.0).max(LEAST_ROW))
        };
        let (board, table) = match (picture.has_table, is_beside) {
            (false, _) => (content, content),
            (true, false) => content.split_top(content.height - bands.total - 4.0, 4.0),
            (true, true) => {
                let (board, side) = content.split_left(content.width * 0.49, content.width * 0.035);
                (board, Rect::around(side.center(), side.width, bands.total))
            }
        };
        let line = (board.height * 0.075).clamp(18.0, 30.0);
        let has_heading = picture.piles.rules() != Rules::default()
            || picture.piles.grundy().is_some()
            || (picture.is_game && board.height >= 230.0);
        let (heading, board) = board.split_top(if has_heading { line * 0.9 } else { 0.0 }, 0.0);
        let count = picture.piles.piles().len();
        // Sentences name piles by place, which is plain to see among a few.
        let names_piles = count > 4 || (count > 1 && picture.has_table && board.height >= 280.0);
        let names = if names_piles { SMALL_LINE } else { 0.0 };
        let counts = (board.height * 0.115).clamp(20.0, 46.0);
        let (stacks, below) = board.split_top(board.height - counts - names, 0.0);
        let first_size = size_in_play(picture).saturating_sub((bands.rows - 1) / 4);
        let mut layout = Self {
            heading: has_heading.then_some(heading),
            overview: None,
            stacks,
            tag: line,
            counts: Rect { height: counts, ..below },
            names_piles,
            table,
            bands,
            shown: 0..0,
            sizes: window(first_size, bands.rows, all_sizes),
            all_sizes,
            grid: None,
            has_buttons: false,
        };
        layout.show_piles(picture, state, stacks, 38.0);
        let taken = if let Some(Loose::Taken(last)) = picture.loose { last.take } else { 0 };
        let slot = Size::new(layout.slot_width(), layout.stacks.height);
        let scales = [picture.tallest.max(now), now.saturating_add(taken)];
        layout.grid = scales
            .iter()
            .find_map(|&tallest| Grid::fit(picture, tallest, layout.shown.len(), slot));
        match layout.grid {
            Some(grid) => layout.centre(grid.height),
            None => {
                layout.has_buttons = picture.in_play;
                layout.show_piles(
                    picture,
                    state,
                    stacks,
                    if picture.in_play { 96.0 } else { 68.0 },
                );
            }
        }
        layout
    }

    /// The room of one of the piles that are shown.
    pub fn slot(&self, pile: usize) -> Rect {
        let width = self.slot_width();
        let place = (pile - self.shown.start) as f32 - self.shown.len() as f32 / 2.0;
        Rect { x: self.stacks.center().x + place * width, width, ..self.stacks }
    }

    /// The room for a pile, its tag and its count: its slot, less any buttons.
    pub fn column(&self, pile: usize) -> Rect {
        let slot = self.slot(pile);
        if !self.has_buttons {
            return slot;
        }
        let both = Rect::around(slot.center(), slot.width.min(BUTTON + 160.0), slot.height);
        Rect { width: both.width - BUTTON, ..both }
    }

    fn slot_width(&self) -> f32 {
        let count = self.shown.len() as f32;
        (self.stacks.width / count).min(if count < 2.0 { 560.0 } else { 240.0 })
    }

    /// Raises the floor, so that piles which need only `height` stand in the middle of their room.
    fn centre(&mut self, height: f32) {
        let rise = (self.stacks.height - height) / 2.0;
        self.stacks.height -= rise;
        self.counts.y -= rise;
    }

    /// Chooses the piles to show in `area`, each at least `least_width` wide.
    fn show_piles(&mut self, picture: &Picture, state: &ViewState, area: Rect, least_width: f32) {
        let count = picture.piles.piles().len();
        let least_column = if picture.tallest < 1000 { 28.0 } else { 48.0 };
        let columns = ((self.table.width - 2.0 * MARGIN_COLUMN) / least_column) as usize;
        let columns = if picture.has_table { columns.max(2) } else { usize::MAX };
        let slots = ((area.width / least_width) as usize).clamp(1, MOST_PILES_SHOWN);
        // One column of the table stands for the piles that are left out.
        let fitting = if count <= slots.min(columns) { count } else { slots.min(columns - 1) };
        let (strip, below) = area.split_top(if fitting < count { 24.0 } else { 0.0 }, self.tag);
        (self.overview, self.stacks) = ((fitting < count).then_some(strip), below);
        let chosen = picture.chosen_pile(state);
        self.shown = window(chosen.or(picture.pile).unwrap_or(0), fitting, count);
        let coins = picture.piles.piles();
        let has_move = |&left: &u64| picture.piles.takes(left).next().is_some();
        if picture.playable
            && chosen.is_none()
            && coins[self.shown.clone()].iter().all(|left| !has_move(left))
        {
            self.shown = window(coins.iter().position(has_move).unwrap_or(0), fitting, count);
        }
    }
}

/// The height that a game from `start` needs at `width`, with or without the table.
pub fn height(start: &Piles, has_table: bool, width: f32) -> f32 {
    let tallest = tallest(start);
    let rows = size_count(start, Base::Two, tallest).min(MOST_ROWS) as f32;
    let piles = (130.0 + 24.0 * tallest.min(20) as f32).clamp(250.0, 340.0);
    match (has_table, is_side_by_side(Size::new(width, piles))) {
        (false, _) => piles,
        (true, true) => piles.max(150.0 + LEAST_ROW * rows),
        (true, false) => (250.0 + 2.0 * LEAST_ROW * rows).clamp(340.0, 560.0),
    }
}

fn is_side_by_side(size: Size) -> bool {
    !size.is_narrow() || (size.width >= 540.0 && size.height < 420.0)
}

/// `length` places out of `count`, with `middle` as near their middle as can be.
pub fn window(middle: usize, length: usize, count: usize) -> Range<usize> {
    let start = middle.saturating_sub(length / 2).min(count - length);
    start..start + length
}

/// How many sizes the table needs from the first move to the last, so that its rows stay put.
fn size_count(piles: &Piles, base: Base, tallest: u64) -> usize {
    let largest =
        piles.grundy().map_or(piles.rules().most_from(tallest), |grundy| grundy.largest(tallest));
    largest.checked_ilog(base as u64).map_or(1, |largest| largest as usize + 1)
}

fn size_in_play(picture: &Picture) -> usize {
    let pairing = Pairing::new(&picture.piles, picture.base);
    let unpaired = pairing.largest_unpaired().filter(|_| picture.paired_from == 0);
    picture.size.or(unpaired).unwrap_or(pairing.columns() - 1)
}
