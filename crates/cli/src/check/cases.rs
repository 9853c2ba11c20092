//! The cases that a program is tried on.

use std::ops::RangeInclusive;

use perfect_play_solver::SplitMix64;
use perfect_play_solver::coins::{Mistake, Row};

use crate::exercise::Exercise;

pub type Case = Vec<i64>;

/// The most coins in a case of the contest.
pub const CONTEST_SIZE: usize = 2_500;
const BILLION: i64 = 1_000_000_000;

const COIN_TRAPS: &[&[i64]] = &[
    &[1],
    &[3, 7],
    &[7, 3],
    &[1, 5, 1],
    &[5, 5, 5, 5],
    &[2, 1, 2, 3],
    &[4, 9, 1, 4],
    &[4, 1, 9, 4],
    &[1000; 9],
    &[0],
    &[0; 6],
    &[3, 6, 4, 0, 2],
    &[-1],
    &[-3, -7],
    &[2, 5, -3],
    &[4, -1, 0, -7, 3, -1],
    &[-5, -2, -9, -4, -6],
    &[BILLION; 6],
    &[-BILLION; 6],
    &[10 * BILLION, 1, -10 * BILLION, 7, 10 * BILLION - 1],
];

const NIM_TRAPS: &[&[i64]] = &[
    &[1],
    &[2],
    &[1, 1],
    &[1, 1, 1],
    &[5, 5],
    &[1, 2, 3],
    &[8, 6, 3],
    &[5, 6, 3],
    &[0],
    &[0, 0, 0],
    &[0, 4, 0],
    &[BILLION, BILLION],
    &[1 << 32],
    &[1 << 40, 1 << 41, 3 << 40],
    &[(1 << 53) + 1, 1 << 53],
    &[BILLION * BILLION, BILLION * BILLION - 1],
];

/// What a case may hold.
pub struct Limits {
    pub values: RangeInclusive<i64>,
    pub longest: usize,
}

impl Limits {
    pub fn new(game: Exercise, is_contest: bool, largest: Option<usize>) -> Self {
        let values = match (game, is_contest) {
            (Exercise::Coins, true) => 1..=1_000,
            (Exercise::Coins, false) => -Row::LARGEST_VALUE..=Row::LARGEST_VALUE,
            (Exercise::Nim, true) => 1..=BILLION,
            (Exercise::Nim, false) => 0..=BILLION * BILLION,
        };
        // A figure holds no more piles than this.
        let most = if game == Exercise::Nim { 64 } else { CONTEST_SIZE };
        Self { values, longest: largest.map_or(most, |largest| largest.min(most)) }
    }

    pub fn allow(&self, case: &[i64]) -> bool {
        case.len() <= self.longest && case.iter().all(|value| self.values.contains(value))
    }
}

/// Groups of cases, from the smallest to the largest. They are the same on every run.
pub fn stages(game: Exercise, limits: &Limits, random_cases: usize) -> Vec<Vec<Case>> {
    let traps = match game {
        Exercise::Coins => [COIN_TRAPS, &Mistake::TELLING_ROWS].concat(),
        Exercise::Nim => NIM_TRAPS.to_vec(),
    };
    let mut traps = traps.into_iter().filter(|case| limits.allow(case)).map(<[i64]>::to_vec);
    let mut dealer = Dealer { game, limits, random: SplitMix64::new(1) };
    let reaches = [3, 20, 1_000, i64::MAX];
    let random = (0..random_cases).map(|at| dealer.case(1 + at % 13, reaches[at % 4])).collect();
    let medium = [40, 201].map(|len| vec![dealer.case(len, 1_000)]);
    let longest = limits.longest;
    let large = vec![dealer.case(longest, 1_000), dealer.case(longest - 1, i64::MAX)];
    // A case goes alone where a program may first run out of time, so that this is waited for once.
    let small = [traps.next().into_iter().collect(), traps.collect(), random];
    small.into_iter().chain(medium).chain([large]).collect()
}

struct Dealer<'a> {
    game: Exercise,
    limits: &'a Limits,
    random: SplitMix64,
}

impl Dealer<'_> {
    /// About `len` values, none further from 0 than `reach`.
    fn case(&mut self, len: usize, reach: i64) -> Case {
        let allowed = &self.limits.values;
        let (least, most) = ((-reach).max(*allowed.start()), reach.min(*allowed.end()));
        let values = (0..len.clamp(1, self.limits.longest))
            .map(|_| least + self.random.below(most.abs_diff(least) + 1) as i64);
        let mut case: Case = values.collect();
        // The first player wins nearly all random piles, so half of them are paired up.
        let partner = case[1..].iter().fold(0, |sum, pile| sum ^ pile);
        if self.game == Exercise::Nim && self.random.below(2) == 0 && allowed.contains(&partner) {
            case[0] = partner;
        }
        case
    }
}
