//! The `mirror` view: First takes the middle, then answers each move with its mirror image.
//!
//! Step 0 is the empty land. Each move has a step; where the first takes the middle, one more step
//! after it shows that what is free pairs up. The last step is the result.

use super::advice::Grounds;
use super::picture::{self, Overlay};
use super::playout::Playout;
use super::study::Study;
use super::{Land, Strategy, Topic, sentences};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Offer, Progress, Reply, Sentence, Story,
    View, ViewState,
};
use perfect_play_solver::search::Stage;

/// The view.
pub const MIRROR: View =
    View { name: "mirror", label: "Mirror", tell: |figure| Box::new(Mirror::new(figure)) };

/// Predicting stops after this many moves: by then the idea is clear.
const MOVES_WITH_QUESTIONS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Beat {
    Rules,
    /// The move at this index.
    Move(usize),
    Halves,
    Result,
}

struct Mirror {
    game: Playout,
    has_halves: bool,
    /// The search of the position before each of the figure's own moves.
    studies: Vec<Study>,
    /// The move whose search is under way, and the position before it.
    thinking: Option<(usize, Box<dyn Land>)>,
}

impl Mirror {
    fn new(figure: &Figure) -> Self {
        let game = Playout::new(figure);
        let has_halves = game.is_mirror_move(0) && game.end.made() > 1;
        let studies = (0..game.given).map(|_| Study::default()).collect();
        Self { game, has_halves, studies, thinking: None }
    }

    fn beat(&self, step: usize) -> Beat {
        match step {
            0 => Beat::Rules,
            _ if step >= self.last_step() => Beat::Result,
            2 if self.has_halves => Beat::Halves,
            _ => Beat::Move(step - 1 - usize::from(self.has_halves && step > 2)),
        }
    }

    /// The step of the move at `index`.
    fn step_of(&self, index: usize) -> usize {
        index + 1 + usize::from(self.has_halves && index > 0)
    }

    fn moves_made(&self, step: usize) -> usize {
        match self.beat(step) {
            Beat::Rules => 0,
            Beat::Move(index) => index + 1,
            Beat::Halves => 1,
            Beat::Result => self.game.end.made(),
        }
    }

    /// The index of First's mirror move at `step`, if it is one.
    fn mirror_move(&self, step: usize) -> Option<usize> {
        let Beat::Move(index) = self.beat(step) else { return None };
        (index % 2 == 0 && self.game.is_mirror_move(index)).then_some(index)
    }

    fn asked_move(&self, step: usize) -> Option<usize> {
        self.mirror_move(step).filter(|&index| index < self.game.given + MOVES_WITH_QUESTIONS)
    }

    fn tell_move(&self, index: usize) -> Sentence {
        let (land, plot) = (self.game.after(index), self.game.plot(index));
        match index.checked_sub(self.game.given).map(|own| self.game.grounds[own]) {
            None => sentences::replayed(&*land, plot, &self.studies[index]),
            Some(Grounds::Follows(Strategy::Mirror)) if index.is_multiple_of(2) => {
                land.say(if index == 0 { Topic::Middle(plot) } else { Topic::Twin(plot) })
            }
            Some(grounds) => sentences::played_on(&*land, plot, grounds),
        }
    }

    fn picture(&self, step: usize, state: &ViewState) -> (Box<dyn Land>, Overlay<'static>) {
        let asked = self.asked_move(step).filter(|_| state.answers == Answers::Asking);
        let land = self.game.after(asked.unwrap_or(self.moves_made(step)));
        let (beat, blank) = (self.beat(step), state.answers == Answers::Blank);
        let overlay = Overlay {
            mirror: !blank && land.made() > 0,
            free_land: beat == Beat::Halves && !blank,
            just_mirrored: asked.is_none() && self.mirror_move(step).is_some_and(|index| index > 0),
            looks_back: asked.is_none() && !blank && matches!(beat, Beat::Move(_)),
            worksheet: blank && beat == Beat::Result,
            tap_size: asked.map(|index| self.game.plot(index).size),
            ..Overlay::new(&*land, state, asked.is_some())
        };
        (land, overlay)
    }
}

