//! A game in progress, as the core sees it.

use super::paper;
use crate::games::coins::rules::{Coins, leader, move_id, read_end};
use crate::games::coins::steps::Snapshot;
use crate::games::coins::{draw, words};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Choice, Error, Gesture, Hint, Opponent, Player, Position, Progress,
    Sentence, Setting, SplitMix64, Verdict, ViewState,
};
use perfect_play_solver::coins::End;

/// The end of a move that is known to be legal.
fn end_of(played: &str) -> End {
    read_end(played).unwrap_or(End::Left)
}

impl Position for Coins {
    fn settings(&self) -> Vec<Setting> {
        self.puzzle.settings()
    }

    fn rules(&self) -> Sentence {
        words::game::rules()
    }

    fn is_drawn_from_seed(&self) -> bool {
        self.puzzle.is_random
    }

    fn mover(&self) -> Option<Player> {
        (!self.now.is_over()).then(|| self.now.mover())
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        self.take(read_end(text)?);
        Ok(self.taken.last().copied().map(move_id).unwrap_or_default())
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn think(&self) -> Progress {
        self.puzzle.think(true)
    }

    fn stop_thinking(&self) {
        self.puzzle.finish();
    }

    fn verdict(&self) -> Verdict {
        let totals = self.totals();
        Verdict {
            exact: true,
            winner: leader(totals).map(Player::number),
            best: Some(self.best_ends().iter().copied().map(move_id).collect()),
            totals: Some(totals.to_vec()),
            leads: None,
            summary: words::game::verdict(self).plain(),
        }
    }

    fn value(&self, player: Player) -> Option<i64> {
        self.totals().get(player.index()).copied()
    }

    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice {
        let end = self.chosen_by(opponent, random);
        Choice { played: move_id(end), reason: words::game::reason(self, end, opponent) }
    }

    fn narrate(&self, played: &str) -> Sentence {
        words::game::takes(self, end_of(played))
    }

    fn explain_mistake(&self, played: &str, cost: i64) -> Sentence {
        words::game::mistake(self, end_of(played), cost)
    }

    fn explain_loss(&self, played: &str, turn: usize) -> Sentence {
        words::game::loss(self, end_of(played), turn)
    }

    fn status(&self) -> Sentence {
        words::game::status(self)
    }

    fn hint(&self, hint: Hint) -> Sentence {
        words::game::hint(self, hint)
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        let scene = if board.proof { draw::proof::scene } else { draw::board::scene };
        scene(self, size, state, board)
    }

    fn height(&self, width: f32, board: &Board) -> Option<f32> {
        if board.proof {
            return draw::table::height(self.puzzle.row.count(), width);
        }
        Some(draw::board::height(self, width))
    }

    fn draw_loss(&self, size: Size, step: usize) -> Option<Scene> {
        (1..=self.taken.len()).contains(&step).then(|| draw::board::loss(self, size, step))
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        Some(draw::paper::game(self, width, answers))
    }

    fn print_warning(&self) -> Option<Sentence> {
        paper::row_warning(self)
    }

    fn gesture(
        &self,
        size: Size,
        state: &mut ViewState,
        board: &Board,
        gesture: Gesture,
    ) -> Option<Action> {
        let table = board.proof.then(|| Snapshot::of_game(self))?;
        draw::table::explore(&table, size, state, gesture)
    }
}
