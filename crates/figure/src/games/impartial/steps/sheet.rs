//! The map that a learner fills in: where they are, and what comes of each thing they can choose.

use crate::games::impartial::rules::guess::Finding;
use crate::games::impartial::rules::{Chart, Notes, Square, Subject, Trial};

/// What a target does. Its id is this in words.
#[derive(Clone, PartialEq)]
pub enum Choice {
    /// Marks the square in hand as lost, or as won.
    Mark(bool),
    /// Starts a game from the square in hand.
    Play,
    /// Starts a game from the square on which the guess fails.
    Refute,
    Stop,
    Pick(Square),
    /// Makes a move, on the map.
    Move(Square),
    /// Makes the same move on the coins.
    Leave(Square),
}

impl Choice {
    pub fn id(&self) -> String {
        let (name, square) = match self {
            Self::Mark(false) => ("win", None),
            Self::Mark(true) => ("lose", None),
            Self::Play => ("play", None),
            Self::Refute => ("refute", None),
            Self::Stop => ("stop", None),
            Self::Pick(square) => ("pick", Some(square)),
            Self::Move(square) => ("move", Some(square)),
            Self::Leave(square) => ("leave", Some(square)),
        };
        square.map_or(name.to_owned(), |square| format!("{name} {}", Notes::written(square)))
    }

    pub fn read(subject: &Subject, id: &str) -> Option<Self> {
        let mut choices =
            vec![Self::Mark(false), Self::Mark(true), Self::Play, Self::Refute, Self::Stop];
        if let Some(square) =
            id.split_once(' ').and_then(|(_, square)| Notes::square(subject, square))
        {
            choices =
                vec![Self::Pick(square.clone()), Self::Move(square.clone()), Self::Leave(square)];
        }
        choices.into_iter().find(|choice| choice.id() == id)
    }
}

/// What a choice came to, besides the new notes.
pub enum Outcome {
    Nothing,
    /// This square was marked rightly.
    Right(Square),
    /// The square in hand was marked wrongly, and is now being played.
    Wrong,
}

pub struct Sheet {
    pub chart: Chart,
    pub notes: Notes,
    /// How the guess fares, if there is one.
    pub finding: Option<Finding>,
}

impl Sheet {
    pub fn new(chart: Chart, notes: Notes) -> Self {
        Self { finding: notes.guess.as_ref().map(|guess| guess.test(&chart)), chart, notes }
    }

    pub fn is_marked(&self, square: &[u64]) -> bool {
        self.notes.is_marked(&self.chart.subject, square)
    }

    pub fn marked(&self) -> usize {
        self.chart.squares.iter().filter(|square| self.is_marked(square)).count()
    }

    /// The game that waits for the learner's move.
    pub fn game(&self) -> Option<&Trial> {
        self.notes.trial.as_ref().filter(|trial| !self.chart.moves(trial.now()).is_empty())
    }

    /// The square on which the guess fails. It may be beyond this map.
    pub fn counterexample(&self) -> Option<&Square> {
        match &self.finding {
            Some(Finding::Fails(square)) => Some(square),
            _ => None,
        }
    }

    /// Whether the last thing that the learner did was to guess.
    pub fn has_just_guessed(&self) -> bool {
        self.finding.is_some() && self.notes.at.is_none() && self.notes.trial.is_none()
    }

    /// The square in hand: the one chosen or played from, or where the guess fails, or the first to mark.
    pub fn in_hand(&self) -> &Square {
        let played = self.notes.trial.as_ref().map(|trial| &trial.line[0]);
        let squares = &self.chart.squares;
        let unmarked = || squares.iter().find(|square| !self.is_marked(square));
        let chosen = played.or(self.notes.at.as_ref()).or(self.counterexample());
        chosen.or_else(unmarked).unwrap_or(&squares[squares.len() - 1])
    }

    /// The notes after `choice`, if it can be made now.
    pub fn after(&self, choice: Choice) -> Option<(Notes, Outcome)> {
        let square = self.in_hand().clone();
        let mut notes = self.notes.clone();
        (notes.at, notes.trial) = (Some(square.clone()), None);
        let mut outcome = Outcome::Nothing;
        match choice {
            Choice::Mark(_) if self.game().is_some() => return None,
            Choice::Mark(is_lost) if is_lost == self.chart.is_lost(&square) => {
                notes.mark(&self.chart.subject, &square);
                notes.at = self.next_to_mark(&square).cloned().or(notes.at);
                outcome = Outcome::Right(square);
            }
            Choice::Mark(_) => {
                (notes.trial, outcome) = (Some(self.refutation(square)), Outcome::Wrong)
            }
            // The learner always starts, since the computer's choice of side would be the answer.
            Choice::Play => notes.trial = Some(Trial { learner_starts: true, line: vec![square] }),
            Choice::Refute => {
                let square = self.counterexample()?;
                (notes.at, notes.trial) =
                    (Some(square.clone()), Some(self.refutation(square.clone())));
            }
            Choice::Stop => {}
            Choice::Pick(other) => notes.at = Some(other),
            Choice::Move(left) | Choice::Leave(left) => {
                let mut trial = self.game()?.clone();
                self.chart.moves(trial.now()).contains(&left).then(|| trial.line.push(left))?;
                notes.trial = Some(self.answered(trial));
            }
        }
        Some((notes, outcome))
    }

    fn next_to_mark(&self, marked: &Square) -> Option<&Square> {
        let squares = &self.chart.squares;
        let later = squares.iter().skip_while(|square| *square != marked);
        later.chain(squares).find(|square| *square != marked && !self.is_marked(square))
    }

    /// A game in which the computer has the winning side of `square`.
    fn refutation(&self, square: Square) -> Trial {
        self.answered(Trial { learner_starts: self.chart.is_lost(&square), line: vec![square] })
    }

    fn answered(&self, mut trial: Trial) -> Trial {
        if !trial.is_learners_turn() {
            // Where it is lost, it takes as little as it can and waits for a slip.
            let longest = || {
                self.chart
                    .moves(trial.now())
                    .into_iter()
                    .max_by_key(|left| left.iter().sum::<u64>())
            };
            let reply = self.chart.winning_move(trial.now()).or_else(longest);
            trial.line.extend(reply);
        }
        trial
    }
}
