//! The questions that make up a search, stage by stage.

use super::game::{Code, Game, Scale};
use super::prover::Prover;
use super::question::Question;
use super::{Budget, Stage, Status};
use crate::Player;

/// All of a search that does not depend on the type of its moves.
pub(super) struct Analysis {
    game: Box<dyn Game>,
    prover: Prover,
    pub budget: Budget,
    question: Option<Question>,
    /// The last stage that is complete.
    pub reached: Option<Stage>,
    /// The move that the stage has got to, and the reply to it.
    at: Code,
    reply: Code,
    /// The contest for the perfect move: the best move on trial, and its good replies so far.
    on_trial: usize,
    answers: u32,
    fewest_answers: u32,
    trial_ends: u64,
    pub values: Vec<i32>,
    pub best: Vec<Code>,
    pub perfect: Option<Code>,
    pub moves: Vec<(Code, i32)>,
}

impl Analysis {
    /// The search for the move that is hardest to answer gets this fraction of the budget.
    const TRIAL_SHARE: u64 = 8;

    pub fn new(game: Box<dyn Game>, budget: Budget) -> Self {
        Self {
            game,
            prover: Prover::default(),
            budget,
            question: None,
            reached: None,
            at: 0,
            reply: 0,
            on_trial: 0,
            answers: 0,
            fewest_answers: u32::MAX,
            trial_ends: 0,
            values: Vec::new(),
            best: Vec::new(),
            perfect: None,
            moves: Vec::new(),
        }
    }

    pub fn work(&self) -> u64 {
        self.prover.work
    }

    /// The value for the player to move, once the outcome is known.
    pub fn value(&self) -> i32 {
        self.values[self.game.to_move().index()]
    }

    /// Takes the mover's value in a game of two, and the best moves, from a theorem.
    pub fn assume(&mut self, value: i32, best: Vec<Code>) {
        self.set_both_values(value);
        self.best = best;
        self.complete(Stage::BestMoves);
    }

    pub fn run(&mut self, goal: Stage, work: u64) -> Status {
        let pause = self.work().saturating_add(work.max(1));
        while self.reached < Some(goal) {
            let lists = 2 * (size_of_val(&self.best[..]) + size_of_val(&self.moves[..]));
            let spent = self.work() >= self.budget.work
                || self.prover.bytes().saturating_add(lists) > self.budget.bytes;
            let on_trial = self.reached == Some(Stage::BestMoves);
            if on_trial && (spent || self.work() >= self.trial_ends) {
                self.complete(Stage::PerfectMove);
            } else if spent {
                self.budget.work = 0;
                return Status::OutOfBudget;
            } else if self.work() >= pause {
                return Status::Working;
            } else if let Some(question) = &mut self.question {
                if let Some(value) = question.step(&*self.game, &mut self.prover) {
                    self.question = None;
                    self.note(value);
                }
            } else {
                self.ask_next();
            }
        }
        Status::Done
    }

    /// Finds the outcome whatever it takes, emptying the table whenever memory runs out.
    pub fn persist(&mut self) {
        loop {
            self.budget.work = u64::MAX;
            if self.run(Stage::Outcome, u64::MAX) == Status::Done {
                return;
            }
            self.prover.forget();
        }
    }

    fn complete(&mut self, stage: Stage) {
        self.reached = Some(stage);
        self.question = None;
        self.prover.abandon();
        self.at = 0;
        if stage == Stage::BestMoves {
            self.perfect = self.best.first().copied();
            if self.value() < 0 && self.best.len() > 1 {
                self.trial_ends = self.work().saturating_add(self.budget.work / Self::TRIAL_SHARE);
            }
        }
    }

    fn set_both_values(&mut self, value: i32) {
        self.values = vec![-value; 2];
        self.values[self.game.to_move().index()] = value;
    }

    /// Poses the stage's next question, or moves on if it has none.
    fn ask_next(&mut self) {
        let (game, mover) = (&*self.game, self.game.to_move());
        self.prover.work += game.weight() as u64;
        let scale = game.scale(mover);
        let Some(reached) = self.reached else {
            let players = game.player_count();
            if self.values.len() == players {
                return self.complete(Stage::Outcome);
            }
            let hero = if players == 2 { mover } else { Player::after(self.values.len(), players) };
            self.question = Some(Question::new(game, hero, game.scale(hero), 0));
            return;
        };
        let value = self.value();
        if reached == Stage::BestMoves {
            return self.try_next_reply(Scale { least: value, most: value + scale.step, ..scale });
        }
        let (stage, least) = match reached {
            Stage::Outcome => (Stage::BestMoves, scale.least.max(value - scale.step)),
            _ => (Stage::AllMoves, scale.least),
        };
        let Some(code) = game.move_after(self.at) else { return self.complete(stage) };
        self.at = code;
        let scale = Scale { least, most: value, ..scale };
        self.question = Some(Question::new(&*game.after(code), mover, scale, value));
    }

    /// Asks whether the next reply to the move on trial holds the mover to their value.
    fn try_next_reply(&mut self, scale: Scale) {
        let Some(&code) = self.best.get(self.on_trial) else {
            return self.complete(Stage::PerfectMove);
        };
        let after = self.game.after(code);
        if let Some(reply) = after.move_after(self.reply)
            && self.answers < self.fewest_answers
        {
            self.reply = reply;
            let mover = self.game.to_move();
            self.question = Some(Question::new(&*after.after(reply), mover, scale, scale.most));
            return;
        }
        if self.answers < self.fewest_answers {
            (self.fewest_answers, self.perfect) = (self.answers, Some(code));
        }
        (self.on_trial, self.reply, self.answers) = (self.on_trial + 1, 0, 0);
    }

    /// Files the answer to the stage's last question.
    fn note(&mut self, value: i32) {
        match self.reached {
            None if self.game.player_count() == 2 => self.set_both_values(value),
            None => self.values.push(value),
            Some(Stage::Outcome) if value == self.value() => self.best.push(self.at),
            Some(Stage::Outcome) => {}
            Some(Stage::BestMoves) => self.answers += u32::from(value == self.value()),
            Some(_) => self.moves.push((self.at, value)),
        }
    }
}
