//! The game that the mirror view shows: the figure's moves, then First's mirror to the end.

use super::advice::{self, Grounds};
use super::study::{Findings, Study};
use crate::Opponent;
use crate::games::territory::rules::{Land, Plot, Strategy};
use perfect_play_solver::{Player, SplitMix64};

/// After this many moves of its own, a story sums up the rest.
const MOST_SHOWN: usize = 200;
/// The search that one move gets, and that all get together. The game is played at once, so that
/// its steps never depend on time, and so these are small.
const SLICES_A_MOVE: u32 = 8;
const SLICES_IN_ALL: u32 = 48;
/// Mixed into the seed. With it, the default figure has leases of several lengths on both sides.
const SALT: u64 = 11_536;

pub struct Playout<L> {
    start: L,
    /// The finished game.
    pub end: L,
    /// How many of its moves are the figure's own.
    pub given: usize,
    /// Why each later move that has a step of its own was made.
    pub grounds: Vec<Grounds>,
}

impl<L: Land + Clone> Playout<L> {
    /// Plays on from `land`, which began as `start`, with `second` for Second's moves.
    pub fn new(start: L, mut land: L, second: Opponent, seed: u64) -> Self {
        let (given, mut grounds, mut slices) = (land.made(), Vec::new(), SLICES_IN_ALL);
        let mut mirrors = false;
        while !land.is_over() {
            let is_shown = grounds.len() < MOST_SHOWN;
            let opponent = if land.mover() == Player::FIRST {
                mirrors = mirrors || land.sure_mirror().is_some();
                if mirrors { Opponent::Mirror } else { Opponent::Perfect }
            } else if is_shown {
                second
            } else {
                Opponent::Greedy
            };
            let mut found = Findings::default();
            if opponent == Opponent::Perfect && is_shown {
                let mut share = slices.min(SLICES_A_MOVE);
                slices -= share;
                found = Study::brief(&land, &mut share);
                slices += share;
            }
            let mut random = SplitMix64::for_turn(seed ^ SALT, land.made());
            let (plot, why) = advice::choose(&land, &found, opponent, &mut random);
            land.take(plot);
            if is_shown {
                grounds.push(why);
            }
        }
        Self { start, end: land, given, grounds }
    }

    /// How many moves have a step of their own.
    pub fn shown(&self) -> usize {
        self.given + self.grounds.len()
    }

    /// The position after the first `count` moves.
    pub fn after(&self, count: usize) -> L {
        let mut land = self.start.clone();
        (0..count).for_each(|index| land.take(self.plot(index)));
        land
    }

    pub fn plot(&self, index: usize) -> Plot {
        self.end.plot(index)
    }

    /// The middle, where the land has one.
    pub fn middle(&self) -> Option<Plot> {
        self.start.follow(Strategy::Mirror)
    }

    /// Whether the move at `index` takes the middle or mirrors the move before.
    pub fn is_mirror_move(&self, index: usize) -> bool {
        if index == 0 {
            self.middle() == Some(self.plot(0))
        } else {
            self.end.original(index).is_some()
        }
    }

    /// Whether all of First's moves are mirror moves.
    pub fn is_all_mirrored(&self) -> bool {
        (0..self.end.made()).step_by(2).all(|index| self.is_mirror_move(index))
    }
}
