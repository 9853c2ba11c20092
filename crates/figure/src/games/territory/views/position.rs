//! A land and its search, as a position that can be solved and played.

use super::{CRUMBS, MIRROR};
use crate::games::territory::draw::{Drawing, Overlay, picture};
use crate::games::territory::rules::Plot;
use crate::games::territory::steps::advice::{self, Grounds};
use crate::games::territory::steps::study::Study;
use crate::games::territory::words::{moves, standing};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Board, Choice, Error, Gesture, Hint, Metres, Opponent, Position, Progress,
    Sentence, Setting, Verdict, ViewState,
};
use perfect_play_solver::search::Stage;
use perfect_play_solver::{Player, SplitMix64};
use std::cell::RefCell;

/// The search for the reply that punished a losing move. It runs at once, so it is short.
const SLICES_FOR_A_REPLY: u32 = 4;

/// A position of lava or squares.
pub struct Territory<L> {
    land: L,
    study: RefCell<Study>,
}

impl<L: Drawing + Clone + 'static> Territory<L> {
    pub fn boxed(land: L) -> Box<dyn Position> {
        Box::new(Self { land, study: RefCell::default() })
    }

    /// The land in one of a figure's positions.
    pub fn land(position: &dyn Position) -> &L {
        &crate::Figure::concrete::<Self>(position).land
    }

    fn advice(&self) -> (Plot, Grounds) {
        advice::recommend(&self.land, &self.study.borrow().found)
    }

    fn overlay<'a>(&self, study: &'a Study, state: &ViewState, board: &Board) -> Overlay<'a> {
        let (land, goes_on) = (&self.land, !self.land.is_over());
        let suggested = match board.hint {
            Hint::Move if goes_on => Some(self.advice().0),
            // The middle is left for the player to find.
            _ if board.proof && board.playable && land.made() > 0 => {
                land.sure_mirror().map(|sure| sure.0)
            }
            _ => None,
        };
        Overlay {
            mirror: land.allows_mirror() && (board.proof || board.hint != Hint::None),
            free_land: board.hint == Hint::Idea,
            suggested,
            suggestion_is_hint: board.hint == Hint::Move,
            proof: Some(study).filter(|_| board.proof && goes_on),
            all_moves: Some(study).filter(|_| board.all_moves && goes_on),
            ..Overlay::new(land, state, board.playable)
        }
    }
}

