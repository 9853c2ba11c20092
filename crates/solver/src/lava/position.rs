//! The rules.

use crate::Player;
use thiserror::Error;

/// A section of the segment, between two stakes. Leases compare in board order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lease {
    /// The left stake, in cells from the left end.
    pub from: u32,
    /// The right stake.
    pub to: u32,
}

impl Lease {
    /// The section of `cells` cells that starts at `from`.
    pub const fn at(from: u32, cells: u32) -> Self {
        Self { from, to: from.saturating_add(cells) }
    }

    /// Its length in cells.
    pub const fn cells(self) -> u32 {
        self.to.saturating_sub(self.from)
    }

    /// Whether the two share a cell.
    pub const fn overlaps(self, other: Self) -> bool {
        self.from < other.to && other.from < self.to
    }
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    /// The segment has no cell, or more than [`Position::MOST_CELLS`].
    #[error("the segment must have 1 to 1,000,000 cells")]
    Length,
    /// A km has no cell, or more than [`Position::MOST_CELLS_PER_KM`].
    #[error("a km must have 1 to 1,000 cells")]
    Grid,
    /// There are fewer than two players, or more than [`Player::MOST`].
    #[error("there must be 2 to 6 players")]
    Players,
}

/// Why a lease cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// Nothing is free.
    #[error("the game is over")]
    GameOver,
    /// It does not end to the right of its start.
    #[error("the lease is empty")]
    Empty,
    /// It ends beyond the segment.
    #[error("the lease is off the segment")]
    OffSegment,
    /// It is longer than this turn allows.
    #[error("the lease is longer than {allowance} cells")]
    TooLong {
        /// This turn's allowance, in cells.
        allowance: u32,
    },
    /// Part of it is taken.
    #[error("the lease overlaps an earlier one")]
    Overlaps {
        /// The earliest lease in its way.
        lease: Lease,
        /// Who holds that lease.
        owner: Player,
    },
}

/// A game so far. It is always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    length: u32,
    cells_per_km: u32,
    players: usize,
    leases: Vec<Lease>,
    gaps: Vec<Lease>,
    totals: [u32; Player::MOST],
}

impl Position {
    /// The longest segment, in cells.
    pub const MOST_CELLS: u32 = 1_000_000;
    /// The finest grid.
    pub const MOST_CELLS_PER_KM: u32 = 1_000;

    /// A free segment of `length` cells.
    pub fn new(length: u32, cells_per_km: u32, players: usize) -> Result<Self, SetupError> {
        if !(1..=Self::MOST_CELLS).contains(&length) {
            return Err(SetupError::Length);
        }
        if !(1..=Self::MOST_CELLS_PER_KM).contains(&cells_per_km) {
            return Err(SetupError::Grid);
        }
        if !(2..=Player::MOST).contains(&players) {
            return Err(SetupError::Players);
        }
        let (leases, gaps) = (Vec::new(), vec![Lease::at(0, length)]);
        Ok(Self { length, cells_per_km, players, leases, gaps, totals: [0; Player::MOST] })
    }

    /// The segment's length in cells.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The cells in one km.
    pub fn cells_per_km(&self) -> u32 {
        self.cells_per_km
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The leases in the order in which they were taken.
    pub fn leases(&self) -> &[Lease] {
        &self.leases
    }

    /// Who holds `leases()[index]`.
    pub fn owner(&self, index: usize) -> Player {
        Player::after(index, self.players)
    }

    /// The free sections, from left to right.
    pub fn gaps(&self) -> &[Lease] {
        &self.gaps
    }

    /// The first of the longest gaps.
    pub fn longest_gap(&self) -> Option<Lease> {
        self.gaps.iter().rev().copied().max_by_key(|gap| gap.cells())
    }

    /// The free cells.
    pub fn free(&self) -> u32 {
        self.length - self.totals.iter().sum::<u32>()
    }

    /// Whether nothing is free.
    pub fn is_over(&self) -> bool {
        self.gaps.is_empty()
    }

    /// The turn to be played, from 1. It is also the allowance in km.
    pub fn turn(&self) -> u32 {
        self.leases.len() as u32 + 1
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        self.owner(self.leases.len())
    }

    /// The most cells that this turn may take.
    pub fn allowance(&self) -> u32 {
        self.turn() * self.cells_per_km
    }

    /// The cells that each player holds.
    pub fn totals(&self) -> &[u32] {
        &self.totals[..self.players]
    }

    /// The player's total minus the best other total.
    pub fn lead(&self, player: Player) -> i32 {
        player.lead(self.totals())
    }

    /// The player who holds strictly the most so far.
    pub fn leader(&self) -> Option<Player> {
        Player::all(self.players).find(|&player| self.lead(player) > 0)
    }

    /// Whether the mover may take `lease`.
    pub fn check(&self, lease: Lease) -> Result<(), MoveError> {
        self.gap_for(lease).map(|_| ())
    }

    /// Takes `lease` for the mover. An error leaves the position as it was.
    pub fn play(&mut self, lease: Lease) -> Result<(), MoveError> {
        let index = self.gap_for(lease)?;
        let gap = self.gaps[index];
        match (gap.from < lease.from, lease.to < gap.to) {
            (true, true) => {
                self.gaps[index].from = lease.to;
                self.gaps.insert(index, Lease { from: gap.from, to: lease.from });
            }
            (true, false) => self.gaps[index].to = lease.from,
            (false, true) => self.gaps[index].from = lease.to,
            (false, false) => _ = self.gaps.remove(index),
        }
        self.totals[self.mover().index()] += lease.cells();
        self.leases.push(lease);
        Ok(())
    }

    /// How many legal moves there are.
    pub fn move_count(&self) -> u64 {
        let within = |gap: &Lease| {
            let longest = u64::from(gap.cells().min(self.allowance()));
            longest * u64::from(gap.cells()) - longest * (longest - 1) / 2
        };
        self.gaps.iter().map(within).sum()
    }

    /// The legal moves in board order. There can be billions: see [`Self::move_count`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Lease> {
        std::iter::successors(self.lease_after(Lease::at(0, 0)), |&lease| self.lease_after(lease))
    }

    /// The legal move that follows `previous`, which is legal or else empty and at 0.
    pub(super) fn lease_after(&self, previous: Lease) -> Option<Lease> {
        let first_gap_past =
            |stake| self.gaps.get(self.gaps.partition_point(|gap| gap.to <= stake));
        let gap = first_gap_past(previous.from)?;
        if previous.from < gap.from {
            return Some(Lease::at(gap.from, 1));
        }
        if previous.to < gap.to && previous.cells() < self.allowance() {
            return Some(Lease { to: previous.to + 1, ..previous });
        }
        let from = previous.from + 1;
        first_gap_past(from).map(|gap| Lease::at(gap.from.max(from), 1))
    }

    fn gap_for(&self, lease: Lease) -> Result<usize, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if lease.cells() == 0 {
            return Err(MoveError::Empty);
        }
        if lease.to > self.length {
            return Err(MoveError::OffSegment);
        }
        if lease.cells() > self.allowance() {
            return Err(MoveError::TooLong { allowance: self.allowance() });
        }
        let index = self.gaps.partition_point(|gap| gap.to < lease.to);
        if self.gaps.get(index).is_some_and(|gap| gap.from <= lease.from) {
            return Ok(index);
        }
        // No gap holds the lease, so one of its cells is taken.
        let index = self.leases.iter().take_while(|taken| !taken.overlaps(lease)).count();
        Err(MoveError::Overlaps { lease: self.leases[index], owner: self.owner(index) })
    }
}
