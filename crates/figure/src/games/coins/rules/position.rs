//! A game in progress.

use super::puzzle::Puzzle;
use super::reading::move_id;
use crate::{Opponent, Player, SplitMix64};
use perfect_play_solver::coins::{self, End, Run};
use std::rc::Rc;

/// A puzzle after some moves.
#[derive(Clone)]
pub struct Coins {
    pub puzzle: Rc<Puzzle>,
    pub now: coins::Position,
    pub taken: Vec<End>,
}

impl Coins {
    pub fn start(puzzle: Puzzle) -> Self {
        Self {
            now: coins::Position::start(&puzzle.row),
            puzzle: Rc::new(puzzle),
            taken: Vec::new(),
        }
    }

    /// The coins that are left.
    pub fn run(&self) -> Run {
        self.now.run()
    }

    /// Their values.
    pub fn values(&self) -> &[i64] {
        &self.puzzle.row.values()[self.run().places()]
    }

    /// The value of the coin at `end`.
    pub fn coin(&self, end: End) -> i64 {
        self.puzzle.coin(self.run().place(end))
    }

    /// Makes a move, unless the game is over. The last coin counts as the left one.
    pub fn take(&mut self, end: End) {
        if let Ok(next) = self.now.play(&self.puzzle.row, end) {
            self.taken.push(if next.is_over() { End::Left } else { end });
            self.now = next;
        }
    }

    /// This position after more moves.
    pub fn after(&self, ends: &[End]) -> Self {
        let mut next = self.clone();
        ends.iter().for_each(|&end| next.take(end));
        next
    }

    /// This game after only its first `count` moves.
    pub fn up_to(&self, count: usize) -> Self {
        let now = coins::Position::start(&self.puzzle.row);
        Self { now, puzzle: Rc::clone(&self.puzzle), taken: Vec::new() }.after(&self.taken[..count])
    }

    /// Who moves once `moves` more are made.
    pub fn player_after(&self, moves: usize) -> Player {
        Player::after(self.taken.len() + moves, 2)
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<String> {
        self.taken.iter().map(|&end| move_id(end)).collect()
    }

    /// The place of each coin that is gone, in the order in which they were taken.
    pub fn taken_places(&self) -> Vec<usize> {
        let mut run = self.puzzle.row.whole();
        let mut take = |end| {
            let place = run.place(end);
            run = run.without(end);
            place
        };
        self.taken.iter().map(|&end| take(end)).collect()
    }

    /// Each player's final total under perfect play.
    pub fn totals(&self) -> [i64; 2] {
        self.puzzle.table().totals(self.now)
    }

    /// What the opponent can be sure of from the coins that taking `end` leaves.
    pub fn conceded(&self, end: End) -> i64 {
        self.puzzle.value(self.run().without(end))
    }

    /// What the mover can be sure of from the coins that are left, by taking `end`.
    pub fn secured(&self, end: End) -> i64 {
        self.puzzle.row.sum(self.run()) - self.conceded(end)
    }

    /// Every best move.
    pub fn best_ends(&self) -> &'static [End] {
        self.puzzle.table().best_ends(self.run())
    }

    /// The place of the coin that taking `end` uncovers, if the opponent's one best move is then to
    /// take it and it is the largest of the three coins in question.
    pub fn prize_behind(&self, end: End) -> Option<usize> {
        let next = self.after(&[end]);
        let is_prize = next.run().len > 1
            && next.best_ends() == [end]
            && next.coin(end) > self.coin(end).max(self.coin(end.other()));
        is_prize.then(|| next.run().place(end))
    }

    /// The end that a computer takes.
    pub fn chosen_by(&self, opponent: Opponent, random: &mut SplitMix64) -> End {
        let (row, run) = (&self.puzzle.row, self.run());
        let end = match opponent {
            Opponent::Greedy => coins::greedy_end(row, run),
            Opponent::Parity => coins::parity_end(row, run),
            Opponent::Random => run.ends().get(random.below(2) as usize).copied(),
            _ => coins::perfect_end(&self.puzzle.table(), self.now),
        };
        end.unwrap_or(End::Left)
    }
}

/// Who has the larger total.
pub fn leader([first, second]: [i64; 2]) -> Option<Player> {
    (first != second).then_some(if first > second { Player::FIRST } else { Player::SECOND })
}
