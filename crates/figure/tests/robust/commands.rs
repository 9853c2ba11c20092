//! Seeded commands: what a restless person, or a careless script, asks of a session.

use crate::figures::Dice;
use perfect_play_figure::Gesture;
use perfect_play_figure::scene::{Point, Scene, Size, TargetKind};
use perfect_play_figure::session::{Command, Options, Session, StepRange};

impl Dice {
    /// Any frame from the smallest to a wall of screens.
    pub fn frame(&mut self) -> Size {
        Size::new(self.below(2_600) as f32, self.size(2_000) as f32).at_least_smallest()
    }

    pub fn options(&mut self) -> Options {
        let first = self.below(12);
        let steps = StepRange { first, last: first + self.below(12) };
        Options {
            steps: if self.one_in(6) { steps } else { StepRange::default() },
            looping: self.one_in(4),
            predict: self.one_in(2),
            spoiler: self.one_in(6),
        }
    }

    /// A command for `session`, which is showing `scene`.
    pub fn command(&mut self, session: &Session, scene: &Scene) -> Command {
        let has_surface = |kind| matches!(kind, TargetKind::Surface | TargetKind::Map);
        if scene.targets.iter().any(|target| has_surface(target.kind)) && self.one_in(3) {
            return Command::Gesture(scene.size, self.gesture(scene));
        }
        match self.below(32) {
            0..=3 => Command::Next,
            4 => Command::Previous,
            5 | 6 => Command::Seek(self.below(session.range().last + 2)),
            7 => Command::Seek(*self.pick(&[0, usize::MAX])),
            8 => self.pick(&[Command::Play, Command::Pause]).clone(),
            9..=12 => Command::Tick,
            13 => Command::Predict(!self.one_in(3)),
            14..=16 => Command::Focus(Some(self.id(scene))),
            17..=21 => Command::Choose(self.id(scene)),
            22 => Command::Gesture(self.frame(), self.gesture(scene)),
            23 => Command::Open(session.offer().map_or(self.id(scene), |offer| offer.figure)),
            24 => self.setting(session),
            25 => Command::SwitchView,
            26 => Command::StopThinking,
            27 => self.pick(&[Command::Undo, Command::Redo, Command::GoOn]).clone(),
            28 | 29 => Command::Hint,
            30 => Command::Proof(self.one_in(2)),
            _ => Command::AllMoves(!self.one_in(3)),
        }
    }

    /// A target's id, one that is nearly right, or a number.
    fn id(&mut self, scene: &Scene) -> String {
        if scene.targets.is_empty() || self.one_in(8) {
            let (first, second) = (self.size(u64::MAX), self.size(5_000));
            return [format!("{first}"), format!("-{first}"), format!("{second}:{first}")]
                [self.below(3)]
            .clone();
        }
        let id = &self.pick(&scene.targets).id;
        if self.one_in(3) { self.damaged(id) } else { id.clone() }
    }

    fn setting(&mut self, session: &Session) -> Command {
        let figure = session.figure();
        let game = figure.game();
        let common = ["moves", "step", "side", "seed"];
        let keys: Vec<_> = game.fields.iter().map(|field| field.key).chain(common).collect();
        if self.one_in(3) {
            return Command::Set("view", self.pick(game.views).name.to_owned());
        }
        let key = *self.pick(&keys);
        Command::Set(key, self.damaged(&figure.value(key)))
    }

    fn gesture(&mut self, scene: &Scene) -> Gesture {
        let (from, to) = (self.point(scene), self.point(scene));
        match self.below(9) {
            0 => Gesture::Hover(to),
            1 => Gesture::Drag { from, to, by: Point::new(to.x - from.x, to.y - from.y) },
            2 => Gesture::Release { from, to },
            3 => Gesture::Release { from, to: from },
            4 => Gesture::Confirm,
            5 => Gesture::Zoom { at: to, factor: *self.pick(&[0.001, 0.6, 1.6, 30.0, 2_000.0]) },
            _ => {
                let (dx, dy) = *self.pick(&[(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]);
                Gesture::Arrow { dx, dy, shift: self.one_in(3) }
            }
        }
    }

    /// A point on a target, or as a captured pointer may be, far outside the frame.
    fn point(&mut self, scene: &Scene) -> Point {
        let (across, down) = (self.below(101) as f32 / 100.0, self.below(101) as f32 / 100.0);
        if scene.targets.is_empty() || self.one_in(5) {
            return scene.size.frame().inset(-3_000.0, -3_000.0).at(across, down);
        }
        self.pick(&scene.targets).area.at(across, down)
    }
}
