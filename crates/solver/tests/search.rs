//! The search against brute forces that share nothing with it, not even the rules.

use perfect_play_solver::atlas::Surveyor;
use perfect_play_solver::search::{Budget, Search, Stage, Status};
use perfect_play_solver::squares::{Sides, Square};
use perfect_play_solver::{Player, SplitMix64, lava, squares};
use std::collections::HashMap;
use std::fmt::Debug;

/// Plain minimax over a bit for each cell.
struct BruteForce<M> {
    /// Each move that a turn allows on an empty board, in board order, with its cells.
    shapes: Box<dyn Fn(u32) -> Vec<(M, u64)>>,
    only_sign: bool,
    known: HashMap<(State, usize), i32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    taken: u64,
    moves: usize,
    totals: Vec<i32>,
}

impl<M: Copy + Debug + PartialEq + 'static> BruteForce<M> {
    fn children(&self, state: &State) -> Vec<(M, State)> {
        let play = |(step, cells): (M, u64)| {
            let mut totals = state.totals.clone();
            totals[state.moves % state.totals.len()] += cells.count_ones() as i32;
            (step, State { taken: state.taken | cells, moves: state.moves + 1, totals })
        };
        let shapes = (self.shapes)(state.moves as u32 + 1).into_iter();
        shapes.filter(|(_, cells)| cells & state.taken == 0).map(play).collect()
    }

    fn value(&mut self, state: &State, hero: usize) -> i32 {
        if let Some(&value) = self.known.get(&(state.clone(), hero)) {
            return value;
        }
        let players = state.totals.len();
        let values = self.children(state).into_iter().map(|(_, child)| self.value(&child, hero));
        let value = if state.moves % players == hero { values.max() } else { values.min() };
        let value = value.unwrap_or_else(|| {
            let rivals = (0..players).filter(|&rival| rival != hero);
            let lead = state.totals[hero] - rivals.map(|rival| state.totals[rival]).max().unwrap();
            if self.only_sign { lead.signum() } else { lead }
        });
        self.known.insert((state.clone(), hero), value);
        value
    }

    fn check(&mut self, state: &State, mut search: Search<M>, slice: u64) {
        while search.run(Stage::AllMoves, slice) == Status::Working {}
        let mover = state.moves % state.totals.len();
        let values: Vec<_> = (0..state.totals.len()).map(|hero| self.value(state, hero)).collect();
        assert_eq!(search.values(), Some(&values[..]));
        assert_eq!(search.winner().map(Player::index), values.iter().position(|&value| value > 0));

        let (value, mut children) = (values[mover], self.children(state));
        let moves = children.iter().map(|(step, child)| (*step, self.value(child, mover)));
        assert_eq!(search.moves(), Some(moves.collect()));

        children.retain(|(_, child)| self.value(child, mover) == value);
        let listed = children.iter().filter(|_| value > 0 || !self.only_sign);
        assert_eq!(search.best(), Some(listed.map(|(step, _)| *step).collect()));

        let perfect = children.iter().min_by_key(|(_, child)| {
            let replies = self.children(child).into_iter();
            replies.filter(|(_, reply)| value < 0 && self.value(reply, mover) == value).count()
        });
        assert_eq!(search.perfect(), perfect.map(|(step, _)| *step));
    }

    /// Checks every position of a random game. `play` makes a move and searches what it leaves.
    fn check_game(
        &mut self,
        players: usize,
        seed: u64,
        mut play: impl FnMut(Option<M>) -> Search<M>,
    ) {
        let mut random = SplitMix64::new(seed);
        let (mut last, mut state) = (None, State { taken: 0, moves: 0, totals: vec![0; players] });
        loop {
            self.check(&state, play(last), 1 + random.below(500));
            let children = self.children(&state);
            let Some(next) = children.get(random.below(children.len() as u64) as usize) else {
                break;
            };
            (last, state) = (Some(next.0), next.1.clone());
        }
    }
}

fn check_lava(length: u32, cells_per_km: u32, players: usize) {
    let shapes = Box::new(move |turn| {
        let stakes = (0..length).flat_map(|from| (from + 1..=length).map(move |to| (from, to)));
        let allowed = stakes.filter(|(from, to)| to - from <= turn * cells_per_km);
        allowed.map(|(from, to)| (lava::Lease { from, to }, (1 << to) - (1 << from))).collect()
    });
    let mut brute_force = BruteForce { shapes, only_sign: false, known: HashMap::new() };
    for seed in 0..12 {
        let mut position = lava::Position::new(length, cells_per_km, players).unwrap();
        brute_force.check_game(players, seed, |lease| {
            lease.inspect(|&lease| position.play(lease).unwrap());
            assert_eq!(position.move_count(), position.legal_moves().count() as u64);
            position.search()
        });
    }
}

