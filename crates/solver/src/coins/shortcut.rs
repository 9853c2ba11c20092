//! The linear-time method of Tomasz Idziaszek.
//!
//! Three neighbours `x <= y >= z` are worth as much to the mover's lead as one coin `x - y + z`.
//! Once no such three are left the row falls and then rises, and there greedy is perfect.

use super::{End, Row, Run};

/// Solves a row coin by coin, without keeping it: O(n) time and at most 8 bytes a coin.
///
/// Nothing overflows with up to [`Self::MOST_COINS`] coins that [`Row::allows`], because a fused
/// coin adds or subtracts each of its coins once.
#[derive(Clone, Debug)]
pub struct Judge {
    fused: Vec<i64>,
    sum: i64,
    expected: usize,
}

impl Judge {
    /// The most coins in one case.
    pub const MOST_COINS: usize = 100_000_000;

    /// Awaits `expected` coins. The number caps its memory, and allocates nothing.
    pub const fn new(expected: usize) -> Self {
        Self { fused: Vec::new(), sum: 0, expected }
    }

    /// Adds a coin on the right.
    #[inline]
    pub fn push(&mut self, coin: i64) {
        self.push_watching(coin, |_| {});
    }

    /// Player 1's lead.
    pub fn lead(&self) -> i64 {
        let coins = greedy_picks(&self.fused).map(|(_, at)| self.fused[at]);
        coins.enumerate().map(|(turn, coin)| if turn % 2 == 0 { coin } else { -coin }).sum()
    }

    /// Player 1's total.
    pub fn total(&self) -> i64 {
        (self.sum + self.lead()) / 2
    }

    /// Tells `on_fuse` the value of each coin that fusing makes.
    #[inline]
    fn push_watching(&mut self, mut coin: i64, mut on_fuse: impl FnMut(i64)) {
        self.sum += coin;
        while let [.., x, y] = self.fused[..]
            && x.max(coin) <= y
        {
            coin += x - y;
            self.fused.truncate(self.fused.len() - 2);
            on_fuse(coin);
        }
        if self.fused.len() == self.fused.capacity() {
            self.grow();
        }
        self.fused.push(coin);
    }

    /// Doubles the stack as a `Vec` would, but never past the coins expected.
    #[cold]
    fn grow(&mut self) {
        let len = self.fused.len();
        let room = self.expected.checked_sub(len).filter(|&room| room > 0).unwrap_or(len);
        self.fused.reserve_exact(room.min(len.max(64)));
    }
}

/// The end and the place of each coin that two greedy players take.
fn greedy_picks(coins: &[i64]) -> impl Iterator<Item = (End, usize)> {
    let mut run = Run::new(0, coins.len());
    std::iter::from_fn(move || {
        let end = super::strategy::larger_end(coins, run)?;
        let place = run.place(end);
        run = run.without(end);
        Some((end, place))
    })
}

/// A coin of the shortened row: one of the row's own, or several fused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The coins that it stands for.
    pub run: Run,
    /// What it is worth to the lead of whoever takes it.
    pub value: i64,
}

/// Three neighbours becoming one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fuse {
    /// The place of `x`, and then of the result, among the pieces of that moment.
    pub at: usize,
    /// `x`, `y` and `z`.
    pub parts: [Piece; 3],
    /// `x - y + z`.
    pub result: Piece,
}

/// A greedy move on the shortened row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// The end that is taken.
    pub end: End,
    /// The piece's place in [`Shortcut::pieces`].
    pub at: usize,
    /// The piece.
    pub piece: Piece,
    /// The lead, after this pick, of the player who picked first.
    pub lead: i64,
}

/// The record of a [`Judge`] at work on a run.
#[derive(Clone, Debug)]
pub struct Shortcut {
    /// Every fusing, in order.
    pub fuses: Vec<Fuse>,
    /// The row that is left: it falls and then rises.
    pub pieces: Vec<Piece>,
    /// The greedy game on those pieces.
    pub picks: Vec<Pick>,
    /// The mover's lead.
    pub lead: i64,
    /// The mover's total.
    pub total: i64,
}

impl Shortcut {
    /// Runs the method on `run` of `row`.
    pub fn new(row: &Row, run: Run) -> Self {
        let mut judge = Judge::new(run.len);
        let (mut fuses, mut pieces) = (Vec::new(), Vec::new());
        for place in run.places() {
            let coin = lone_piece(row, place);
            pieces.push(coin);
            judge.push_watching(coin.value, |value| {
                let at = pieces.len() - 3;
                let parts = [pieces[at], pieces[at + 1], pieces[at + 2]];
                let start = parts[0].run.start;
                let result = Piece { run: Run::new(start, place + 1 - start), value };
                fuses.push(Fuse { at, parts, result });
                pieces.truncate(at);
                pieces.push(result);
            });
        }
        let (mut picks, mut lead) = (Vec::new(), 0);
        for (end, at) in greedy_picks(&judge.fused) {
            let piece = pieces[at];
            lead += if picks.len() % 2 == 0 { piece.value } else { -piece.value };
            picks.push(Pick { end, at, piece, lead });
        }
        Self { fuses, pieces, picks, lead, total: (judge.sum + lead) / 2 }
    }

    /// The pieces once `fuses` fusings are done, in O(n). `row` and `run` are those it ran on.
    pub fn pieces_after(&self, row: &Row, run: Run, fuses: usize) -> Vec<Piece> {
        let mut done = self.fuses.iter().take(fuses).peekable();
        let mut pieces = Vec::new();
        for place in run.places() {
            pieces.push(lone_piece(row, place));
            while let Some(fuse) = done.next_if(|fuse| fuse.result.run.last() == place) {
                pieces.truncate(fuse.at);
                pieces.push(fuse.result);
            }
        }
        pieces
    }
}

fn lone_piece(row: &Row, place: usize) -> Piece {
    Piece { run: Run::new(place, 1), value: row.values()[place] }
}
