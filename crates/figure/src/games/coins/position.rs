//! A game in progress, as the rest of the product sees it.

use super::puzzle::Puzzle;
use super::{play, words};
use crate::scene::{Scene, Size};
use crate::{
    Action, Board, Choice, Error, Figure, Gesture, Hint, Opponent, Player, Position, Sentence,
    Setting, SplitMix64, Verdict, ViewState,
};
use perfect_play_solver::coins::{self, End, Run, Shortcut};
use std::cmp::Ordering;
use std::rc::Rc;

/// Each end as a move.
pub const MOVES: [&str; 2] = ["L", "R"];

/// The same moves, spelt out.
pub const NAMES: [&str; 2] = ["left", "right"];

/// A puzzle after some moves.
#[derive(Clone)]
pub struct Coins {
    pub puzzle: Rc<Puzzle>,
    pub now: coins::Position,
    pub taken: Vec<End>,
}

/// The end that someone named.
pub fn read_end(text: &str) -> Result<End, Error> {
    let found = MOVES.iter().chain(&NAMES).position(|name| name.eq_ignore_ascii_case(text));
    found.map(|index| End::BOTH[index % 2]).ok_or_else(|| words::not_a_move(text))
}

impl Coins {
    pub fn start(puzzle: Rc<Puzzle>) -> Self {
        Self { now: coins::Position::start(&puzzle.row), puzzle, taken: Vec::new() }
    }

    /// The position from which a view of `figure` goes on.
    pub fn of(figure: &Figure) -> Self {
        Figure::concrete::<Self>(figure.end()).clone()
    }

    /// The coins that are left.
    pub fn run(&self) -> Run {
        self.now.run()
    }

    /// This position after more moves.
    pub fn after(&self, ends: &[End]) -> Self {
        let mut next = self.clone();
        ends.iter().for_each(|&end| next.take(end));
        next
    }

    /// Who moves once `moves` more are made.
    pub fn player_after(&self, moves: usize) -> Player {
        Player::after(self.taken.len() + moves, 2)
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<String> {
        self.taken.iter().map(|&end| MOVES[end as usize].to_owned()).collect()
    }

    /// The value of the coin at `end`.
    pub fn coin(&self, end: End) -> i64 {
        self.puzzle.coin(self.run().place(end))
    }

    /// Each player's final total under perfect play. It needs no table.
    pub fn totals(&self) -> [i64; 2] {
        let (mut totals, mover) = (self.now.held(), self.now.mover());
        let share = self.share(self.run());
        totals[mover.index()] += share;
        totals[mover.other().index()] += self.puzzle.row.sum(self.run()) - share;
        totals
    }

    /// All that the mover can be sure of from the coins left by taking `end`. It needs no table.
    pub fn secured(&self, end: End) -> i64 {
        self.puzzle.row.sum(self.run()) - self.share(self.run().without(end))
    }

    /// Every best move. It needs no table.
    pub fn best_ends(&self) -> &'static [End] {
        let ends = self.run().ends();
        match self.secured(End::Left).cmp(&self.secured(End::Right)) {
            Ordering::Greater => &ends[..1],
            Ordering::Less => &ends[1..],
            Ordering::Equal => ends,
        }
    }

    fn share(&self, run: Run) -> i64 {
        Shortcut::new(&self.puzzle.row, run).total
    }

    fn take(&mut self, end: End) {
        if let Ok(next) = self.now.play(&self.puzzle.row, end) {
            self.taken.push(if next.is_over() { End::Left } else { end });
            self.now = next;
        }
    }
}

/// Who has the larger total.
pub fn leader([first, second]: [i64; 2]) -> Option<Player> {
    (first != second).then_some(if first > second { Player::FIRST } else { Player::SECOND })
}

impl Position for Coins {
    fn settings(&self) -> Vec<Setting> {
        self.puzzle.settings()
    }

    fn is_drawn_from_seed(&self) -> bool {
        self.puzzle.is_random
    }

    fn rules(&self) -> Sentence {
        words::rules()
    }

    fn mover(&self) -> Option<Player> {
        (!self.now.is_over()).then(|| self.now.mover())
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        self.take(read_end(text)?);
        Ok(MOVES[self.taken.last().map_or(0, |&end| end as usize)].to_owned())
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn verdict(&self) -> Verdict {
        let best = self.best_ends().iter().map(|&end| MOVES[end as usize].to_owned());
        Verdict {
            exact: true,
            winner: leader(self.totals()).map(Player::number),
            best: Some(best.collect()),
            totals: Some(self.totals().to_vec()),
            leads: None,
            summary: words::verdict(self).plain(),
        }
    }

    fn value(&self, player: Player) -> Option<i64> {
        // A review asks this of every position of a game, so the table pays.
        self.puzzle.table().totals(self.now).get(player.index()).copied()
    }

    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice {
        let (row, run) = (&self.puzzle.row, self.run());
        let end = match opponent {
            Opponent::Greedy => coins::greedy_end(row, run),
            Opponent::Parity => coins::parity_end(row, run),
            Opponent::Random => run.ends().get(random.below(2) as usize).copied(),
            _ => coins::perfect_end(self.puzzle.table(), self.now),
        };
        let end = end.unwrap_or(End::Left);
        Choice {
            played: MOVES[end as usize].to_owned(),
            reason: words::reason(self, end, opponent),
        }
    }

    fn narrate(&self, played: &str) -> Sentence {
        words::takes(self, read_end(played).unwrap_or(End::Left))
    }

    fn explain_mistake(&self, played: &str, cost: i64) -> Sentence {
        words::mistake(self, read_end(played).unwrap_or(End::Left), cost)
    }

    fn status(&self) -> Sentence {
        words::status(self)
    }

    fn hint(&self, hint: Hint) -> Sentence {
        words::hint(self, hint)
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        play::draw(self, size, state, board)
    }

    fn gesture(
        &self,
        size: Size,
        state: &mut ViewState,
        _board: &Board,
        gesture: Gesture,
    ) -> Option<Action> {
        play::proof(self).gesture(size, state, gesture)
    }
}
