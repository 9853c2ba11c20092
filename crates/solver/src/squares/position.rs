//! The rules.

use super::rows;
use crate::Player;
use thiserror::Error;

/// The two readings of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Turn t places a square of side t. Whoever places last has the most area.
    Exact,
    /// Turn t places a square of any side up to t, until the rectangle is full. Two play.
    UpTo,
}

/// A square on whole km. Squares compare in board order: by row, then column, then side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The top row, from 0.
    pub y: u32,
    /// The left column, from 0.
    pub x: u32,
    /// The side in km.
    pub side: u32,
}

impl Square {
    /// Whether the two share a cell.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.x.saturating_add(other.side)
            && other.x < self.x.saturating_add(self.side)
            && self.y < other.y.saturating_add(other.side)
            && other.y < self.y.saturating_add(self.side)
    }
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    /// A side is 0, or more than [`Position::LONGEST_SIDE`].
    #[error("a side of the rectangle must be 1 to 64 km")]
    Size,
    /// There are fewer than two players, or more than [`Player::MOST`].
    #[error("there must be 2 to 6 players")]
    Players,
    /// [`Sides::UpTo`] was asked for with more than two players.
    #[error("sides up to the turn need two players")]
    UpToNeedsTwo,
}

/// Why a square cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// The mover has no room.
    #[error("the game is over")]
    GameOver,
    /// This turn does not allow its side.
    #[error("turn {turn} does not allow that side")]
    WrongSide {
        /// The turn: the side that is required, or the longest that is allowed.
        turn: u32,
    },
    /// It sticks out of the rectangle.
    #[error("the square is off the rectangle")]
    OffBoard,
    /// Part of it is taken.
    #[error("the square overlaps an earlier one")]
    Overlaps {
        /// The earliest square in its way.
        square: Square,
        /// Who holds that square.
        owner: Player,
    },
}

/// A game so far. It is always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    width: u32,
    sides: Sides,
    players: usize,
    squares: Vec<Square>,
    free: Vec<u64>,
    totals: [u32; Player::MOST],
}

impl Position {
    /// The longest side of a rectangle, in km.
    pub const LONGEST_SIDE: u32 = 64;

    /// A free rectangle.
    pub fn new(width: u32, height: u32, sides: Sides, players: usize) -> Result<Self, SetupError> {
        if width.min(height) == 0 || width.max(height) > Self::LONGEST_SIDE {
            return Err(SetupError::Size);
        }
        if !(2..=Player::MOST).contains(&players) {
            return Err(SetupError::Players);
        }
        if sides == Sides::UpTo && players > 2 {
            return Err(SetupError::UpToNeedsTwo);
        }
        let free = vec![rows::span(0, width); height as usize];
        Ok(Self { width, sides, players, squares: Vec::new(), free, totals: [0; Player::MOST] })
    }

    /// The rectangle's width in km.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The rectangle's height in km.
    pub fn height(&self) -> u32 {
        self.free.len() as u32
    }

    /// Which sides a turn allows.
    pub fn sides(&self) -> Sides {
        self.sides
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The squares in the order in which they were placed.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Who holds `squares()[index]`.
    pub fn owner(&self, index: usize) -> Player {
        Player::after(index, self.players)
    }

    /// The turn to be played, from 1.
    pub fn turn(&self) -> u32 {
        self.squares.len() as u32 + 1
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        self.owner(self.squares.len())
    }

    /// The free area in km².
    pub fn free(&self) -> u32 {
        rows::count(&self.free)
    }

    /// Whether the mover has no room.
    pub fn is_over(&self) -> bool {
        (0..self.height()).all(|y| self.corners(y, self.shortest_side()) == 0)
    }

    /// The area that each player holds.
    pub fn totals(&self) -> &[u32] {
        &self.totals[..self.players]
    }

    /// The player's area minus the best other area.
    pub fn lead(&self, player: Player) -> i32 {
        player.lead(self.totals())
    }

    /// The player who holds strictly the most so far.
    pub fn leader(&self) -> Option<Player> {
        Player::all(self.players).find(|&player| self.lead(player) > 0)
    }

    /// The columns of row `y` at which a free square of `side` starts: bit x is column x.
    pub fn corners(&self, y: u32, side: u32) -> u64 {
        if y.max(side) > Self::LONGEST_SIDE || side == 0 {
            return 0;
        }
        rows::corners(&self.free, y, side)
    }

    /// Whether the mover may place `square`.
    pub fn check(&self, square: Square) -> Result<(), MoveError> {
        let Square { x, y, side } = square;
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if side < self.shortest_side() || side > self.turn() {
            return Err(MoveError::WrongSide { turn: self.turn() });
        }
        if x.saturating_add(side) > self.width || y.saturating_add(side) > self.height() {
            return Err(MoveError::OffBoard);
        }
        if self.corners(y, side) >> x & 1 == 1 {
            return Ok(());
        }
        let index = self.squares.iter().take_while(|placed| !placed.overlaps(square)).count();
        Err(MoveError::Overlaps { square: self.squares[index], owner: self.owner(index) })
    }

    /// Places `square` for the mover. An error leaves the position as it was.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.check(square)?;
        let Square { x, y, side } = square;
        rows::clear(&mut self.free, y, side, rows::span(x, x + side));
        self.totals[self.mover().index()] += side * side;
        self.squares.push(square);
        Ok(())
    }

    /// The legal moves in board order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        let first = self.square_after(Square { x: 0, y: 0, side: 0 });
        std::iter::successors(first, |&square| self.square_after(square))
    }

    /// The legal move that follows `previous`, which is legal or else all zeros.
    pub(super) fn square_after(&self, previous: Square) -> Option<Square> {
        let (Square { x, y, .. }, side) = (previous, self.shortest_side());
        let larger = side.max(previous.side + 1);
        if larger <= self.turn() && self.corners(y, larger) >> x & 1 == 1 {
            return Some(Square { x, y, side: larger });
        }
        let mut ahead = !1 << x;
        (y..self.height()).find_map(|y| {
            let corners = self.corners(y, side) & std::mem::replace(&mut ahead, u64::MAX);
            (corners != 0).then(|| Square { x: corners.trailing_zeros(), y, side })
        })
    }

    pub(super) fn free_rows(&self) -> &[u64] {
        &self.free
    }

    fn shortest_side(&self) -> u32 {
        if self.sides == Sides::Exact { self.turn() } else { 1 }
    }
}
