//! What the player does when it is asked to.

use perfect_play_figure::scene::{Target, TargetKind};
use perfect_play_figure::session::{Command, Event, News, Session};
use perfect_play_figure::{Ending, Help, Opponent, Play, View};

use super::{Player, Props, Report, Setting, pace};

/// The least size of a target that a finger hits surely.
const FINGER: f32 = 44.0;

impl Player {
    pub(super) fn run(&mut self, props: &Props, command: Command) {
        let is_glance = matches!(command, Command::Focus(_) | Command::Gesture(..));
        let is_entry = matches!(command, Command::Choose(_));
        let mut motion_ms = pace::motion_ms(&command, &self.session, self.speed);
        let events = self.session.run(command);
        let news = self.session.take_news();
        self.picked = None;
        if is_glance && events.is_empty() && news.is_empty() {
            return self.redraw(props, motion_ms);
        }
        if events.contains(&Event::Opened) {
            motion_ms = 0.0;
        } else if is_glance {
            motion_ms = pace::motion_ms(&Command::Next, &self.session, self.speed);
        }
        let is_refused = self.session.refusal().is_some() || news.contains(&News::Answer(false));
        self.entries += usize::from(is_entry && !is_refused);
        let ends = news.iter().any(|news| matches!(news, News::Result(_)));
        self.celebrates = (self.celebrates && events.is_empty())
            || (ends && self.session.play().is_some_and(is_won_by_a_person));
        // Autoplay has waited under the cover.
        let has_more = self.session.step() < self.session.range().last;
        if props.start.autoplay && has_more && news.contains(&News::Reveal) {
            self.session.run(Command::Play);
        }
        self.clock.restart_wait();
        self.redraw(props, motion_ms);
        self.report(props, events, news);
    }

    pub(super) fn report(&self, props: &Props, events: Vec<Event>, news: Vec<News>) {
        props.on_report.emit(Report::new(&self.session, events, news));
    }

    /// Shows another session in place of this one.
    pub(super) fn begin(&mut self, props: &Props, session: Session, events: Vec<Event>) {
        self.session = session;
        self.show_afresh(props, events);
    }

    pub(super) fn restart(&mut self, props: &Props) {
        let mut session = props.start.session();
        if session.play().is_some_and(|play| play.is_over(session.step())) {
            session.restart(0);
        }
        self.begin(props, session, vec![Event::Step]);
    }

    /// An author's opening moves are part of the puzzle. On our page they are only the game so far.
    pub(super) fn try_again(&mut self, props: &Props) {
        let start = &props.start.figure;
        let is_set_up = props.look.setting != Setting::Page || props.layout.is_some();
        let opening = if is_set_up && start.end().mover().is_some() { start.moves() } else { &[] };
        let figure = self.session.figure();
        let kept = opening.iter().zip(figure.moves()).take_while(|(one, other)| one == other);
        let events = self.session.restart(kept.count());
        self.show_afresh(props, events);
    }

    pub(super) fn show_why(&mut self, props: &Props) {
        if let Some(why) = self.session.play().and_then(Play::why) {
            self.run(props, Command::Open(why.to_string()));
        }
    }

    pub(super) fn retry_missed(&mut self, props: &Props) {
        let events = self.session.retry_missed();
        self.show_afresh(props, events);
    }

    /// Whoever takes over from an explanation wants to find the moves, so the proof waits.
    pub(super) fn take_turn(&mut self, props: &Props) {
        let game = self.session.figure().switched_to(&View::PLAY, &self.session.moves_on_show());
        let asking = (game.help() == Help::Full).then(|| game.with("help", "ask").ok()).flatten();
        self.run(props, Command::Open(asking.unwrap_or(game).to_string()));
    }

    /// A tap makes a move at once, unless it might have been meant for a neighbour.
    pub(super) fn tap(&mut self, props: &Props, target: Target) {
        let is_confirmed = self.picked.as_ref().is_some_and(|picked| picked.id == target.id);
        if is_confirmed || !self.needs_confirming(&target) {
            self.run(props, Command::Choose(target.id));
        } else {
            self.run(props, Command::Focus(Some(target.id.clone())));
            self.picked = Some(target);
        }
    }

    fn needs_confirming(&self, target: &Target) -> bool {
        let (Some(play), Some(scene)) = (self.session.play(), &self.scene) else { return false };
        let center = target.area.center();
        let is_close = |other: &Target| {
            let at = other.area.center();
            let distance = (at.x - center.x).abs().max((at.y - center.y).abs());
            other.kind == TargetKind::Choose && other.id != target.id && distance < FINGER
        };
        play.figure().end().confirms_taps() || scene.targets.iter().any(is_close)
    }

    fn show_afresh(&mut self, props: &Props, events: Vec<Event>) {
        (self.picked, self.celebrates) = (None, false);
        self.entries += 1;
        self.clock.restart_wait();
        self.redraw(props, 0.0);
        self.report(props, events, Vec::new());
    }
}

fn is_won_by_a_person(play: &Play) -> bool {
    play.ending() == Some(Ending::Won)
        || (play.figure().opponent() == Opponent::Human && play.winner().is_some())
}