impl Story for Mirror {
    fn last_step(&self) -> usize {
        self.step_of(self.game.shown())
    }

    fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = Vec::new();
        let mut add = |start, title| chapters.push(Chapter { start, title });
        let Playout { given, ref grounds, .. } = self.game;
        add(
            0,
            if given > 0 { sentences::MOVES_SO_FAR } else { sentences::opening(self.has_halves) },
        );
        if given.max(1) < self.game.shown() {
            let mirrors = grounds.contains(&Grounds::Follows(Strategy::Mirror));
            add(self.step_of(given.max(1)), sentences::middle_game(mirrors));
        }
        add(self.last_step(), sentences::RESULT);
        chapters
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let end = &*self.game.end;
        if let Some(question) = self.question(step).filter(|_| state.answers == Answers::Asking) {
            return question;
        }
        match self.beat(step) {
            _ if state.answers == Answers::Blank => end.say(Topic::Rules),
            Beat::Rules if self.game.middle().is_none() => {
                end.say(Topic::Rules).then(end.say(Topic::NoMiddle))
            }
            Beat::Rules => end.say(Topic::Rules).then(sentences::can_first_win()),
            Beat::Move(index) => self.tell_move(index),
            Beat::Halves => end.say(Topic::Halves),
            Beat::Result => {
                sentences::ending(end, end.made() - self.game.shown(), self.game.is_all_mirrored())
            }
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let (land, overlay) = self.picture(step, state);
        picture::draw(&*land, size, &overlay)
    }

    fn moves(&self, step: usize) -> Vec<String> {
        (0..self.moves_made(step)).map(|index| self.game.end.write(self.game.plot(index))).collect()
    }

    fn exercise(&self) -> Exercise {
        let end = &*self.game.end;
        if self.game.is_all_mirrored() {
            let (task, answer) = (end.say(Topic::Worksheet), sentences::key(end));
            return Exercise { step: self.last_step(), task, answer };
        }
        let count = self.game.given.min(end.made() - 1);
        let land = self.game.after(count);
        Exercise {
            step: count.checked_sub(1).map_or(0, |index| self.step_of(index)),
            task: end.say(Topic::Rules).then(sentences::who_wins(land.mover())),
            answer: sentences::verdict(&*land, &Study::brief(&*land, &mut 50)),
        }
    }

    fn offer(&self, _step: usize) -> Option<Offer> {
        self.game.middle().is_none().then(|| self.game.end.with_a_middle())
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        Some(self.game.end.say(match self.asked_move(step)? {
            0 => Topic::AskMiddle,
            index => Topic::AskTwin(self.game.plot(index - 1)),
        }))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        let Some(index) = self.asked_move(step) else { return Reply::Right };
        let (land, right) = (self.game.after(index), self.game.plot(index));
        match land.read(answer) {
            Ok(plot) if plot == right => Reply::Right,
            Ok(plot) if plot.size != right.size => {
                Reply::Wrong(sentences::wrong_size(&*land, plot, right))
            }
            Ok(plot) if index == 0 => Reply::Wrong(land.say(Topic::NotMiddle(plot))),
            Ok(plot) => Reply::Wrong(sentences::wrong_twin(&*land, plot)),
            Err(error) => error.into(),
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
        picture::gesture(&*land, size, &overlay, state, gesture)
    }

    fn think(&mut self, step: usize) -> Progress {
        let Beat::Move(index) = self.beat(step) else { return Progress::Done };
        if self.studies.get(index).is_none_or(|study| study.done) {
            return Progress::Done;
        }
        // An unfinished search holds a large table, so only one is kept.
        if let Some((other, _)) = self.thinking.take_if(|(at, _)| *at != index)
            && !self.studies[other].done
        {
            self.studies[other] = Study::default();
        }
        let (_, land) = self.thinking.get_or_insert_with(|| (index, self.game.after(index)));
        self.studies[index].think(&**land, Stage::BestMoves)
    }

    fn stop_thinking(&mut self) {
        if let Some((index, _)) = self.thinking {
            self.studies[index].stop();
        }
    }
}
