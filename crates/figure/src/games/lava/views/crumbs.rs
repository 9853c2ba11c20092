//! The `crumbs` view: why, with no grid, no later player can force a win.

use crate::games::lava::draw::crumbs::draw;
use crate::games::lava::rules::Segment;
use crate::games::lava::steps::crumbs::Script;
use crate::games::lava::words::crumbs::{task, tell};
use crate::games::territory::draw::Drawing;
use crate::games::territory::rules::Land;
use crate::games::territory::views::position::Territory;
use crate::scene::{Scene, Size};
use crate::{Answers, Chapter, Exercise, Figure, Player, Sentence, Story, View, ViewState};
use perfect_play_text::{labels, sentence};

pub const CRUMBS: View = View {
    name: crate::games::territory::views::CRUMBS,
    label: labels::LAVA_CRUMBS,
    tell: |figure| {
        let script = Script::new(Territory::<Segment>::land(figure.start()));
        Box::new(Crumbs { figure: figure.clone(), script })
    },
};

struct Crumbs {
    figure: Figure,
    script: Script,
}

/// The step to show. Under a cover it is the question.
fn shown(step: usize, state: &ViewState) -> usize {
    if state.answers == Answers::Blank { 0 } else { step }
}

impl Story for Crumbs {
    fn last_step(&self) -> usize {
        self.script.last_step()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let last = self.last_step();
        let mut chapters = vec![Chapter { start: 0, title: labels::LAVA_CRUMBS_PLAN }];
        chapters
            .extend((last > 2).then_some(Chapter { start: 2, title: labels::LAVA_CRUMBS_ROUNDS }));
        chapters.push(Chapter { start: last, title: labels::TERRITORY_RESULT });
        chapters
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        tell(&self.script, shown(step, state))
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        draw(&self.script, shown(step, state), size)
    }

    fn height(&self, width: f32) -> Option<f32> {
        Some(self.script.end.height(width, false))
    }

    fn key_steps(&self) -> Vec<usize> {
        let (last, first_mirror) = (self.last_step(), self.script.end.players() + 1);
        [last]
            .into_iter()
            .chain([3, first_mirror, 0, 1, 2].into_iter().filter(|&step| step < last))
            .collect()
    }

    /// The script's own moves are not on the figure's grid.
    fn moves(&self, _step: usize) -> Vec<String> {
        self.figure.moves().to_vec()
    }

    fn exercise(&self) -> Exercise {
        let (first, second) = (Player::FIRST, Player::SECOND);
        Exercise {
            step: self.last_step(),
            task: task(&self.script.end),
            answer: sentence!("lava-crumbs-answer", first, second),
        }
    }
}
