//! The steps of the `pairing` view, and the game that it plays out.

use crate::games::nim::rules::{Piles, is_reduced, simplest_win};
use crate::{Chapter, Figure, Opponent};
use perfect_play_solver::nim::{
    Base, Construction, Move, Pairing, Strategy, base_three_counterexample, base_three_misleads,
};
use perfect_play_text::labels;
use std::collections::BTreeSet;

/// After this many moves, a summary stands for the rest of the game.
pub const MOST_MOVES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Puzzle,
    /// Whole rounds of `max + 1` are set aside, or each pile turns into its Grundy number.
    Remainders,
    /// This pile splits into groups.
    Split(usize),
    SplitRest,
    /// The groups of this column pair up, or fail to.
    Pair(usize),
    PairRest,
    /// What pairing in threes claims.
    Threes,
    /// Other piles, on which that claim is wrong, in this base.
    Counterexample(Base),
    Verdict,
    /// Why no move helps the mover.
    Lost,
    /// The largest unpaired size picks the pile.
    Pick,
    /// The move changes its digit of this number, counted from the largest.
    Digit(usize),
    DigitRest,
    Xor,
    /// Misère play parts from normal play.
    Departure,
    EveryWin,
    /// The play-out's move of this number.
    Move(usize),
    Summary,
}

pub struct Script {
    pub steps: Vec<Step>,
    pub chapters: Vec<Chapter>,
    pub base: Base,
    /// The moves of the play-out.
    pub moves: Vec<Move>,
    /// The piles before each of those moves, and after the last.
    pub line: Vec<Piles>,
    /// Piles on which threes mislead, if they do not on the figure's own.
    pub counterexample: Option<Piles>,
}

impl Script {
    pub fn new(figure: &Figure, piles: &Piles, base: Base) -> Self {
        let wants_another = base == Base::Three && !base_three_misleads(piles);
        let another = wants_another.then(|| base_three_counterexample(piles)).flatten();
        // It is shown as a new game, with First to move.
        let counterexample =
            another.and_then(|at| Piles::new(at.piles().to_vec(), at.rules()).ok());
        let mut script = Self {
            steps: vec![Step::Puzzle],
            chapters: Vec::new(),
            base,
            moves: Vec::new(),
            line: vec![piles.clone()],
            counterexample,
        };
        if !piles.is_over() {
            script.play_out(figure);
            script.fill_table(piles);
            script.find_move(piles);
            script.chapter(labels::NIM_CHAPTER_PLAY);
            script.steps.extend((0..script.moves.len()).map(Step::Move));
            if !script.line[script.moves.len()].is_over() {
                script.steps.push(Step::Summary);
            }
        }
        script
    }

    /// The piles that are explained.
    pub fn piles(&self) -> &Piles {
        &self.line[0]
    }

    /// How the first move rewrites its column of the table.
    pub fn construction(&self) -> Construction {
        let first = self.moves.first().and_then(|&first| Construction::new(self.piles(), first));
        first.unwrap_or(Construction { from: 0, to: 0 })
    }

    /// The moves of the play-out that have been made at `step`.
    pub fn moves_shown(&self, step: usize) -> &[Move] {
        match self.steps[step] {
            Step::Move(index) => &self.moves[..=index],
            Step::Summary => &self.moves,
            _ => &[],
        }
    }

    /// The step with the whole table and the answer to a worksheet's problem.
    pub fn solved_step(&self) -> usize {
        self.first_of(&[Step::Threes, Step::EveryWin, Step::Verdict])
    }

    /// The step that points at the pile to take from, or shows that there is none.
    pub fn decisive_step(&self) -> usize {
        self.first_of(&[Step::Pick, Step::Departure, Step::Lost])
    }

    /// The puzzle, the table, the move and the end, and then whatever else there is time for.
    pub fn key_steps(&self) -> Vec<usize> {
        let last = self.steps.len() - 1;
        let table = self.first_of(&[Step::Threes, Step::Verdict]);
        let first_move = self.first_of(&[Step::Move(0)]);
        let mut steps = vec![table, first_move, last, 0, self.decisive_step()];
        steps.push(self.first_of(&[Step::Counterexample(Base::Three)]));
        steps.extend(self.chapters.iter().map(|chapter| chapter.start));
        let mut seen = BTreeSet::new();
        steps.retain(|&step| seen.insert(step));
        steps
    }