fn check_squares(width: u32, height: u32, sides: Sides, players: usize) {
    let shapes = Box::new(move |turn| {
        let mut shapes = Vec::new();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let shortest = if sides == Sides::Exact { turn } else { 1 };
            for side in shortest..=turn.min(width - x).min(height - y) {
                let cells = (y..y + side).map(|row| ((1 << side) - 1) << (row * width + x));
                shapes.push((Square { x, y, side }, cells.sum::<u64>()));
            }
        }
        shapes
    });
    let mut brute_force = BruteForce { shapes, only_sign: true, known: HashMap::new() };
    for seed in 0..8 {
        let mut position = squares::Position::new(width, height, sides, players).unwrap();
        brute_force.check_game(players, seed, |square| {
            square.inspect(|&square| position.play(square).unwrap());
            position.search()
        });
    }
}

#[test]
fn lava_for_two_matches_the_brute_force() {
    for length in 1..=12 {
        (1..=3).for_each(|cells_per_km| check_lava(length, cells_per_km, 2));
    }
}

#[test]
fn lava_for_more_matches_the_brute_force() {
    for (players, longest) in [(3, 10), (4, 9), (5, 8), (6, 8)] {
        for length in 1..=longest {
            (1..=2).for_each(|cells_per_km| check_lava(length, cells_per_km, players));
        }
    }
}

#[test]
fn exact_squares_match_the_brute_force() {
    for (width, height) in [(1, 1), (3, 2), (2, 5), (4, 4), (9, 3), (6, 6), (5, 7), (9, 4), (64, 1)]
    {
        (2..=4).for_each(|players| check_squares(width, height, Sides::Exact, players));
    }
}

#[test]
fn up_to_squares_match_the_brute_force() {
    for (width, height) in [(1, 1), (4, 1), (2, 2), (4, 2), (2, 5), (3, 3), (4, 3), (5, 3), (4, 4)]
    {
        check_squares(width, height, Sides::UpTo, 2);
    }
}

#[test]
fn slices_change_nothing_even_when_the_budget_ends() {
    let position = lava::Position::new(14, 1, 3).unwrap();
    let outcome = |work, slice| {
        let mut search = position.search_within(Budget { work, ..Budget::STANDARD });
        while search.run(Stage::AllMoves, slice) == Status::Working {}
        (search.work(), search.values().map(<[_]>::to_vec), search.perfect(), search.moves())
    };
    let needed = outcome(u64::MAX, u64::MAX).0;
    assert_eq!(outcome(needed / 100, 7).1, None);
    for work in [needed / 100, needed / 2, needed - 200, 9 * needed] {
        assert_eq!(outcome(work, 7), outcome(work, u64::MAX));
    }
}

#[test]
fn a_search_ends_at_its_memory_budget() {
    let position = lava::Position::new(40, 1, 3).unwrap();
    let mut search = position.search_within(Budget { work: u64::MAX, bytes: 10_000 });
    assert_eq!(search.run(Stage::Outcome, u64::MAX), Status::OutOfBudget);
    assert_eq!((search.values(), search.percent()), (None, 100));
}

#[test]
fn hopeless_positions_are_declined_without_work() {
    let mut search = lava::Position::new(1_000_000, 1_000, 2).unwrap().search();
    assert_eq!((search.finish(Stage::Outcome), search.work()), (false, 0));
    for sides in [Sides::Exact, Sides::UpTo] {
        let mut search = squares::Position::new(64, 64, sides, 2).unwrap().search();
        assert_eq!((search.finish(Stage::Outcome), search.work()), (false, 0));
    }
}

#[test]
fn endgames_and_finished_games_are_solved_at_any_size() {
    let mut position = lava::Position::new(1_000_000, 1_000, 2).unwrap();
    while !lava::endgame::applies(&position) {
        position.play(lava::rule_of_thumb(&position).unwrap()).unwrap();
    }
    let lead = lava::endgame::lead(&position).unwrap();
    let (mover, mut search) = (position.mover(), position.search());
    assert!(search.finish(Stage::BestMoves));
    assert!(search.best().unwrap().contains(&position.longest_gap().unwrap()));
    while let Some(lease) = lava::greedy(&position) {
        position.play(lease).unwrap();
    }
    assert_eq!(position.lead(mover), lead);

    let mut position = lava::Position::new(1_000_000, 1_000, 6).unwrap();
    while let Some(lease) = lava::greedy(&position) {
        position.play(lease).unwrap();
    }
    let mut search = position.search();
    assert!(search.finish(Stage::AllMoves));
    assert_eq!(search.winner(), position.leader());
}

#[test]
fn a_surveyor_that_must_forget_gives_the_same_answers() {
    let (mut cramped, mut roomy) = (Surveyor::new(0), Surveyor::new(50_000_000));
    let position = lava::Position::new(22, 1, 3).unwrap();
    let bytes = Surveyor::LEAST_BYTES;
    assert!(!position.search_within(Budget { work: u64::MAX, bytes }).finish(Stage::Outcome));
    assert_eq!(cramped.leads(&position), roomy.leads(&position));
}

#[test]
fn the_fast_search_agrees_with_the_resumable_one() {
    let mut surveyor = Surveyor::new(1_000_000);
    for (km, length) in (1..=3).flat_map(|km| (1..=45).map(move |length| (km, length))) {
        let position = lava::Position::new(length, km, 2).unwrap();
        let mut search = position.search();
        search.finish(Stage::Outcome);
        assert_eq!(search.values(), Some(&surveyor.leads(&position)[..]));
    }
}
