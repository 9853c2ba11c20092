//! Take-away sets, Wythoff's game and the map, against a plain minimax.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::sync::Arc;

use perfect_play_solver::impartial::{Map, positions};
use perfect_play_solver::nim::{Grundy, Move, Position, Rules, Strategy, TakeSet};
use perfect_play_solver::{SplitMix64, wythoff};

/// A game as the coins that each move takes from each pile.
struct Minimax {
    takes: Vec<Vec<u64>>,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Minimax {
    fn taking(counts: &[u64], piles: usize, misere: bool) -> Self {
        let take =
            |pile, count| Vec::from_iter((0..piles).map(|at| if at == pile { count } else { 0 }));
        let takes = (0..piles).flat_map(|pile| counts.iter().map(move |&count| take(pile, count)));
        Self { takes: takes.collect(), misere, known: HashMap::new() }
    }

    fn after(piles: &[u64], take: &[u64]) -> Option<Vec<u64>> {
        piles.iter().zip(take).map(|(pile, &take)| pile.checked_sub(take)).collect()
    }

    fn winning_takes(&mut self, piles: &[u64]) -> Vec<Vec<u64>> {
        let mut takes = self.takes.clone();
        takes.retain(|take| Self::after(piles, take).is_some_and(|left| !self.mover_wins(&left)));
        takes
    }

    fn mover_wins(&mut self, piles: &[u64]) -> bool {
        if !self.known.contains_key(piles) {
            let is_stuck = self.takes.iter().all(|take| Self::after(piles, take).is_none());
            let wins = if is_stuck { self.misere } else { !self.winning_takes(piles).is_empty() };
            self.known.insert(piles.to_vec(), wins);
        }
        self.known[piles]
    }
}

/// Seeded sets of up to five counts, and the squares.
fn sets(largest: u64) -> Vec<TakeSet> {
    let mut random = SplitMix64::new(largest);
    let set = |size: usize| Vec::from_iter((0..=size % 5).map(|_| 1 + random.below(largest)));
    (0..40)
        .map(set)
        .map(|counts| TakeSet::new(&counts).unwrap())
        .chain([TakeSet::squares()])
        .collect()
}

fn counts(set: &TakeSet, tallest: u64) -> Vec<u64> {
    set.within(tallest).iter().map(|&count| count.into()).collect()
}

fn row(set: &TakeSet, misere: bool, tallest: u64) -> Arc<Grundy> {
    let mut row = Grundy::new(set.clone(), misere);
    row.grow_to(tallest);
    Arc::new(row)
}

fn position(piles: &[u64], row: &Arc<Grundy>) -> Option<Position> {
    Position::new(piles.to_vec(), Rules::default()).unwrap().taking(row.clone())
}

#[test]
fn take_away_verdicts_and_winning_moves_agree_with_the_search() {
    for set in sets(8) {
        for (corner, misere) in [(&[150][..], false), (&[150], true), (&[9, 7, 5], false)] {
            let mut minimax = Minimax::taking(&counts(&set, 150), corner.len(), misere);
            let row = row(&set, misere, 150);
            for piles in positions(corner) {
                let position = position(&piles, &row).unwrap();
                let as_move = |take: &Vec<u64>| {
                    let pile = take.iter().position(|&coins| coins > 0).unwrap();
                    Move { pile, take: take[pile] }
                };
                let wins = Vec::from_iter(minimax.winning_takes(&piles).iter().map(as_move));
                assert_eq!(position.winning_moves(), wins, "{piles:?} {set:?}");
                assert_eq!(position.mover_wins(), minimax.mover_wins(&piles), "{piles:?} {set:?}");
            }
        }
    }
}

#[test]
fn perfect_wins_every_won_take_away_game() {
    for set in sets(8) {
        let start = position(&[17, 9, 30], &row(&set, false, 30)).unwrap();
        for opponent in [Strategy::Perfect, Strategy::Greedy, Strategy::Random(5)] {
            let mut position = start.clone();
            while !position.is_over() {
                let strategy =
                    if position.mover() == start.winner() { Strategy::Perfect } else { opponent };
                position = position.play(strategy.choose(&position).unwrap()).unwrap();
            }
            assert_eq!(position.mover().other(), start.winner(), "{set:?}");
        }
    }
}

#[test]
fn a_period_is_the_shortest_and_earliest_and_gives_the_whole_row() {
    const LENGTH: usize = 6_000;
    for set in sets(30) {
        let mut plain: Vec<u64> = Vec::new();
        for pile in 0..LENGTH {
            let reached = Vec::from_iter(
                set.within(pile as u64).iter().map(|&count| plain[pile - count as usize]),
            );
            plain.push((0..).find(|number| !reached.contains(number)).unwrap());
        }
        let row = row(&set, false, LENGTH as u64);
        assert!((0..LENGTH).all(|pile| row.get(pile as u64) == Some(plain[pile])), "{set:?}");
        let Some(period) = row.period() else { continue };
        let (start, length) = (period.start as usize, period.length as usize);
        let repeats =
            |start: usize, length: usize| plain[start..LENGTH - length] == plain[start + length..];
        assert!(repeats(start, length) && (start == 0 || !repeats(start - 1, length)), "{set:?}");
        assert!((1..length).all(|shorter| !repeats(start, shorter)), "{set:?}");
    }
    let period = row(&TakeSet::new(&[4, 1, 3]).unwrap(), false, 100).period().unwrap();
    assert_eq!((period.start, period.length), (0, 7));
}

#[test]
fn grundy_numbers_are_not_used_where_they_fail() {
    let set = TakeSet::new(&[1, 3, 4]).unwrap();
    assert!(position(&[3, 4], &row(&set, true, 10)).is_none());
    assert!(position(&[TakeSet::LARGEST + 1], &row(&set, false, 100)).is_none());
    assert!(position(&[50], &row(&TakeSet::squares(), false, 10)).is_none());
}

#[test]
fn a_map_agrees_with_the_search_under_every_rule_of_nim() {
    for (most, misere) in [(1, true), (2, false), (3, true), (6, false), (6, true)] {
        let game = Position::new(vec![0], Rules { misere, max: NonZeroU64::new(most) }).unwrap();
        let (map, mut minimax) =
            (Map::new(&game, 3, 6), Minimax::taking(&Vec::from_iter(1..=most), 3, misere));
        for piles in positions(&[6; 3]) {
            assert_eq!(map.is_lost(&piles), !minimax.mover_wins(&piles), "{piles:?} {game:?}");
        }
    }
}

#[test]
fn wythoffs_moves_and_map_agree_with_the_search() {
    let mut minimax = Minimax::taking(&Vec::from_iter(1..=45), 2, false);
    minimax.takes.extend((1..=45).map(|count| vec![count; 2]));
    let map = Map::new(&wythoff::Wythoff, 2, 45);
    for piles in positions(&[45, 45]) {
        assert_eq!(
            minimax.winning_takes(&piles),
            wythoff::winning_moves([piles[0], piles[1]]),
            "{piles:?}"
        );
        assert_eq!(map.is_lost(&piles), !minimax.mover_wins(&piles), "{piles:?}");
    }
}

#[test]
fn wythoffs_game_is_exact_where_floating_point_is_not() {
    // Every other pair of neighbouring Fibonacci numbers is lost, and those come closest to the line.
    let mut pair = [1, 2];
    while pair[1] <= wythoff::TALLEST {
        assert_eq!(wythoff::losing_pair(pair[1] - pair[0]), pair);
        assert!(wythoff::winning_moves(pair).is_empty());
        assert!(!wythoff::winning_moves([pair[1], pair[0] + pair[1]]).is_empty());
        pair = [pair[0] + pair[1], pair[0] + 2 * pair[1]];
    }
    let mut random = SplitMix64::new(1);
    for _ in 0..2_000 {
        let piles = [(); 2].map(|()| random.below(wythoff::TALLEST + 1));
        for take in wythoff::winning_moves(piles) {
            let [a, b] = [piles[0] - take[0], piles[1] - take[1]];
            assert_eq!([a.min(b), a.max(b)], wythoff::losing_pair(a.abs_diff(b)));
        }
    }
}