    /// The number of the first of `wanted` that this script has, or else 0.
    fn first_of(&self, wanted: &[Step]) -> usize {
        let number = |wanted| self.steps.iter().position(|step| step == wanted);
        wanted.iter().find_map(number).unwrap_or(0)
    }

    fn fill_table(&mut self, piles: &Piles) {
        self.chapter(labels::NIM_CHAPTER_SPLIT);
        if is_reduced(piles) {
            self.steps.push(Step::Remainders);
        }
        self.one_by_one(piles.piles().len(), &Step::Split, Step::SplitRest);
        self.chapter(labels::NIM_CHAPTER_PAIR);
        let columns = Pairing::new(piles, self.base).columns();
        self.one_by_one(columns, &|index| Step::Pair(columns - 1 - index), Step::PairRest);
        if self.base == Base::Three {
            self.chapter(labels::NIM_CHAPTER_THREES);
            self.steps.push(Step::Threes);
            if self.counterexample.is_some() {
                self.steps.extend([Base::Three, Base::Two].map(Step::Counterexample));
            }
        }
    }

    fn find_move(&mut self, piles: &Piles) {
        self.chapter(if piles.mover_wins() {
            labels::NIM_CHAPTER_FIND
        } else {
            labels::NIM_CHAPTER_LOST
        });
        self.steps.push(Step::Verdict);
        if !piles.mover_wins() {
            return self.steps.push(Step::Lost);
        }
        if piles.departure().is_some() {
            self.steps.push(Step::Departure);
        } else {
            self.steps.push(Step::Pick);
            // With a take-away set, a number cannot be changed digit by digit.
            if piles.grundy().is_none() {
                self.one_by_one(self.construction().digits().len(), &Step::Digit, Step::DigitRest);
            }
            self.steps.push(Step::Xor);
        }
        self.steps.push(Step::EveryWin);
    }

    fn play_out(&mut self, figure: &Figure) {
        while self.moves.len() < MOST_MOVES {
            let piles = &self.line[self.moves.len()];
            let next = simplest_win(piles).or_else(|| losers_move(piles, figure));
            let Some((next, Ok(after))) = next.map(|next| (next, piles.play(next))) else { break };
            self.moves.push(next);
            self.line.push(after);
        }
    }

    /// A step for each of `count` things or, where that would be tedious, for the first few.
    fn one_by_one(&mut self, count: usize, each: &dyn Fn(usize) -> Step, rest: Step) {
        const MOST: usize = 8;
        const FEW: usize = 4;
        self.steps.extend((0..if count > MOST { FEW } else { count }).map(each));
        if count > MOST {
            self.steps.push(rest);
        }
    }

    fn chapter(&mut self, title: &'static str) {
        self.chapters.push(Chapter { start: self.steps.len(), title });
    }
}

/// Every move loses alike, so by default the loser keeps the game short and varied: half of the
/// tallest pile or, where the rules allow less, each amount in turn.
fn losers_move(piles: &Piles, figure: &Figure) -> Option<Move> {
    match figure.opponent() {
        Opponent::Greedy => Strategy::Greedy.choose(piles),
        Opponent::Random => Strategy::Random(figure.seed()).choose(piles),
        _ if piles.grundy().is_some() => Strategy::Greedy.choose(piles).and_then(|most| {
            let take = piles
                .takes(most.take)
                .nth(piles.moves_made() / 2 % piles.takes(most.take).count())?;
            Some(Move { take, ..most })
        }),
        _ => Strategy::Greedy.choose(piles).map(|most| {
            let half = piles.piles()[most.pile].div_ceil(2);
            let in_turn = 1 + (piles.moves_made() / 2) as u64 % most.take;
            Move { take: if half <= most.take { half } else { in_turn }, ..most }
        }),
    }
}
