//! The `mirror` view.

use super::MIRROR;
use super::position::Territory;
use crate::games::territory::draw::{Drawing, Overlay, picture};
use crate::games::territory::rules::Plot;
use crate::games::territory::steps::mirror::{Beat, MirrorSteps};
use crate::games::territory::steps::playout::Playout;
use crate::games::territory::steps::study::Study;
use crate::games::territory::words::{mirror as words, standing};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Offer, Progress, Reply, Sentence, Story,
    View, ViewState,
};
use perfect_play_text::{labels, sentence};

/// The search for a worksheet's answer.
const SLICES_FOR_A_KEY: u32 = 50;

/// The view, for the game whose land is `L`.
pub const fn view<L: Drawing + Clone + 'static>() -> View {
    View { name: MIRROR, label: labels::TERRITORY_MIRROR, tell: tell::<L> }
}

fn tell<L: Drawing + Clone + 'static>(figure: &Figure) -> Box<dyn Story> {
    let [start, end] = [figure.start(), figure.end()].map(|at| Territory::<L>::land(at).clone());
    let game = Playout::new(start, end, figure.opponent(), figure.seed());
    Box::new(Mirror { steps: MirrorSteps::new(game) })
}

struct Mirror<L> {
    steps: MirrorSteps<L>,
}

impl<L: Drawing + Clone> Mirror<L> {
    /// The position in which `step` asks for a move, and that move.
    fn asked(&self, step: usize) -> Option<(L, Plot)> {
        let (game, index) = (&self.steps.game, self.steps.asked_move(step)?);
        Some((game.after(index), game.plot(index)))
    }

    /// The position that a worksheet asks about, unless it asks for all of First's mirror moves.
    fn problem(&self) -> Option<L> {
        let game = &self.steps.game;
        (!game.is_all_mirrored()).then(|| game.after(game.given.min(game.end.made() - 1)))
    }

    fn picture(&self, step: usize, state: &ViewState) -> (L, Overlay<'static>) {
        let steps = &self.steps;
        let asked = steps.asked_move(step).filter(|_| state.answers == Answers::Asking);
        let land = steps.game.after(asked.unwrap_or(steps.moves_made(step)));
        let (beat, blank) = (steps.beat(step), state.answers == Answers::Blank);
        let overlay = Overlay {
            mirror: !blank && land.made() > 0,
            free_land: beat == Beat::Halves && !blank,
            just_mirrored: asked.is_none() && steps.mirror_move(step).is_some_and(|at| at > 0),
            looks_back: asked.is_none() && !blank && matches!(beat, Beat::Move(_)),
            worksheet: blank && beat == Beat::Result,
            tap_size: asked.map(|index| steps.game.plot(index).size),
            ..Overlay::new(&land, state, asked.is_some())
        };
        (land, overlay)
    }
}

impl<L: Drawing + Clone> Story for Mirror<L> {
    fn last_step(&self) -> usize {
        self.steps.last()
    }

    fn chapters(&self) -> Vec<Chapter> {
        words::chapters(&self.steps)
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        match (state.answers, self.question(step)) {
            (Answers::Blank, _) => self.steps.game.end.rules(),
            (Answers::Asking, Some(question)) => question,
            _ => words::tell(&self.steps, step),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let (land, overlay) = self.picture(step, state);
        picture::draw(&land, size, &overlay)
    }

    fn height(&self, width: f32) -> Option<f32> {
        Some(self.steps.game.end.height(width, false))
    }

    fn decisive_step(&self) -> usize {
        self.steps.decisive()
    }

    fn key_steps(&self) -> Vec<usize> {
        self.steps.key_steps()
    }

    fn moves(&self, step: usize) -> Vec<String> {
        let end = &self.steps.game.end;
        (0..self.steps.moves_made(step)).map(|index| end.write(end.plot(index))).collect()
    }

    fn exercise(&self) -> Exercise {
        let end = &self.steps.game.end;
        let Some(land) = self.problem() else {
            let task = end.rules().then(end.worksheet());
            return Exercise { step: self.last_step(), task, answer: words::key(end) };
        };
        Exercise {
            step: land.made().checked_sub(1).map_or(0, |index| self.steps.step_of(index)),
            task: end.rules().then(sentence!("territory-who-wins", mover = land.mover())),
            answer: standing::verdict(&land, &Study::brief(&land, &mut { SLICES_FOR_A_KEY })),
        }
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let (problem, is_key) = (self.problem(), answers == Answers::Shown);
        let overlay = Overlay {
            on_paper: true,
            worksheet: problem.is_none() && !is_key,
            mirror: problem.is_none() && is_key,
            ..Overlay::default()
        };
        Some(picture::print(problem.as_ref().unwrap_or(&self.steps.game.end), width, &overlay))
    }

    fn print_warning(&self) -> Option<Sentence> {
        picture::print_warning(self.problem().as_ref().unwrap_or(&self.steps.game.end))
    }

    fn offer(&self, _step: usize) -> Option<Offer> {
        let game = &self.steps.game;
        game.middle().is_none().then(|| game.end.with_a_middle())
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|(land, _)| words::lead_in(&land).then(words::question(&land)))
    }

    fn question_again(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|(land, _)| words::question(&land))
    }

    fn how_to_answer(&self, step: usize) -> Option<Sentence> {
        self.asked(step).map(|(land, right)| land.how_to_answer(&land.example(Some(right))))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        let Some((land, right)) = self.asked(step) else { return Reply::Right };
        match (words::names_middle(answer), land.read_answer(answer, right.size)) {
            (true, _) if land.made() == 0 => Reply::Right,
            (true, _) => Reply::Wrong(sentence!("territory-middle-is-taken")),
            (_, Ok(plot)) if plot == right => Reply::Right,
            (_, Ok(plot)) => Reply::Wrong(words::wrong(&land, plot, right)),
            (_, Err(error)) => error.into(),
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        let (land, overlay) = self.picture(step, state);
        picture::gesture(&land, size, &overlay, state, gesture)
    }

    fn think(&mut self, step: usize) -> Progress {
        self.steps.think(step)
    }

    fn stop_thinking(&mut self) {
        self.steps.stop_thinking();
    }
}
