//! A position of Nim, as the `play` view and the command see it.

use crate::games::impartial::views::{self as map, MAP};
use crate::games::nim::draw;
use crate::games::nim::rules::{Nim, Piles, is_reduced, keys, moves, pairs_up};
use crate::games::nim::words::{play as words, questions};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Choice, Error, Gesture, Hint, Keys, Opponent, Position, Sentence,
    Setting, Verdict, ViewState,
};
use perfect_play_solver::nim::{Base, Move, Pairing, Strategy};
use perfect_play_solver::{Player, SplitMix64};

/// The name of the view that fills the row of Grundy numbers.
pub const GRUNDY: &str = "grundy";

impl Nim {
    /// `said` of a legal move and the piles that it leaves.
    fn about(&self, played: &str, said: impl Fn(Move, &Piles) -> Sentence) -> Sentence {
        moves::legal(&self.piles, played)
            .map(|(next, after)| said(next, &after))
            .unwrap_or_default()
    }
}

impl Position for Nim {
    fn settings(&self) -> Vec<Setting> {
        keys::settings(self)
    }

    fn rules(&self) -> Sentence {
        words::rules(&self.piles)
    }

    fn suits(&self, view: &str) -> bool {
        match view {
            MAP => true,
            // In plain Nim each pile is its own number, and in misère play the numbers fail.
            GRUNDY => is_reduced(&self.piles) && !self.piles.rules().misere,
            _ => pairs_up(&self.piles),
        }
    }

    fn is_explained_by(&self, view: &str) -> bool {
        self.suits(view) && (view != MAP || self.subject().square_of(self.piles.piles()).is_some())
    }

    fn view_by_hand(&self) -> Option<&'static str> {
        Some(MAP)
    }

    fn read_notes(&self, keys: &Keys) -> Result<Vec<Setting>, Error> {
        map::read_notes(&self.subject(), keys)
    }

    /// The rows of the table, and how many of them are unpaired.
    fn difficulty(&self) -> Vec<u64> {
        vec![
            Pairing::new(&self.piles, Base::Two).columns() as u64,
            self.piles.nim_sum().count_ones().into(),
        ]
    }

    fn mover(&self) -> Option<Player> {
        (!self.piles.is_over()).then(|| self.piles.mover())
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let (next, after) = moves::legal(&self.piles, text)?;
        (self.piles, self.last_move) = (after, Some(next));
        Ok(moves::written(next))
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn verdict(&self) -> Verdict {
        Verdict {
            exact: true,
            winner: Some(self.piles.winner().number()),
            best: Some(self.piles.winning_moves().into_iter().map(moves::written).collect()),
            summary: words::summary(&self.piles).plain(),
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
        Choice { played: moves::written(next), reason: words::reason(self, next, strategy) }
    }

    fn narrate(&self, played: &str) -> Sentence {
        self.about(played, |next, _| words::takes(&self.piles, next))
    }

    fn explain_mistake(&self, played: &str, _cost: i64) -> Sentence {
        self.about(played, |_, after| words::mistake(self, after))
    }

    fn explain_loss(&self, played: &str, turn: usize) -> Sentence {
        self.about(played, |_, after| words::loss(after, turn))
    }

    fn status(&self) -> Sentence {
        words::status(&self.piles)
    }

    fn hint(&self, hint: Hint) -> Sentence {
        words::hint(&self.piles, hint)
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        draw::scene(&draw::of_position(self, state, board), size, state)
    }

    fn height(&self, width: f32, board: &Board) -> Option<f32> {
        Some(draw::height(&self.start, draw::has_table(&self.start, board), width))
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        Some(draw::paper::printed(&draw::of_problem(self, answers), width))
    }

    fn print_warning(&self) -> Option<Sentence> {
        let picture = draw::of_problem(self, Answers::Blank);
        (!draw::paper::fits(&picture)).then(questions::too_large_for_paper)
    }

    fn confirms_taps(&self) -> bool {
        true
    }

    fn gesture(
        &self,
        size: Size,
        state: &mut ViewState,
        board: &Board,
        gesture: Gesture,
    ) -> Option<Action> {
        draw::gesture(&draw::of_position(self, state, board), size, state, gesture)
    }
}