impl<L: Drawing + Clone + 'static> Position for Territory<L> {
    fn settings(&self) -> Vec<Setting> {
        let (mut settings, players) = (self.land.settings(), self.players());
        settings.push(Setting::new("players", players.to_string(), players != 2));
        settings
    }

    fn rules(&self) -> Sentence {
        self.land.rules()
    }

    fn players(&self) -> usize {
        self.land.players()
    }

    fn suits(&self, view: &str) -> bool {
        match view {
            MIRROR => self.land.allows_mirror(),
            CRUMBS => self.land.players() > 2,
            _ => true,
        }
    }

    fn is_explained_by(&self, view: &str) -> bool {
        let mirror_wins = self.land.sure_mirror().is_some_and(|(_, lead)| lead > 0);
        view == MIRROR && self.land.mover() == Player::FIRST && mirror_wins
    }

    fn offers(&self, opponent: Opponent) -> bool {
        opponent != Opponent::Mirror || self.land.allows_mirror()
    }

    fn plays_perfectly(&self) -> bool {
        self.land.is_within_reach()
    }

    fn default_opponent(&self, view: &str) -> Opponent {
        if view == MIRROR { Opponent::Random } else { Opponent::Perfect }
    }

    fn mover(&self) -> Option<Player> {
        (!self.land.is_over()).then(|| self.land.mover())
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let plot = self.land.read(text)?;
        self.land.take(plot);
        self.study = RefCell::default();
        Ok(self.land.write(plot))
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Self::boxed(self.land.clone())
    }

    fn think(&self) -> Progress {
        self.study.borrow_mut().think(&self.land, Stage::AllMoves)
    }

    fn stop_thinking(&self) {
        self.study.borrow_mut().stop();
    }

    fn verdict(&self) -> Verdict {
        let (land, found) = (&self.land, &self.study.borrow().found);
        let by_mirror = land.guarantee().filter(|&(_, lead)| lead > 0).map(|(player, _)| player);
        let by_result = match land.leaders()[..] {
            [winner] if land.is_over() => Some(winner),
            _ => None,
        };
        let metres = land.metres_per_cell().filter(|_| found.exact);
        Verdict {
            exact: found.exact,
            winner: found.winner().or(by_result).or(by_mirror).map(Player::number),
            best: found.exact.then(|| found.best.iter().map(|&plot| land.write(plot)).collect()),
            totals: None,
            leads: metres.map(|cell| found.values.iter().map(|lead| Metres(lead * cell)).collect()),
            summary: standing::verdict(land, found).plain(),
        }
    }

    fn value(&self, player: Player) -> Option<i64> {
        self.study.borrow().found.value(player).map(i64::from)
    }

    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice {
        let land = &self.land;
        let (plot, grounds) = advice::choose(land, &self.study.borrow().found, opponent, random);
        Choice { played: land.write(plot), reason: moves::choice(land, plot, grounds) }
    }

    fn narrate(&self, played: &str) -> Sentence {
        self.land.read(played).map(|plot| moves::takes(&self.land, plot)).unwrap_or_default()
    }

    fn explain_mistake(&self, played: &str, cost: i64) -> Sentence {
        match (self.land.read(played), self.advice()) {
            (Ok(plot), (better, Grounds::Solved(value))) => {
                moves::mistake(&self.land, plot, cost as i32, better, value)
            }
            _ => self.narrate(played),
        }
    }

    fn explain_loss(&self, played: &str, turn: usize) -> Sentence {
        let Ok(plot) = self.land.read(played) else { return Sentence::default() };
        let after = self.land.after(plot);
        let found = Study::brief(&after, &mut { SLICES_FOR_A_REPLY });
        let reply = found.perfect_move(after.mover()).filter(|&(_, value)| value > 0);
        moves::loss(&self.land, plot, turn, reply.map(|(reply, _)| reply))
    }

    fn status(&self) -> Sentence {
        if self.land.is_over() { standing::result(&self.land) } else { self.land.how_to_move() }
    }

    fn hint(&self, hint: Hint) -> Sentence {
        let (land, (plot, grounds)) = (&self.land, self.advice());
        match hint {
            Hint::Move => moves::hint(land, plot, grounds),
            _ if land.sure_mirror().is_some_and(|sure| sure.0 == plot) => land.mirror_idea(),
            _ => land.idea(),
        }
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        picture::draw(&self.land, size, &self.overlay(&self.study.borrow(), state, board))
    }

    fn height(&self, width: f32, board: &Board) -> Option<f32> {
        Some(self.land.height(width, board.all_moves))
    }

    fn draw_loss(&self, size: Size, step: usize) -> Option<Scene> {
        let overlay = Overlay { losing_move: step.checked_sub(1), ..Overlay::default() };
        Some(picture::draw(&self.land, size, &overlay))
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let study = self.study.borrow();
        let proof = (answers == Answers::Shown && !self.land.is_over()).then_some(&*study);
        Some(picture::print(
            &self.land,
            width,
            &Overlay { on_paper: true, proof, ..Overlay::default() },
        ))
    }

    fn print_warning(&self) -> Option<Sentence> {
        picture::print_warning(&self.land)
    }

    fn gesture(
        &self,
        size: Size,
        state: &mut ViewState,
        board: &Board,
        gesture: Gesture,
    ) -> Option<Action> {
        let study = self.study.borrow();
        picture::gesture(&self.land, size, &self.overlay(&study, state, board), state, gesture)
    }
}
