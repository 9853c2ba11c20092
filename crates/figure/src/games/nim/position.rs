//! A position of Nim, as the `play` view and the command see it.

use super::draw::{Loose, Picture};
use super::sentences::{labels, play};
use super::{Piles, read};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Choice, Error, Gesture, Hint, Opponent, Position, Sentence, Setting,
    Verdict, ViewState,
};
use perfect_play_solver::nim::{Base, Construction, Move, Pairing, Strategy};
use perfect_play_solver::{Player, SplitMix64};

#[derive(Clone)]
pub struct Nim {
    pub piles: Piles,
    pub base: Base,
    /// The tallest pile before any move. It fixes the scale, so that coins keep their size.
    tallest: u64,
    last_move: Option<Move>,
}

impl Nim {
    pub fn new(piles: Piles, base: Base) -> Self {
        Self { tallest: tallest(&piles), piles, base, last_move: None }
    }

    fn picture(&self, state: &ViewState, board: &Board) -> Picture {
        // Hints speak of twos, whatever the table shows otherwise.
        let base = if board.hint == Hint::None { self.base } else { Base::Two };
        let mut picture = Picture::new(&self.piles, base, self.tallest);
        picture.loose = self.last_move.map(Loose::Taken);
        picture.pile = self.last_move.map(|last| last.pile);
        picture.in_play = true;
        picture.playable = board.playable;
        picture.marks_wins = board.all_moves;
        picture.marks_losses = board.all_moves;
        let proves = board.proof || board.hint != Hint::None;
        picture.has_table = proves || state.answers == Answers::Blank;
        let best = simplest_win(&self.piles);
        if board.hint != Hint::None && best.is_some() {
            picture.size = Pairing::new(&self.piles, base).largest_unpaired();
        }
        if board.hint == Hint::Move {
            picture.lifted = best;
            picture.pile = best.map(|next| next.pile);
        }
        picture.point_at(state);
        if proves {
            picture.previews = true;
            picture.solve();
            if let Some(lifted) = picture.lifted {
                picture.footer = labels::preview(lifted, &picture.tabled(), base);
            }
        }
        picture
    }

    /// `said` of a legal move and the piles that it leaves.
    fn about(&self, played: &str, said: fn(&Self, Move, &Piles) -> Sentence) -> Sentence {
        let legal = read::legal_move(&self.piles, played);
        legal.map(|(next, after)| said(self, next, &after)).unwrap_or_default()
    }
}

pub fn tallest(piles: &Piles) -> u64 {
    piles.piles().iter().copied().max().unwrap_or(0)
}

/// The winning move to teach: the first that lowers a remainder, as every move does in plain Nim.
pub fn simplest_win(piles: &Piles) -> Option<Move> {
    let winning = piles.winning_moves();
    winning.iter().find(|&&next| !raises(piles, next)).or(winning.first()).copied()
}

pub fn raises(piles: &Piles, next: Move) -> bool {
    Construction::new(piles, next).is_some_and(Construction::raises)
}

impl Position for Nim {
    fn settings(&self) -> Vec<Setting> {
        read::settings(&self.piles, self.base)
    }

    fn rules(&self) -> Sentence {
        play::rules(self.piles.rules())
    }

    fn mover(&self) -> Option<Player> {
        (!self.piles.is_over()).then(|| self.piles.mover())
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let (next, after) = read::legal_move(&self.piles, text)?;
        (self.piles, self.last_move) = (after, Some(next));
        Ok(read::written_move(next))
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn verdict(&self) -> Verdict {
        Verdict {
            exact: true,
            winner: Some(self.piles.winner().number()),
            best: Some(self.piles.winning_moves().into_iter().map(read::written_move).collect()),
            summary: play::summary(&self.piles).plain(),
            ..Verdict::default()
        }
    }

    fn value(&self, player: Player) -> Option<i64> {
        Some((self.piles.winner() == player).into())
    }

    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice {
        let strategy = match opponent {
            Opponent::Greedy => Strategy::Greedy,
            Opponent::Random => Strategy::Random(random.next_u64()),
            _ => Strategy::Perfect,
        };
        let next = strategy.choose(&self.piles).unwrap_or(Move { pile: 0, take: 0 });
        Choice { played: read::written_move(next), reason: play::reason(self, next, strategy) }
    }

    fn narrate(&self, played: &str) -> Sentence {
        self.about(played, |nim, next, _| play::takes(&nim.piles, next))
    }

    fn explain_mistake(&self, played: &str, _cost: i64) -> Sentence {
        self.about(played, |nim, _, after| play::mistake(nim, after))
    }

    fn status(&self) -> Sentence {
        play::status(&self.piles)
    }

    fn hint(&self, hint: Hint) -> Sentence {
        play::hint(&self.piles, hint)
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        self.picture(state, board).draw(size, state)
    }

    fn gesture(
        &self,
        size: Size,
        state: &mut ViewState,
        board: &Board,
        gesture: Gesture,
    ) -> Option<Action> {
        self.picture(state, board).gesture(size, state, gesture)
    }
}
